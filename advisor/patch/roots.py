"""Which files `git apply` can reach from a folder, and where to run it for the others."""

import os
from collections.abc import Sequence
from pathlib import Path


def repository_top(folder: Path) -> Path | None:
    return next((up for up in (folder, *folder.parents) if os.path.lexists(up / ".git")), None)


def label(path: Path, root: Path) -> str | None:
    """The name for `path` in a patch applied in `root`, if one works. Both are physical paths."""
    if not path.is_relative_to(root):
        return None
    name = path.relative_to(root).as_posix()
    top = repository_top(root)
    if top is None or top == root:
        return name
    # Run in `app/`, git takes `a/app/x.md` to be relative to the top, and patches `x.md`.
    prefix = root.relative_to(top).as_posix() + "/"
    starts = [name] if prefix in ("a/", "b/") else [name, f"a/{name}", f"b/{name}"]
    return None if any(start.startswith(prefix) for start in starts) else name


def roots_for(paths: Sequence[Path]) -> list[Path]:
    """Folders from which all these files can be patched: one, or on Windows one a drive."""
    roots = []
    for drive in dict.fromkeys(path.anchor for path in paths):
        common = Path(os.path.commonpath([path.parent for path in paths if path.anchor == drive]))
        roots.append(repository_top(common) or common)
    return roots
