"""A scratch copy of a project, in which analyzers see what they see in the original.

It stands at the same path under a temporary folder. Source and settings are copied. Installed
packages, other files and the folders around the project are links, and are never written.
"""

import os
import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from advisor.clinic.analyzers.workspace import Workspace
from advisor.clinic.project import JAVASCRIPT, PYTHON, TYPESCRIPT, is_foreign

_COPIED = (
    *PYTHON,
    *TYPESCRIPT,
    *JAVASCRIPT,
    ".toml",
    ".ini",
    ".cfg",
    "config.json",
    "package.json",
)


class Scratch:
    def __init__(self, original: Workspace) -> None:
        self.workspace = replace(original, mirror=original.temp / "copy")
        self._clock = 0
        root = original.project.root
        self.workspace.root.mkdir(parents=True)
        for parent in root.parents:
            self._link_children(parent)
        self._copy(root)

    def owns(self, file: str) -> bool:
        """The file is a copy, and no link leads from it back to the user's."""
        path = self.workspace.root / file
        return (
            path.is_file() and path.resolve() == path and path.is_relative_to(self.workspace.root)
        )

    def read(self, file: str) -> bytes:
        return (self.workspace.root / file).read_bytes()

    def write(self, file: str, data: bytes) -> None:
        if not self.owns(file):
            raise ValueError(f"{file} is not a scratch file")
        path = self.workspace.root / file
        path.write_bytes(data)
        # mypy's cache takes a file of the same size and second for unchanged.
        self._clock += 2
        os.utime(path, (10**9 + self._clock,) * 2)

    def _link_children(self, folder: Path) -> None:
        """For an outer tsconfig.json, node_modules or .gitignore."""
        with suppress(PermissionError):
            for child in folder.iterdir():
                if not os.path.lexists(link := self.workspace.mirrored(child)):
                    link.symlink_to(child)

    def _copy(self, folder: Path) -> None:
        for child in folder.iterdir():
            copy = self.workspace.mirrored(child)
            if child.is_symlink():
                copy.symlink_to(self.workspace.mirrored(Path(os.path.realpath(child))))
            elif child.is_dir() and self._is_own(child):
                copy.mkdir()
                self._copy(child)
            elif child.name.endswith(_COPIED) and child.is_file() and os.access(child, os.R_OK):
                shutil.copyfile(child, copy)
                copy.chmod(child.stat().st_mode | 0o600)
            else:
                copy.symlink_to(child)

    def _is_own(self, folder: Path) -> bool:
        if folder == self.workspace.temp or not os.access(folder, os.R_OK | os.X_OK):
            return False
        return self.workspace.project.path.is_relative_to(folder) or not is_foreign(folder)
