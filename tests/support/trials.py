"""Agent files, and the trial that the real gate allows for them."""

from advisor.agents.discover import discover
from advisor.agents.settings import load_settings
from advisor.config.guards import GuardsConfig
from advisor.gate.approval import Gate
from advisor.gate.guards import load_guards
from advisor.places import locate
from advisor.trial.design import design_trials
from advisor.versions import parse_version

LIGHT = "Finds files by name and lists their paths."
GUARDED = "Processes customer payments and issues refunds through Stripe."


def write_agent(folder, name, model=None, description=LIGHT, more="", prompt="Do the job."):
    path = folder / "agents" / f"{name}.md"
    path.parent.mkdir(parents=True, exist_ok=True)
    line = f"model: {model}\n" if model else ""
    text = f"---\nname: {name}\ndescription: {description}\n{line}{more}---\n{prompt}\n"
    path.write_text(text, encoding="utf-8")
    return path


def trial_for(wanted, version, project=None, runs=(), logged=()):
    """The plan that moves each name in `wanted` to its model."""
    places = locate(project=project)
    inventory = discover(places)
    gate = Gate(load_guards(GuardsConfig()), runs)
    agents = {agent.name: agent for agent in inventory.agents}
    changes = [gate.approve(agents[name], target, "a test") for name, target in wanted.items()]
    client = parse_version(version or "")
    return design_trials(
        changes, inventory, gate, load_settings(places), client, places.project, logged
    )
