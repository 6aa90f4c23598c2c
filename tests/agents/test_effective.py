import json

import pytest

from advisor.agents.effective import FORCE, VARIABLE, effective_model, obstacles
from advisor.agents.settings import Settings, load_settings
from advisor.places import locate
from advisor.versions import parse_version
from tests.support.agent_files import agent_text, write
from tests.support.hostlab import CLIENTS, run_client

HAIKU = {VARIABLE: "haiku"}


@pytest.mark.parametrize(
    ("name", "model", "env", "client", "expected"),
    [
        ("a", "Opus", {}, None, "opus"),
        ("a", "INHERIT", {}, None, None),
        ("a", None, {}, "2.0.76", "sonnet"),
        ("a", None, {}, "2.1.0", None),
        ("a", "opus", HAIKU, "2.1.250", "haiku"),
        ("a", "opus", HAIKU, "2.1.251", "opus"),
        ("a", "inherit", HAIKU, "2.1.251", None),
        ("a", None, HAIKU, "2.1.251", "haiku"),
        ("a", "opus", {**HAIKU, FORCE: "1"}, "2.1.256", "opus"),
        ("a", "opus", {**HAIKU, FORCE: "1"}, "2.1.257", "haiku"),
        ("a", "opus", {**HAIKU, FORCE: "0"}, "2.1.257", "opus"),
        ("a", "opus", {FORCE: "1"}, "2.1.257", None),
        ("a", "haiku", {"ANTHROPIC_DEFAULT_HAIKU_MODEL": "gw/small"}, None, "gw/small"),
        ("Explore", None, {}, "2.1.197", "haiku"),
        ("Explore", None, HAIKU, "2.1.358", None),
        ("general-purpose", None, HAIKU, "2.1.358", "haiku"),
    ],
)
def test_effective_model(name, model, env, client, expected):
    version = parse_version(client or "")
    assert effective_model(name, model, Settings(env), version).model == expected


def test_a_file_named_like_a_built_in_is_an_ordinary_agent():
    assert effective_model("Explore", None, Settings(HAIKU), None, has_file=True).model == "haiku"


@pytest.mark.parametrize(
    ("settings", "client", "words"),
    [
        (Settings({VARIABLE: "opus"}), "2.1.236", "has no effect"),
        (Settings({VARIABLE: "opus"}), None, "may have no effect"),
        (Settings({VARIABLE: "opus"}), "2.1.358", None),
        (Settings({FORCE: "1"}), "2.1.358", "its parent's model"),
        (Settings(available_models=("opus", "sonnet")), None, "can cost more"),
        (Settings(available_models=("claude-haiku-4-5",)), None, None),
        (Settings({"ANTHROPIC_DEFAULT_HAIKU_MODEL": "gw/small"}), None, "mean gw/small"),
    ],
)
def test_obstacles(settings, client, words):
    found = obstacles("haiku", settings, parse_version(client or ""))
    assert [words in sentence for sentence in found] == ([True] if words else [])


def test_settings_merge_in_the_clients_order(home, claude_dir, monkeypatch):
    monkeypatch.setenv(VARIABLE, "shell")
    monkeypatch.setenv("ANTHROPIC_API_KEY", "made-up")
    project = home / "shop"
    project.mkdir()
    assert load_settings(locate(project=project)).env == {VARIABLE: "shell"}
    for path in (
        claude_dir / "settings.json",
        project / ".claude" / "settings.json",
        project / ".claude" / "settings.local.json",
        home / ".managed" / "managed-settings.json",
    ):
        write(path, "\ufeff" + json.dumps({"env": {VARIABLE: str(path)}, "model": str(path)}))
        settings = load_settings(locate(project=project))
        assert settings.env[VARIABLE] == settings.model == str(path)
        assert path.name in settings.origins[VARIABLE]


@pytest.mark.parametrize("content", ["{", "[]", "[" * 100_000, b"\xff\xff\xff"], ids=range(4))
def test_bad_settings_are_named(claude_dir, content):
    write(claude_dir / "settings.json", content)
    (problem,) = load_settings(locate()).problems
    assert "settings.json was left out" in problem


@pytest.mark.parametrize("client", CLIENTS)
def test_the_real_client_picks_the_same_models(home, claude_dir, client):
    models = {"pinned": "sonnet", "inheriting": "inherit", "bare": None}
    for name, model in models.items():
        write(claude_dir / "agents" / f"{name}.md", agent_text(name, model))
    write(claude_dir / "settings.json", json.dumps({"env": HAIKU}))
    seen = run_client(client, home, home / "project", agents=models, args=["--model", "parent"])
    settings, version = load_settings(locate()), parse_version(client)
    for name, model in models.items():
        expected = effective_model(name, model, settings, version).model or "parent"
        assert expected in seen["agent_models"][name]
