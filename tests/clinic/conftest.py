"""A project folder to work in, and an `advisor` that must leave it as it was."""

import pytest

from tests.clinic.projects import snapshot


@pytest.fixture(autouse=True)
def project(home, monkeypatch):
    folder = home / "shop"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.delenv("VIRTUAL_ENV", raising=False)
    return folder


@pytest.fixture
def advisor(advisor, project):
    """Every run in these tests also shows that no file was changed, added or removed."""

    def run(*arguments):
        before = snapshot(project)
        result = advisor(*arguments)
        assert snapshot(project) == before
        return result

    return run


@pytest.fixture
def without_extra(monkeypatch):
    from advisor.clinic import extra, money

    monkeypatch.setattr(extra, "find_spec", lambda name: None)
    money._listed.cache_clear()
    yield
    money._listed.cache_clear()
