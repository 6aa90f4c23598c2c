"""The agents of the plugins that are installed and enabled for a project."""

import os
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from advisor.agents.files import real_path
from advisor.agents.records import Definition
from advisor.agents.settings import load_settings, member, read_json
from advisor.places import Places

MANIFEST = Path(".claude-plugin", "plugin.json")


class Plugin(Struct, frozen=True):
    name: str
    sources: tuple[Path, ...]
    """Its agents folder, or the files and folders that its manifest lists instead."""

    def qualified(self, agent: Definition, source: Path) -> Definition:
        """Under the name `plugin:folder:name`."""
        folders = agent.path.relative_to(source).parts[:-1]
        return replace(agent, name=":".join((self.name, *folders, agent.name)))


def enabled_plugins(places: Places, problems: list[str]) -> Iterator[Plugin]:
    enabled = load_settings(places).enabled_plugins
    for folder in places.claude_dirs:
        record = read_json(folder / "plugins" / "installed_plugins.json", problems)
        for key, installs in member(record, "plugins", dict).items():
            if key in enabled and (root := _install_path(installs, places.project, folder)):
                yield _plugin(root, key.partition("@")[0], problems)


def _install_path(installs: object, project: Path, claude_dir: Path) -> Path | None:
    """This project's own install, else one for all projects. Old clients keep just one."""
    found = []
    for install in installs if isinstance(installs, list) else [installs]:
        path, owner = member(install, "installPath", str), member(install, "projectPath", str)
        if not path or "\x00" in path + owner:
            continue
        if not owner or project.is_relative_to(real_path(Path(owner))):
            found.append((len(owner), _relocated(Path(path), claude_dir)))
    return max(found)[1] if found else None


def _relocated(path: Path, claude_dir: Path) -> Path:
    """A copied Claude folder still records the paths of the original."""
    cached = claude_dir.joinpath("plugins", "cache", *path.parts[-3:])
    return cached if os.path.isdir(cached) else claude_dir / path  # noqa: PTH112 (never raises)


def _plugin(root: Path, name: str, problems: list[str]) -> Plugin:
    manifest = read_json(root / MANIFEST, problems)
    listed = member(manifest, "agents", list) or [member(manifest, "agents", str) or "agents"]
    paths = [item for item in listed if isinstance(item, str) and "\x00" not in item]
    sources = tuple(root / path for path in paths if ".." not in Path(path).parts)
    inside = tuple(source for source in sources if source.is_relative_to(root))
    return Plugin(member(manifest, "name", str) or name, inside)
