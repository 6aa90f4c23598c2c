"""Handing over a patch. One that was paid for must never be dropped."""

from collections.abc import Sequence
from pathlib import Path

from advisor.clinic.project import Project
from advisor.errors import AdvisorError
from advisor.output.shell import command_line
from advisor.output.streams import note
from advisor.patch.export import export_patch, patch_root
from advisor.patch.roots import label, roots_for
from advisor.patch.unified import FileEdit, file_diff


def root_that_reaches(project: Project, asked: Path | None) -> Path:
    """Settled before any call is made: the usual root if it reaches the project, else its own."""
    inside = project.root / "file"
    root = patch_root(asked)
    if label(inside, root):
        return root
    if asked:
        raise AdvisorError(
            f"`git apply` can't reach {project.root} from --patch-root {asked}. Leave the flag out."
        )
    return next(iter(roots_for([inside])))


def print_patch(
    edits: Sequence[FileEdit], root: Path | None, preamble: list[str], command: str
) -> None:
    export_patch(edits, root, preamble, command)
    if edits and (folder := patch_root(root)) != Path.cwd():
        note(f"Apply the saved patch with:\n  git -C {command_line(str(folder))} apply < FILE")


def patch_json(edits: Sequence[FileEdit], root: Path) -> dict[str, object]:
    diffs = (
        file_diff(edit, label(edit.path, root) or edit.path.relative_to(root).as_posix())
        for edit in edits
    )
    return {"patch": b"".join(diffs).decode(errors="surrogateescape"), "patchRoot": str(root)}
