"""The patch that undoes the changes that failed."""

from pathlib import Path

from advisor.output.streams import note
from advisor.output.text import plain
from advisor.patch.models import export_models
from advisor.verify.changes import Change
from advisor.verify.review import Review
from advisor.verify.verdict import Verdict


def export_returns(review: Review, root: Path | None, command: str) -> None:
    """Print it, and say on standard error what to do about each failure that it can't undo."""
    for entry in review.entries:
        change = entry.change
        if isinstance(change, Change) and change.verdict is Verdict.REVERT and not entry.command:
            note(plain(f"{change.agent}: {entry.next_step}"))
    if review.older:
        note(f"Changes with no run in this window ({review.window}) are left out. Add --all.")
    export_models(review.returns, root, command)
