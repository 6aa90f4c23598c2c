"""The folders that a command reads, and the one that it may write to."""

import os
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from msgspec import Struct

from advisor.errors import AdvisorError


class Places(Struct, frozen=True):
    """Absolute paths. A default Claude folder need not exist."""

    claude_dirs: tuple[Path, ...]
    project: Path

    def project_folders(self) -> list[Path]:
        """Each `.claude` from the project up to its repository's root, nearest first.

        The user's own Claude folder is never one of them.
        """
        own = {folder.resolve() for folder in (*self.claude_dirs, Path.home() / ".claude")}
        folders = []
        for parent in (self.project, *self.project.parents):
            folder = parent / ".claude"
            if os.path.isdir(folder) and folder.resolve() not in own:  # noqa: PTH112 (never raises)
                folders.append(folder)
            if parent == Path.home().resolve() or os.path.lexists(parent / ".git"):
                break
        return folders


def locate(claude_dirs: Sequence[Path] | None = None, project: Path | None = None) -> Places:
    """Fill in the defaults of `--claude-dir` and `--project`."""
    named = [_folder(folder, "--claude-dir") for folder in claude_dirs or ()]
    return Places(
        claude_dirs=tuple(dict.fromkeys(named or _default_claude_dirs())),
        project=_folder(project or Path(), "--project"),
    )


def advisor_home() -> Path:
    """Where advisor keeps its own data. Whoever writes there creates it."""
    if chosen := os.environ.get("ADVISOR_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("advisor", appauthor=False)


def _default_claude_dirs() -> list[Path]:
    if moved := os.environ.get("CLAUDE_CONFIG_DIR"):
        return [Path(moved).expanduser().resolve()]
    return [(Path.home() / name).resolve() for name in (".claude", ".config/claude")]


def _folder(path: Path, flag: str) -> Path:
    path = path.expanduser()
    if not path.is_dir():
        problem = "is a file, not a folder" if path.exists() else "does not exist"
        raise AdvisorError(f"{path} {problem}. Give {flag} a folder, or leave the flag out.")
    return path.resolve()


def data_file(package: str, name: str) -> Path:
    """A file that ships in a package. `importlib.resources` would slow every start-up."""
    return Path(import_module(package).__path__[0], name)
