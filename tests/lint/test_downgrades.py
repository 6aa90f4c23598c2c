import pytest

from tests.support.agent_files import REFUNDS, agent_text, commit, git, repository, write

FILE = ".claude/agents/refunds.md"


def guarded(model, **more):
    return agent_text("refund-agent", model, REFUNDS, **more)


@pytest.fixture
def shop(home, monkeypatch):
    monkeypatch.chdir(repository(home / "shop"))
    return home / "shop"


@pytest.fixture
def downgrades(advisor):
    def run(*arguments):
        result = advisor("lint", "--json", *arguments)
        found = [f for f in result.json["findings"] if f["code"] == "GUARDED_DOWNGRADE"]
        assert not found or result.code == 1
        return found

    return run


def stage(shop, before, after, path=FILE):
    write(shop / FILE, before)
    commit(shop)
    (shop / FILE).unlink()
    write(shop / path, after)
    git(shop, "add", "-A")


@pytest.mark.parametrize(
    ("before", "after", "flagged"),
    [
        ("opus", "sonnet", True),
        ("fable", "opus", True),
        ("claude-sonnet-4-6", "Haiku", True),
        ("opus", "opusplan", True),
        ("opus", "us.anthropic.claude-haiku-4-5-20251001-v1:0", True),
        ("sonnet", None, True),
        ("inherit", None, True),
        ("opus", "[opus]", True),
        ("opus", "inherit", True),
        (None, "sonnet", True),
        ("inherit", "haiku", True),
        ("sonet", "haiku", True),
        ("sonet", "sonnet", False),
        (None, "inherit", False),
        ("inherit", "opus", False),
        ("sonnet", "opus", False),
        ("opus", "claude-opus-5-6", False),
        ("haiku", "sonnet", False),
        ("haiku", None, False),
    ],
)
def test_what_counts_as_a_downgrade(shop, downgrades, before, after, flagged):
    stage(shop, guarded(before), guarded(after))
    assert len(downgrades()) == flagged


def test_the_message_names_the_guard_and_its_evidence(shop, downgrades):
    stage(shop, guarded("opus"), guarded("haiku"))
    (finding,) = downgrades()
    assert (finding["path"], finding["line"]) == (FILE, 4)
    assert 'payment guard covers it: name says "refund' in finding["message"]


def test_an_unguarded_agent_may_move(shop, downgrades):
    stage(shop, agent_text(model="opus"), agent_text(model="haiku"))
    assert downgrades() == []


@pytest.mark.parametrize(
    "path", [FILE, ".claude/agents/other.md", '.claude/agents/plan b/é "x".md', "kit/agents/x.md"]
)
def test_rewording_and_renaming_hide_nothing(shop, downgrades, path):
    prompt = " ".join(f"step{number}" for number in range(40))
    stage(shop, guarded("opus", prompt=prompt), agent_text("helper", "sonnet", prompt=prompt), path)
    assert "before, `refund-agent`" in downgrades(path)[0]["message"]


def test_a_full_rewrite_in_the_same_folder_is_a_rename(shop, downgrades):
    stage(shop, guarded("opus"), agent_text(model="haiku", prompt="x"), ".claude/agents/x.md")
    assert len(downgrades()) == 1


def test_becoming_guarded_in_the_same_commit(shop, downgrades):
    stage(shop, agent_text(model="opus"), guarded("sonnet"))
    assert len(downgrades()) == 1


def test_moving_an_agent_that_was_on_haiku_only_warns(shop, advisor):
    stage(shop, guarded("haiku"), guarded("haiku"), ".claude/agents/team/moved.md")
    result = advisor("lint")
    assert (result.code, advisor("lint", "--strict").code) == (0, 1)
    assert "GUARDED_ON_HAIKU" in result.out


@pytest.mark.parametrize("first_commit", [True, False])
@pytest.mark.parametrize(("model", "flagged"), [("haiku", True), ("sonnet", False)])
def test_a_new_file(shop, downgrades, first_commit, model, flagged):
    if not first_commit:
        commit(shop)
    write(shop / FILE, guarded(model))
    git(shop, "add", "-A")
    assert len(downgrades()) == flagged


def test_staged_and_unstaged_changes_both_count(shop, downgrades):
    stage(shop, guarded("opus"), guarded("haiku"))
    write(shop / FILE, guarded("opus"))
    assert len(downgrades()) == 1
    git(shop, "add", "-A")
    assert downgrades() == []
    write(shop / FILE, guarded("sonnet"))
    assert len(downgrades()) == 1


def test_git_settings_and_attributes_hide_nothing(shop, downgrades):
    write(shop / ".gitattributes", "*.md -diff\n")
    for setting in ("diff.noprefix=true", "color.ui=always", "diff.external=false"):
        git(shop, "config", *setting.split("="))
    stage(shop, guarded("opus").replace("\n", "\r\n"), guarded("haiku").rstrip())
    assert len(downgrades()) == 1


def test_a_symlink_pointed_at_a_cheaper_file(shop, downgrades):
    link = write(shop / FILE, "")
    for model in ("opus", "haiku"):
        write(shop / f"{model}.md", guarded(model))
    for model in ("opus", "haiku"):
        commit(shop)
        link.unlink()
        link.symlink_to(f"../../{model}.md")
    git(shop, "add", "-A")
    assert len(downgrades()) == 1


def test_base_compares_with_the_fork_point(shop, downgrades, monkeypatch):
    stage(shop, guarded("opus"), guarded("sonnet"))
    git(shop, "branch", "base")
    head = commit(shop)
    assert (len(downgrades()), len(downgrades("--base", "base"))) == (0, 1)
    # An upgrade that lands on the base later is not this branch's downgrade.
    git(shop, "switch", "-qc", "ahead")
    write(shop / FILE, guarded("fable"))
    commit(shop)
    git(shop, "switch", "-q", "main")
    assert downgrades("--base", "ahead") == []
    monkeypatch.setenv("PRE_COMMIT_FROM_REF", "base")
    monkeypatch.setenv("PRE_COMMIT_TO_REF", head)
    assert len(downgrades()) == 1


@pytest.mark.parametrize("base", ["origin/main", "--output=x", ""])
def test_an_unknown_base_is_never_a_pass(shop, advisor, base):
    stage(shop, guarded("opus"), guarded("opus"))
    result = advisor("lint", f"--base={base}")
    assert result.code == 2
    assert "fetch-depth" in result.words


def test_outside_git(claude_dir, advisor):
    write(claude_dir / "agents" / "a.md", guarded("haiku"))
    assert advisor("lint").code == 0
    assert advisor("lint", "--base", "main").code == 2


def test_a_record_silences_that_model_and_lint_alone(shop, downgrades, advisor):
    record = '[[lint.accept]]\nagent = "refund-agent"\nmodel = "sonnet"\nreason = "{}"\n'
    write(shop / ".claude/advisor.toml", record.format("It only drafts."))
    stage(shop, guarded("opus"), guarded("sonnet"))
    assert downgrades() == []
    write(shop / FILE, guarded("haiku"))
    assert len(downgrades()) == 1
    write(shop / FILE, guarded("opus"))
    (row,) = advisor("suggest-routing", "--json").json["agents"]
    assert row["verdict"] == "guarded"
    write(shop / ".claude/advisor.toml", record.format(" "))
    assert advisor("lint").code == 2


def test_a_downgrade_can_not_be_ignored(shop, downgrades, advisor):
    stage(shop, guarded("opus"), guarded("haiku", more="# advisor: ignore GUARDED_DOWNGRADE\n"))
    assert len(downgrades()) == 1
    write(shop / ".claude/advisor.toml", '[lint]\nignore = ["GUARDED_DOWNGRADE"]\n')
    assert advisor("lint").code == 2


def test_a_nested_projects_own_config_protects_its_agents(shop, downgrades):
    write(shop / "web/.claude/advisor.toml", '[guards]\nprotect = ["helper"]\n')
    path = write(shop / "web/.claude/agents/a.md", agent_text(model="opus"))
    commit(shop)
    write(path, agent_text(model="haiku"))
    assert len(downgrades(".")) == 1


@pytest.mark.parametrize(
    ("description", "flagged"),
    [("Pays money back to buyers as refunds.", True), ("Audits the code for GDPR.", False)],
)
def test_a_rewritten_agent_among_other_new_ones(shop, downgrades, description, flagged):
    heir = agent_text("heir", "sonnet", description, prompt="Quite other words stand here.")
    stage(shop, guarded("opus"), heir, ".claude/agents/money/heir.md")
    write(shop / ".claude/agents/other.md", agent_text("other", "opus"))
    git(shop, "add", "-A")
    assert len(downgrades()) == flagged


def test_protection_that_ends_in_the_same_commit_still_counts(shop, downgrades):
    settings = write(shop / ".claude/advisor.toml", '[guards]\nprotect = ["help*"]\n')
    stage(shop, agent_text(model="opus"), agent_text(model="haiku"))
    settings.unlink()
    git(shop, "add", "-A")
    [found] = downgrades()
    assert 'protects "help*"' in found["message"]
