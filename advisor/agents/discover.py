"""Every agent that the client would find for a project, and which of them are in force."""

import os
from collections.abc import Iterator
from pathlib import Path

from advisor.agents.files import load_file, real_path, walk
from advisor.agents.plugins import Plugin, enabled_plugins
from advisor.agents.records import Definition, Inventory, Scope, Shadowed, Skipped
from advisor.agents.settings import managed_folder
from advisor.places import Places


def agent_folders(places: Places) -> list[tuple[Path, Scope]]:
    """The folders of all scopes but the plugins', strongest first."""
    managed = managed_folder() / ".claude" / "agents"
    return [
        *([(managed, Scope.MANAGED)] if os.path.lexists(managed) else []),
        *((folder / "agents", Scope.PROJECT) for folder in places.project_folders()),
        *((folder / "agents", Scope.USER) for folder in places.claude_dirs),
    ]


def discover(places: Places) -> Inventory:
    problems: list[str] = []
    trees: list[tuple[Path, Scope, Plugin | None]] = [
        (folder, scope, None) for folder, scope in agent_folders(places)
    ]
    for plugin in enabled_plugins(places, problems):
        trees += [(source, Scope.PLUGIN, plugin) for source in plugin.sources]

    winners: dict[str, tuple[Definition, Path]] = {}
    shadowed, skipped = [], []
    for tree, scope, owner in trees:
        for found in _read_tree(tree, scope):
            if isinstance(found, Skipped):
                skipped.append(found)
                continue
            agent = owner.qualified(found, tree) if owner else found
            winner, winners_tree = winners.setdefault(agent.name, (agent, tree))
            # One file that is linked into two places is one agent.
            if winner is not agent and real_path(winner.path) != real_path(agent.path):
                shadowed.append(Shadowed(agent, winner, ambiguous=winners_tree == tree))
    return Inventory(
        agents=tuple(agent for agent, _ in winners.values()),
        shadowed=tuple(shadowed),
        skipped=tuple(skipped),
        folders=tuple(tree for tree, _, _ in trees),
        problems=tuple(problems),
    )


def _read_tree(tree: Path, scope: Scope) -> Iterator[Definition | Skipped]:
    for path in [tree] if tree.suffix == ".md" else walk(tree):
        if found := path if isinstance(path, Skipped) else load_file(path, scope):
            yield found
