"""Writing the page, and never over anything of the user's but an earlier page."""

import os
from pathlib import Path

from advisor.errors import AdvisorError
from advisor.output.streams import emit_bytes

PAGE_SUFFIXES = (".html", ".htm")
# Claude Code would load a new file of these kinds, so none is created either.
FOREIGN_SUFFIXES = (".md", ".json", ".jsonl", ".record", ".toml", ".yaml", ".yml")
STANDARD_OUTPUT = Path("-")


def check_destination(path: Path) -> None:
    """Both the name that was given and the one that a link leads to must pass."""
    if path == STANDARD_OUTPUT:
        return
    real = Path(os.path.realpath(path))
    if path.is_dir():
        raise AdvisorError(f"{path} is a folder. Give -o a file, such as {path / 'report.html'}.")
    for name in (path, real):
        suffix = name.suffix.lower()
        holds_data = path.is_file() and path.stat().st_size > 0 and not _is_report(path)
        if suffix in FOREIGN_SUFFIXES or (holds_data and suffix not in PAGE_SUFFIXES):
            link = "" if name is path else f" (it leads to {real})"
            raise AdvisorError(
                f"Refusing to write {path}{link}: it could be an agent file, settings, a "
                "transcript or other work of yours. Give -o a name that ends in .html."
            )
    if not path.exists() and not real.parent.is_dir():
        raise AdvisorError(f"The folder {real.parent} does not exist. Create it, or change -o.")


def write_page(page: str, path: Path) -> None:
    """Whole or not at all. A new file takes the name, so a hard link keeps its content."""
    data = page.encode()
    if path == STANDARD_OUTPUT:
        emit_bytes(data)
    elif path.exists() and not path.is_file():
        path.write_bytes(data)
    else:
        real = Path(os.path.realpath(path))
        draft = real.with_name(f".advisor-report-{os.getpid()}")
        try:
            draft.write_bytes(data)
            draft.replace(real)
        except OSError as error:
            draft.unlink(missing_ok=True)
            raise AdvisorError(f"Can't write {path}: {error.strerror}. Change -o.") from None


def _is_report(path: Path) -> bool:
    with path.open("rb") as file:
        head = file.read(400)
    return head.startswith(b"<!doctype html>") and b'name="generator" content="advisor"' in head
