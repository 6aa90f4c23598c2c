"""Approved model changes as a patch."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from advisor.errors import NothingToExport
from advisor.gate.approval import Approved
from advisor.output.streams import note
from advisor.output.text import short_path
from advisor.patch import roots
from advisor.patch.export import export_patch, patch_root
from advisor.patch.splice import with_model
from advisor.patch.unified import FileEdit, file_diff


def export_models(changes: Sequence[Approved], root: Path | None, command: str) -> None:
    """Print the patch that sets each agent's `model:`, with the reasons above it."""
    root = patch_root(root)
    edits, reasons, failed = [], [], []
    for change in changes:
        agent, edit = change.agent, _edit(change)
        if edit is None:
            failed.append(
                f"Left out {short_path(agent.path)}: its model can't be set without changing more "
                f"than that. Write `model: {change.target}` by hand."
            )
            continue
        edits.append(edit)
        if edit.before != edit.after and roots.label(Path(os.path.realpath(agent.path)), root):
            was = agent.model or "no model"
            reasons.append(f"{agent.name}: {was} -> {change.target}. {change.reason}")
    if failed and not edits:
        raise NothingToExport("\n".join(failed))
    for message in failed:
        note(message)
    export_patch(edits, root, reasons, command)


def model_diff(changes: Sequence[Approved], label: Callable[[Path], str]) -> str:
    """The same diff as text to show, with each file under the name that `label` gives it."""
    edits = [edit for edit in map(_edit, changes) if edit and edit.before != edit.after]
    return b"".join(file_diff(edit, label(edit.path)) for edit in edits).decode(errors="replace")


def _edit(change: Approved) -> FileEdit | None:
    if not isinstance(change, Approved):
        raise TypeError("only a change that the gate approved can be exported")
    after = with_model(change.agent.source, change.target)
    return None if after is None else FileEdit(change.agent.path, change.agent.source, after)
