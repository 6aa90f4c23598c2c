import json
import os

from advisor.agents.discover import discover
from advisor.agents.records import BUILT_IN_AGENTS, Scope
from advisor.places import locate
from tests.support.agent_files import CASES, agent_text, repository, write
from tests.support.hostlab import run_client


def found(project=None):
    return {agent.name: agent for agent in discover(locate(project=project)).agents}


def test_the_strongest_scope_wins(home, claude_dir):
    top = repository(home / "shop")
    folders = [home / ".managed/.claude", top / "web/.claude", top / ".claude", claude_dir]
    for strength, folder in enumerate(folders):
        for number in range(strength + 1):
            write(folder / f"agents/{number}.md", agent_text(f"a{number}"))
    inventory = discover(locate(project=top / "web"))
    assert [agent.path.parents[1] for agent in inventory.agents] == folders
    assert [agent.scope for agent in inventory.agents] == ["managed", "project", "project", "user"]
    assert len(inventory.shadowed) == 6
    assert not any(entry.ambiguous for entry in inventory.shadowed)


def test_the_whole_folder_of_cases(claude_dir):
    (claude_dir / "agents" / "cases").symlink_to(CASES)
    inventory = discover(locate())
    assert (len(inventory.agents), len(inventory.skipped)) == (82, 22)
    assert [(entry.agent.name, entry.ambiguous) for entry in inventory.shadowed] == [("twin", True)]


def test_odd_entries_hide_no_agent(home, claude_dir):
    agents = claude_dir / "agents"
    write(agents / "folder.md" / "good.md", agent_text("good"))
    write(agents / "picture.png", b"\x89PNG")
    (agents / "again.md").symlink_to(agents / "folder.md" / "good.md")
    (agents / "up").symlink_to(agents)
    (agents / "loop.md").symlink_to(agents / "loop.md")
    (agents / "nowhere.md").symlink_to(home / "gone")
    os.mkfifo(agents / "pipe.md")
    with (agents / "huge.md").open("wb") as file:
        file.truncate(50 * 2**30)
    inventory = discover(locate())
    assert [agent.name for agent in inventory.agents] == ["good"]
    assert inventory.shadowed == ()
    assert {entry.path.name: entry.cause for entry in inventory.skipped} == {
        "huge.md": "it is larger than 1 MiB",
        "loop.md": "it is a symlink that leads nowhere",
        "nowhere.md": "it is a symlink that leads nowhere",
        "pipe.md": "it is not a regular file",
    }


def install_plugins(claude_dir):
    manifests = {
        "kit": {"name": "kit"},
        "listed": {"name": "renamed", "agents": ["./extra/x.md"]},
        "off": {"name": "off"},
        "elsewhere": {"name": "elsewhere"},
    }
    installed = {}
    for name, manifest in manifests.items():
        root = claude_dir / "plugins" / "cache" / "market" / name / "1"
        write(root / ".claude-plugin" / "plugin.json", json.dumps(manifest))
        write(root / "agents" / "one.md", agent_text("first"))
        write(root / "agents" / "team" / "two.md", "No frontmatter.")
        write(root / "extra" / "x.md", agent_text("extra"))
        scope = {"scope": "project", "projectPath": "/elsewhere"} if name == "elsewhere" else {}
        installed[f"{name}@market"] = [{"scope": "user", "installPath": str(root), **scope}]
    market = claude_dir / "plugins" / "marketplaces" / "market"
    listing = [{"name": name, "source": f"./{name}"} for name in manifests]
    known = {"source": {"source": "github", "repo": "example/market"}}
    known |= {"installLocation": str(market), "lastUpdated": "2026-01-01T00:00:00Z"}
    for path, content in {
        "plugins/installed_plugins.json": {"version": 2, "plugins": installed},
        "plugins/known_marketplaces.json": {"market": known},
        "plugins/marketplaces/market/.claude-plugin/marketplace.json": {
            "name": "market",
            "owner": {"name": "example"},
            "plugins": listing,
        },
        "settings.json": {"enabledPlugins": {key: key != "off@market" for key in installed}},
    }.items():
        write(claude_dir / path, json.dumps(content))


def test_only_installed_and_enabled_plugins_count(claude_dir):
    install_plugins(claude_dir)
    write(claude_dir / "agents" / "first.md", agent_text("first"))
    assert {name: agent.scope for name, agent in found().items()} == {
        "first": Scope.USER,
        "kit:first": Scope.PLUGIN,
        "kit:team:two": Scope.PLUGIN,
        "renamed:extra": Scope.PLUGIN,
    }


def test_the_real_client_finds_the_same_plugin_agents(home, claude_dir):
    install_plugins(claude_dir)
    ours = set(found())  # First, since the client rewrites its record of plugins.
    loaded = run_client("2.1.358", home, home / "project")["agents_loaded"]
    assert set(loaded) - set(BUILT_IN_AGENTS) == ours


def test_a_project_can_turn_a_plugin_off(home, claude_dir):
    install_plugins(claude_dir)
    write(home / "shop/.claude/settings.local.json", '{"enabledPlugins": {"kit@market": false}}')
    assert list(found(home / "shop")) == ["renamed:extra"]


def test_a_broken_plugin_record_is_reported(claude_dir):
    write(claude_dir / "plugins" / "installed_plugins.json", "{")
    assert "installed_plugins.json was left out" in discover(locate()).problems[0]
