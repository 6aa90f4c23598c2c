"""The project around a path: its root, its source files and its stack."""

import os
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from advisor.errors import AdvisorError

PYTHON = (".py", ".pyi")
TYPESCRIPT = (".ts", ".tsx", ".mts", ".cts")
JAVASCRIPT = (".js", ".jsx", ".mjs", ".cjs")
STACKS = {"Python": PYTHON, "TypeScript": TYPESCRIPT}

_ROOT_MARKS = (
    *("tsconfig.json", "package.json", "pyproject.toml", "setup.py", "setup.cfg"),
    *("ruff.toml", ".ruff.toml", "mypy.ini", ".mypy.ini", ".advisor/rules", ".git"),
)
_FOREIGN = {
    *(".git", ".hg", "node_modules", "site-packages", "__pycache__", "__pypackages__"),
    *(".tox", ".nox", ".direnv", ".eggs", ".mypy_cache", ".ruff_cache", ".pytest_cache"),
}
_BUILT = {"build", "dist", "_build"}


@dataclass(frozen=True)
class Project:
    root: Path
    target: str
    """The file or folder that was asked for, from the root; `.` for all of it."""
    files: tuple[str, ...]
    """The source files and tsconfig.json files under the target, from the root."""
    passed_over: tuple[str, ...]
    """Folders and files under the target that are hidden, built, installed or ignored by git."""

    @property
    def path(self) -> Path:
        return self.root / self.target

    @property
    def stack(self) -> list[str]:
        return [name for name, suffixes in STACKS.items() if self.files_ending(suffixes)]

    def files_ending(self, suffixes: tuple[str, ...]) -> list[str]:
        return [file for file in self.files if file.endswith(suffixes)]

    def covers(self, file: str) -> bool:
        """Whether a finding in this file is one that the user asked about."""
        path = PurePosixPath(file)
        if path.is_absolute() or ".." in path.parts or not path.is_relative_to(self.target):
            return False
        inner = path.relative_to(self.target).parents[:-1]
        return not any(is_foreign(self.path / folder) for folder in inner)


def find_project(path: Path) -> Project:
    """The root is the nearest folder, from `path` up, with a project file or `.git`."""
    path = path.expanduser()
    if not path.exists():
        raise AdvisorError(f"{path} does not exist. Give a project's folder, or a file in it.")
    path = path.resolve()
    folder = path if path.is_dir() else path.parent
    marked = (
        parent
        for parent in upwards(folder)
        if any(os.path.lexists(parent / mark) for mark in _ROOT_MARKS)
    )
    root = next(marked, folder)
    files, passed_over = _walk(path) if path.is_dir() else ([path], [])

    def named(paths: list[Path]) -> tuple[str, ...]:
        return tuple(sorted(each.relative_to(root).as_posix() for each in paths))

    return Project(root, path.relative_to(root).as_posix(), named(files), named(passed_over))


def upwards(folder: Path) -> Iterator[Path]:
    """The folder and its parents, up to its repository's root and short of the home folder."""
    home = Path.home().resolve()
    for parent in (folder, *folder.parents):
        if parent == home and parent != folder:
            return
        yield parent
        if parent == home or os.path.lexists(parent / ".git"):
            return


def is_foreign(folder: Path) -> bool:
    """A folder of installed packages or of a tool's own data."""
    return folder.name in _FOREIGN or any(
        os.path.lexists(folder / mark) for mark in ("pyvenv.cfg", "conda-meta")
    )


def _walk(top: Path) -> tuple[list[Path], list[Path]]:
    ignored = _ignored_by_git(top)
    files: list[Path] = []
    passed_over: list[Path] = []
    for name, folders, names in os.walk(top, onerror=_reraise):
        here = Path(name)
        unwanted = [
            child for child in folders if here / child in ignored or _is_unwanted(here / child)
        ]
        passed_over += [here / child for child in unwanted]
        folders[:] = [child for child in folders if child not in unwanted]
        for child in names:
            wanted = child.endswith(PYTHON + TYPESCRIPT + JAVASCRIPT) or child == "tsconfig.json"
            if wanted and (here / child).is_file():
                (passed_over if here / child in ignored else files).append(here / child)
    return files, passed_over


def _reraise(error: OSError) -> None:
    """A folder that can't be listed must not pass for an empty one."""
    raise error


def _is_unwanted(folder: Path) -> bool:
    built = folder.name in _BUILT and not os.path.lexists(folder / "__init__.py")
    return built or folder.name.startswith(".") or is_foreign(folder)


def _ignored_by_git(top: Path) -> set[Path]:
    command = ["git", "-c", "core.fsmonitor=false", "ls-files", "-z", "--others", "--ignored"]
    command += ["--exclude-standard", "--directory"]
    try:
        listed = subprocess.run(command, cwd=top, capture_output=True, check=True, timeout=60)
    except (OSError, subprocess.SubprocessError):
        return set()  # no git, or no repository
    return {top / os.fsdecode(name) for name in listed.stdout.split(b"\0") if name}
