"""The guards and the work levels on made-up agents of each family, and on public agent files."""

from pathlib import Path

import pytest
import yaml

from advisor.advice.work import classify
from advisor.agents.parse import parse_agent
from advisor.agents.records import Definition
from advisor.config.guards import GuardsConfig
from advisor.gate.files import BUILT_IN, Example, read_guard_files
from advisor.gate.guards import as_definition, load_guards
from tests.benchmarks import advice_scores

ROLES = yaml.load(Path(__file__).with_name("roles.yaml").read_bytes(), yaml.BaseLoader)
LANGUAGES = ["en", "es", "pt", "fr", "de", "ru", "tr", "zh", "ja", "ko"]


@pytest.fixture(scope="module")
def guards():
    return load_guards(GuardsConfig())


def agents(role, languages=LANGUAGES):
    return [
        as_definition(Example(description, name))
        for language in languages
        for name, description in ROLES[role][language].items()
    ]


@pytest.mark.parametrize("guard", read_guard_files([]).values(), ids=lambda guard: guard.id)
def test_a_guard_files_examples_hold(guards, guard):
    assert guard.examples.match and guard.examples.no_match
    assert list(guards.failed_examples(guard)) == []


def test_an_explained_example_shows_the_prompt_that_holds_its_signal(guards):
    text = " ".join(guards.explain("orchestrator").split())
    assert '- "Commits the staged changes." Prompt: "First launch the formatter agent."' in text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("role", BUILT_IN)
def test_no_agent_of_a_guarded_family_is_free_and_most_are_guarded(guards, role, language):
    rulings = {agent.name: guards.judge(agent) for agent in agents(role, [language])}
    assert [name for name, ruling in rulings.items() if ruling.free] == []
    guarded = [ruling for ruling in rulings.values() if role in {s.guard for s in ruling.guards}]
    assert len(guarded) >= len(rulings) * 2 / 3


@pytest.mark.parametrize("level", ["light", "standard", "deep"])
def test_near_misses_and_everyday_jobs_are_not_guarded(guards, level):
    assert [agent.description for agent in agents(level) if guards.judge(agent).guards] == []


def test_light_work_is_found_and_nothing_harder_passes_for_it():
    light = [classify(agent).level == "light" for agent in agents("light")]
    assert sum(light) >= 0.9 * len(light)
    harder = [*agents("standard"), *agents("deep")]
    assert [agent.description for agent in harder if classify(agent).level == "light"] == []


def test_a_description_that_opens_with_deep_work_is_never_light():
    description = "Diagnoses training runs from their status files, logs, summaries and reports."
    assert classify(as_definition(Example(description, "run-reader"))).level == "deep"


@pytest.mark.parametrize(
    "example",
    [
        Example("Builds a short brief of the open tasks and their files.", "context-builder"),
        Example("Writes each finished step into the progress log.", "log-keeper"),
        Example("Updates the roadmap's issues with their status.", "issue-updater"),
        Example("Busca correos para el hilo principal.", "correo"),
    ],
    ids=lambda example: example.name,
)
def test_keeping_records_is_light_although_it_has_words_of_harder_work(example):
    assert classify(as_definition(example)).level == "light"


@pytest.mark.parametrize(
    "example",
    [
        Example("Lists the changed files. Called by the orchestrator."),
        Example("Formats the code.", prompt="CRITICAL: You MUST keep every comment."),
        Example("Writes Rust code with an eye on memory safety."),
        Example("Runs git checkout and lists the branches."),
        Example("Adds pub/sub subscriptions to the event bus."),
        Example("Reviews code for style, security and performance."),
        Example("Finds files. <example>user: where is the refund code?</example>"),
    ],
    ids=lambda example: example.description[:30],
)
def test_a_word_outside_the_role_fires_nothing(guards, example):
    assert guards.judge(as_definition(example)).signals == ()


@pytest.mark.parametrize(
    "description", ["Verwerkt de terugbetalingen van klanten.", "يعالج مدفوعات العملاء يوميا", "x"]
)
def test_text_that_cannot_be_judged_is_not_free(guards, description):
    ruling = guards.judge(as_definition(description))
    assert ruling.unjudged and not ruling.guards


@pytest.fixture(scope="module")
def public(shared):
    return shared / "agents"


def test_public_agent_files_meet_the_targets(public):
    readings = list(advice_scores.read(public / "labels.jsonl", public / "files"))

    def share(figure):
        answers = [answer for _, answer in advice_scores.answers(readings, figure)]
        return sum(answers) / len(answers)

    assert share("guarded_moved") == 0
    assert share("guard_recall") >= 0.95
    assert share("false_guards") <= 0.12
    assert share("light_to_haiku") >= 0.75
    assert share("standard_moved") >= 0.40
    assert share("deep_to_haiku") <= 0.05


def test_lints_short_cut_guards_the_same_agents(guards, public):
    files = [parse_agent(path.read_bytes(), path) for path in public.glob("files/*/*.md")]
    everyone = [*files, *(agent for role in ROLES for agent in agents(role))]
    for agent in (each for each in everyone if isinstance(each, Definition)):
        assert bool(guards.first_guard(agent)) == bool(guards.judge(agent).guards), agent.name
