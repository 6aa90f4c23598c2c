"""Which files to check, and what their place says about them."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct

from advisor.agents.discover import agent_folders
from advisor.agents.files import read_source, walk
from advisor.agents.records import Skipped
from advisor.errors import AdvisorError
from advisor.places import Places

_exists = os.path.lexists
_NEVER_SEARCHED = {".git", "node_modules", ".venv", "venv", "__pycache__", "worktrees"}
_AGENT_KEY = re.compile(rb"^\s*(name|description|model|tools):", re.MULTILINE)


class Layout(Struct, frozen=True):
    tree: Path | None = None
    """The agents folder that the client reads it from. None where that can't be told."""
    in_plugin: bool = False


def layout_of(path: Path, places: Places | None = None) -> Layout:
    """Of a file, or of a folder."""
    folders = [folder for folder in (path, *path.parents) if folder.name == "agents"]
    for folder in reversed(folders):
        owner = folder.parent
        if owner.name == ".claude" or (places and owner in places.claude_dirs):
            return Layout(folder)
        if _exists(owner / ".claude-plugin"):
            return Layout(folder, in_plugin=True)
        if _exists(owner / "settings.json") and _exists(owner / "projects"):
            return Layout(folder)
    return Layout()


def files_to_check(
    targets: Sequence[Path], places: Places, agents_only: bool = False
) -> list[Path | Skipped]:
    """With no targets, the project's agents and the user's. A Skipped is an unreadable folder."""
    found: list[Path | Skipped] = []
    for folder, _ in [] if targets else agent_folders(places):
        found += walk(folder)
    for target in targets:
        path = Path(os.path.abspath(target))  # noqa: PTH100 (symlinks must stay)
        if not _exists(path):
            raise AdvisorError(f"{target} does not exist. Name an agent file or a folder of them.")
        if path.is_dir():
            found += _in_folder(path, places)
        elif not agents_only or _is_meant_as_agent(path, places):
            found.append(path)
    return list(dict.fromkeys(found))


def _in_folder(folder: Path, places: Places) -> Iterator[Path | Skipped]:
    """A project or plugin is searched for agents folders. Any other folder is taken to be one."""
    if folder.name == "agents" or layout_of(folder, places).tree:
        yield from walk(folder)
        return
    trees = list(_agents_folders(folder))
    marks = (".git", ".claude", ".claude-plugin")
    if not trees and folder.name != ".claude" and not any(_exists(folder / m) for m in marks):
        yield from walk(folder)
    meant = partial(_is_meant_as_agent, places=places)
    for tree in trees:
        yield from (path for path in walk(tree) if isinstance(path, Skipped) or meant(path))


def _agents_folders(folder: Path) -> Iterator[Path]:
    for parent, names, _ in os.walk(folder):
        if "agents" in names:
            yield Path(parent, "agents")
        if ".claude" in names and Path(parent, ".claude").is_symlink():
            yield Path(parent, ".claude", "agents")
        names[:] = sorted(set(names) - _NEVER_SEARCHED - {"agents"})


def _is_meant_as_agent(path: Path, places: Places) -> bool:
    """Not every `agents` folder is the client's: think of docs/agents or .github/agents."""
    if layout_of(path, places).tree:
        return True
    owners = [folder.parent.name for folder in path.parents if folder.name == "agents"]
    if owners and owners[0].startswith(".") and "claude" not in owners[0]:
        return False
    source = read_source(path)
    if isinstance(source, Skipped) or b"---" not in source[:200]:
        return False
    return len(set(_AGENT_KEY.findall(source.split(b"---", 2)[1]))) >= 2
