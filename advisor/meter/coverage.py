"""How much of the logs could be read, and which way that makes totals err."""

from dataclasses import dataclass, field

from advisor.output.text import count

MAX_LINE = 32 << 20
"""Bytes. A longer line is skipped and counted."""

UNLOGGED = (
    "No client logs the tokens of WebSearch's own requests, session titles, start-up probes or "
    "sessions run without a transcript, and only the newest log compaction calls. Real use is "
    "higher by those."
)


@dataclass
class Coverage:
    """Of every file in the folders. Lines count only in files written since the window began."""

    found: int = 0
    read: int = 0
    empty: int = 0
    bad_lines: int = 0
    """Lines that could not be decoded, the half-written and the overlong among them."""
    long_lines: int = 0
    unknown_lines: int = 0
    """Lines of a type that this release does not know."""
    remembered: int = 0
    """Files that are gone from disk, and count from the history."""
    rewritten: int = 0
    """Files that have lost requests to a rewrite, which count from the history."""
    unreadable_files: list[str] = field(default_factory=list)
    unreadable_folders: list[str] = field(default_factory=list)
    """Why each could not be read."""

    @property
    def complete(self) -> bool:
        """Whether nothing was skipped that may have held a request."""
        return not (self.bad_lines or self.unreadable_files or self.unreadable_folders)

    def as_json(self) -> dict[str, int]:
        names = ("found", "read", "bad_lines", "empty", "long_lines", "unknown_lines", "remembered")
        return {name: getattr(self, name) for name in names}

    def caveats(self) -> list[str]:
        said = []
        for causes, noun in (
            (self.unreadable_files, "transcript"),
            (self.unreadable_folders, "folder"),
        ):
            if causes:
                why = "; ".join(sorted(set(causes))).lower()
                said.append(
                    f"{count(len(causes), noun)} could not be read ({why}), "
                    "so totals may be too low."
                )
        if self.bad_lines:
            long = f" ({self.long_lines:,} over {MAX_LINE >> 20} MiB)" if self.long_lines else ""
            said.append(
                f"Skipped {count(self.bad_lines, 'bad line')}{long}, so totals may be too low."
            )
        if self.unknown_lines:
            said.append(
                f"Passed over {count(self.unknown_lines, 'line')} of an unknown type. If a newer "
                "client logs usage there, totals are too low."
            )
        if self.empty:
            said.append(f"Found {count(self.empty, 'empty transcript')}, which changes no total.")
        if self.remembered or self.rewritten:
            files = count(self.remembered + self.rewritten, "transcript")
            said.append(
                f"The history adds requests from {files} since deleted or rewritten. "
                "--no-history counts only what is on disk."
            )
        return said
