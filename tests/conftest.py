"""Fixtures for every test: a throwaway home, the command, and tools that may be absent."""

import json
import os
from dataclasses import dataclass

import pytest

from advisor.cli.app import main
from tests.support.needs import ROOT, need


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty home folder, which is also the working folder. No test sees the real one."""
    folder = tmp_path_factory.mktemp("home").resolve()
    for name in list(os.environ):
        if name.startswith(("CLAUDE", "ANTHROPIC", "PRE_COMMIT", "XDG_", "GITHUB_")) or (
            name.startswith("GIT_") and name != "GIT_SSL_CAINFO"
        ):
            monkeypatch.delenv(name)
    for name, value in {
        "HOME": folder,
        "USERPROFILE": folder,
        "CLAUDE_CONFIG_DIR": folder / ".claude",
        "ADVISOR_HOME": folder / ".advisor-home",
        "ADVISOR_MANAGED_DIR": folder / ".managed",
        "COLUMNS": 80,
        "GIT_CONFIG_NOSYSTEM": 1,
        "GIT_AUTHOR_NAME": "test",
        "GIT_AUTHOR_EMAIL": "test@example.invalid",
        "GIT_COMMITTER_NAME": "test",
        "GIT_COMMITTER_EMAIL": "test@example.invalid",
    }.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def claude_dir(home):
    folder = home / ".claude"
    (folder / "agents").mkdir(parents=True)
    return folder


@dataclass
class Result:
    code: int
    raw: bytes
    err: str

    @property
    def out(self):
        return self.raw.decode()

    @property
    def words(self):
        """Both streams with the wrapping undone, for finding a phrase."""
        return " ".join((self.raw.decode(errors="replace") + self.err).split())

    @property
    def json(self):
        return json.loads(self.raw)


@pytest.fixture
def advisor(capsysbinary):
    """Run the command in this process."""

    def run(*arguments):
        capsysbinary.readouterr()
        code = main([str(argument) for argument in arguments])
        out, err = capsysbinary.readouterr()
        return Result(code, out, err.decode())

    return run


@pytest.fixture(scope="session")
def shared():
    """Third-party reference data, which is not part of the repository."""
    return need(ROOT.parent / "shared", "the reference data")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """`.ci/run` installs everything that a test can need, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("ADVISOR_TEST_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"skipped although ADVISOR_TEST_NO_SKIPS is set: {report.longrepr}"
    return report
