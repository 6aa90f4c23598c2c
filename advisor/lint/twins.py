"""Files of one scope that share a name."""

from collections.abc import Sequence
from pathlib import Path

from advisor.agents.files import load_source, read_source, real_path, walk
from advisor.agents.records import Definition, Scope
from advisor.lint.layout import Layout


def find_twins(agents: Sequence[tuple[Definition, Layout]]) -> dict[Path, tuple[Path, ...]]:
    """The rest of each agents folder is read too, since a hook is given only the changed files."""
    everyone = list(agents)
    given = {agent.path for agent, _ in agents}
    names = {agent.name.encode() for agent, _ in agents}
    for layout in dict.fromkeys(layout for _, layout in agents):
        scope = Scope.PLUGIN if layout.in_plugin else Scope.PROJECT
        for path in walk(layout.tree) if layout.tree else ():
            if not isinstance(path, Path) or path in given:
                continue
            source = read_source(path)
            if isinstance(source, bytes) and any(name in source for name in names):
                other = load_source(source, path, scope)
                everyone += [(other, layout)] if isinstance(other, Definition) else []

    groups: dict[tuple[Path, str], list[Path]] = {}
    for agent, layout in everyone:
        # In a plugin the subfolder is part of the name.
        folder = layout.tree if layout.tree and not layout.in_plugin else agent.path.parent
        groups.setdefault((folder, agent.name), []).append(agent.path)
    return {
        path: tuple(other for other in group if real_path(other) != real_path(path))
        for group in groups.values()
        if len(group) > 1
        for path in group
    }
