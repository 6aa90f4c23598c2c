"""The hook, through real pre-commit and real commits."""

import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

from tests.support.agent_files import REFUNDS, agent_text, commit, git, repository, write
from tests.support.needs import ROOT

FILE = "web/.claude/agents/team/refunds.md"


@pytest.fixture
def hook_repository(home, monkeypatch):
    """pre-commit installs this copy. Its dependencies come from here, so no network is needed."""
    folder = repository(home / "advisor")
    for name in ("advisor", "guards", "templates"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".pre-commit-hooks.yaml"):
        shutil.copy(ROOT / name, folder)
    monkeypatch.setenv("PYTHONPATH", sysconfig.get_path("purelib"))
    monkeypatch.setenv("PIP_NO_BUILD_ISOLATION", "0")  # pip reads this one backwards
    for name in ("PIP_NO_DEPS", "PIP_NO_INDEX", "PIP_IGNORE_INSTALLED"):
        monkeypatch.setenv(name, "1")
    return folder, commit(folder)


def run(folder, *command):
    done = subprocess.run(list(map(os.fspath, command)), cwd=folder, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def test_the_hook(home, hook_repository):
    source, revision = hook_repository
    shop = repository(home / "shop")

    def pre_commit(*arguments):
        return run(shop, sys.executable, "-m", "pre_commit", *arguments)

    def try_commit(files):
        for name, text in files.items():
            write(shop / name, text)
        git(shop, "add", "-A")
        return run(shop, "git", "commit", "-m", "change")

    config = f"repos:\n- repo: {source}\n  rev: {revision}\n  hooks: [{{id: advisor-lint}}]\n"
    write(shop / ".pre-commit-config.yaml", config)
    assert pre_commit("install")[0] == 0
    opus, haiku = (agent_text("refund-agent", model, REFUNDS) for model in ("opus", "haiku"))
    code, out = try_commit({FILE: opus, "docs/agents/guide.md": "# Guide"})
    assert (code, "Passed" in out) == (0, True), out

    write(shop / FILE, haiku)
    code, out = run(shop, "git", "commit", "-am", "change")
    assert (code, f"{FILE}:4: error GUARDED_DOWNGRADE" in out) == (1, True), out

    # A commit that went around the hook is caught in CI.
    git(shop, "commit", "-am", "change", "--no-verify")
    code, out = pre_commit("run", "--from-ref", "HEAD~", "--to-ref", "HEAD")
    assert (code, "GUARDED_DOWNGRADE" in out) == (1, True), out

    write(shop / "plugins/kit/agents/a.md", agent_text(model="sonet"))
    git(shop, "add", "-A")
    code, out = pre_commit("try-repo", source)
    assert (code, "plugins/kit/agents/a.md:4: error UNKNOWN_MODEL" in out) == (1, True), out
