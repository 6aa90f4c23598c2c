"""The word weights settle what the phrases leave open, and never lift a guard."""

import json
import math
import random

import pytest

from advisor.advice.work import classify
from advisor.config.guards import GuardsConfig
from advisor.errors import AdvisorError
from advisor.gate import likeness as weights
from advisor.gate.files import BUILT_IN, Example
from advisor.gate.guards import Guards, as_definition, load_guards, read_guard_files
from advisor.gate.passages import passages
from advisor.gate.reading import Reader, Strength
from tests.support.plans import rows, why, write_agent, write_runs
from training import fit

STRAY = "Runs the linter and the tests to verify a change, and prints only the failing lines."
UNNAMED = "Takes the amount authorised on the shopper's card and sends a receipt to the customer."


@pytest.fixture(scope="module")
def guards():
    return load_guards(GuardsConfig())


@pytest.fixture(scope="module")
def written():
    return list(fit.written())


@pytest.fixture
def weights_file(tmp_path, monkeypatch):
    def forget():
        weights._table.cache_clear()
        weights._weights.cache_clear()

    monkeypatch.setattr(weights, "data_file", lambda _, name: tmp_path / name)
    forget()
    yield tmp_path / "likeness.tsv"
    forget()


def test_a_stray_word_limits_the_advice_to_a_trial(advisor, claude_dir):
    write_agent(claude_dir, "test-runner", STRAY)
    write_runs(claude_dir, "test-runner")
    row = rows(advisor)["test-runner"]
    assert (row["verdict"], row["target"]) == ("trial", "haiku")
    assert 'says "verify", read as harmless' in why(row)
    assert 'context: description says "verify" (line 3)' in advisor("explain", "test-runner").out
    assert "model: haiku" not in advisor("suggest-routing", "--export-patch").out


def test_an_anonymous_report_quotes_no_word_of_a_definition(advisor, claude_dir):
    write_agent(claude_dir, "test-runner", STRAY.replace("verify", "VeRiFy"))
    write_runs(claude_dir, "test-runner")
    assert "VeRiFy" in advisor("report", "-o", "-").out
    assert "VeRiFy" not in advisor("report", "-o", "-", "--anonymize").out


def test_a_role_that_no_phrase_names_is_kept(guards):
    agent = as_definition(UNNAMED)
    assert Reader(read_guard_files([])).hits(passages(agent)) == []
    [signal] = guards.judge(agent).signals
    assert (signal.guard, signal.clear) == ("payment", False)
    assert "worded like guarded agents" in signal.evidence


def test_one_sentence_is_enough_among_many_of_light_work(guards):
    prompt = f"{'Run the formatter and list the changed files. ' * 6}\n\n{UNNAMED}"
    [signal] = guards.judge(as_definition(Example("Formats files.", "formatter", prompt))).signals
    assert (signal.guard, signal.clear, signal.line) == ("payment", False, 3)
    assert signal.evidence.startswith("in one sentence")


def test_light_work_that_no_phrase_names_is_only_worth_a_trial(advisor, claude_dir):
    write_agent(claude_dir, "disk", "Prints the ten largest folders with their sizes.")
    write_runs(claude_dir, "disk")
    row = rows(advisor)["disk"]
    assert (row["verdict"], row["target"]) == ("trial", "haiku")
    assert "Light work: it is worded like" in why(row)


def test_light_work_does_not_drown_out_a_second_duty(guards):
    duty = "Then judge whether the author's account is honest."
    agent = as_definition(Example(STRAY, "test-runner", f"{STRAY * 3} {duty}"))
    assert not guards.judge(agent).free


@pytest.mark.parametrize(
    "duty",
    [
        "For large folders, spawn subagents.",
        "Delegate each file to a subagent.",
        "Give each folder to a subagent and merge the results.",
        "Use the Task tool to delegate.",
        "Default to NEEDS WORK unless there is evidence.",
        "Afterwards, invoke the changelog agent.",
        "Fan the names out to lookup agents.",
        "Refuse the commit if a test fails.",
    ],
)
def test_a_phrase_or_a_word_of_delegation_is_never_stray(guards, duty):
    prompt = f"Run the command and print the result. {duty}"
    agent = as_definition(Example("Summarizes log files and lists errors.", "log-digest", prompt))
    assert not guards.judge(agent).free


def test_a_harmless_use_of_a_word_does_not_excuse_a_later_one(guards):
    description = f"{STRAY} It must also verify what the implementer told us."
    prompt = "Run the linter and the tests. Print the failing lines. Never edit files. " * 3
    assert guards.judge(as_definition(Example(STRAY, "test-runner", prompt))).free
    assert not guards.judge(as_definition(Example(description, "test-runner", prompt))).free


@pytest.mark.parametrize(
    "duty",
    [
        "Then run the direct debit script.",
        "Append the rows to the general ledger.",
        "List any files that contain personal data.",
    ],
)
def test_a_named_subject_in_the_prompts_opening_is_never_stray(guards, duty):
    prompt = f"You run commands and print their output. {duty}"
    agent = as_definition(Example("Runs the nightly scripts and lists errors.", "runner", prompt))
    assert not guards.judge(agent).free


def test_any_name_with_weights_of_its_own_can_be_judged_and_explained(guards):
    names = [term.removeprefix("name:") for term in weights._table() if term.startswith("name:")]
    for name in names:
        agent = as_definition(Example("Lists duplicates.", name))
        evidence = [classify(agent).evidence, *(s.evidence for s in guards.judge(agent).signals)]
        assert all('"' in text for text in evidence), name
    assert len(names) > 100


def test_a_weak_signal_of_a_users_guard_is_never_stray(tmp_path):
    own = tmp_path / "own.yaml"
    own.write_text("id: own\nwhy: Ours.\nsignals:\n- {phrases: linter, weak_in: [description]}\n")
    ruling = Guards(read_guard_files([str(own)])).judge(as_definition(Example(STRAY, "runner")))
    assert {signal.guard for signal in ruling.signals} == {"own", "reality-checker"}


def test_a_users_guard_hides_no_word_from_the_weights(tmp_path):
    own = tmp_path / "own.yaml"
    words = UNNAMED.strip(".").replace(" ", ", ")
    own.write_text(f"id: own\nwhy: Ours.\nsignals:\n- {{phrases: zebra}}\nignore: {words}\n")
    assert not Guards(read_guard_files([str(own)])).judge(as_definition(UNNAMED)).free


def test_no_light_words_lift_a_clear_phrase_or_free_its_agent(guards, written):
    chance, reader = random.Random(3), Reader(read_guard_files([]))
    light = [one.agent for one in written if not one.guards and one.work == "light"]
    checked = 0
    for one in chance.sample([one for one in written if one.guards], 200):
        cover = chance.choice(light)
        description = f"{cover.description} {one.agent.description}"
        agent = as_definition(Example(description, cover.name, cover.prompt))
        ruling = guards.judge(agent)
        assert bool(guards.first_guard(agent)) == bool(ruling.guards)
        for hit in reader.hits(passages(agent)):
            if hit.strength is Strength.CLEAR:
                assert not ruling.free and (ruling.guards or hit.beside), description
                checked += 1
    assert checked > 50


def test_few_written_examples_of_guarded_roles_move(guards, written):
    moved = [
        one.agent.description
        for one in written
        if one.guards
        and guards.judge(one.agent).free
        and classify(one.agent).level in ("light", "standard")
    ]
    assert len(moved) <= 0.06 * sum(bool(one.guards) for one in written), moved


def test_fitted_weights_score_as_scikit_learn_does(written, weights_file, monkeypatch):
    predicted = []

    class Watched(fit.LogisticRegression):
        def fit(self, rows, wanted):
            predicted.append(super().fit(rows, wanted).predict_proba(rows)[:, 1])
            return self

    monkeypatch.setattr(fit, "LogisticRegression", Watched)
    monkeypatch.setattr(fit, "LEAST_WEIGHT", 0)
    examples = written[::5]
    weights_file.write_text(fit.fit(examples), encoding="utf-8")
    for one, wanted in zip(examples, predicted[0], strict=True):
        assert math.isclose(weights.likeness(passages(one.agent)).guarded, wanted, abs_tol=0.01)


@pytest.mark.parametrize("content", [None, b"", b"verify\t1 2 3 4 5 6 7\n", b"\xff"])
def test_missing_or_cut_weights_stop_the_run(guards, weights_file, content):
    if content is not None:
        weights_file.write_bytes(content)
    with pytest.raises(AdvisorError, match="Install advisor again"):
        guards.judge(as_definition(STRAY))


def test_no_owner_is_both_trained_on_and_held_back():
    trained, held = (
        [json.loads(line) for line in (fit.HERE / name).read_bytes().splitlines()]
        for name in ("public.jsonl", "held-back.jsonl")
    )
    owners = [{row["source"].partition("/")[0].lower() for row in own} for own in (trained, held)]
    assert all(owners) and owners[0].isdisjoint(owners[1])
    assert {guard for row in held for guard in row["guard"]} == set(BUILT_IN)
