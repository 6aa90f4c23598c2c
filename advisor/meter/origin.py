"""What a transcript's place and name say, for lines that do not say it themselves."""

import os
import re

import msgspec


class Origin(msgspec.Struct, gc=False):
    slug: str
    """The name of its folder in `projects/`."""
    session: str
    agent_id: str
    modified: float
    model_calls: bool
    """It is the client's record of the calls that belong to no conversation."""
    journal: bool
    """It is a workflow's journal, which has line types of its own and no usage."""

    def is_named_for(self, cwd: str) -> bool:
        return slug_of(cwd) == self.slug


def slug_of(cwd: str) -> str:
    """The client's name for the folder of a project's transcripts."""
    return re.sub(r"[^A-Za-z0-9]", "-", cwd)


def origin_of(name: bytes, modified: float) -> Origin:
    """`name` is the file's path below `projects/`."""
    *folders, file = name.decode(errors="replace").split(os.sep)  # noqa: PTH206 (once a file)
    stem = file.partition(".jsonl")[0]
    nested = "subagents" in folders[1:]
    return Origin(
        slug=folders[0] if folders else "",
        session=folders[folders.index("subagents", 1) - 1] if nested else stem,
        agent_id=stem.removeprefix("agent-") if nested or stem.startswith("agent-") else "",
        modified=modified,
        model_calls=file.endswith(".record"),
        journal=nested and stem == "journal",
    )
