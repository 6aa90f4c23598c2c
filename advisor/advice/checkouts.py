"""The same folder in each of a repository's git worktrees."""

import os
import re
from contextlib import suppress
from pathlib import Path

_CLIENT_WORKTREE = re.compile(r"[/\\]\.claude[/\\]worktrees[/\\][^/\\]+")


def without_client_worktree(folder: str) -> str:
    """Claude Code makes worktrees in `.claude/worktrees/NAME`, and they are often gone by now."""
    return _CLIENT_WORKTREE.sub("", folder)


def counterparts(folder: Path) -> set[Path]:
    """`folder`, and its place in the repository's other checkouts."""
    top = next((p for p in (folder, *folder.parents) if os.path.lexists(p / ".git")), None)
    if top is None:
        return {folder}
    return {checkout / folder.relative_to(top) for checkout in _checkouts(top)}


def _checkouts(top: Path) -> set[Path]:
    checkouts = {top}
    with suppress(OSError):  # a checkout whose repository has moved is alone
        common = top / ".git"
        if common.is_file():
            common = _follow(_follow(common) / "commondir")
        if common.name == ".git":
            checkouts.add(common.parent)
        checkouts.update(_follow(link).parent for link in common.glob("worktrees/*/gitdir"))
    return checkouts


def _follow(pointer: Path) -> Path:
    """The path that one of git's pointer files holds."""
    target = os.fsdecode(pointer.read_bytes()).strip().removeprefix("gitdir: ")
    return (pointer.parent / target).resolve()
