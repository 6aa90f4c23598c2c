"""Two files in one scope have the same name.

An agent is known by its `name`, not by its file or subfolder. One of the two files wins silently,
and which one differs between client versions. A project's agent may share a name with a user's:
that is how one overrides the other.
"""

from collections.abc import Iterator

from advisor.lint.records import Problem, Subject
from advisor.output.text import short_path

SEVERITY = "error"


def check(subject: Subject) -> Iterator[Problem]:
    if twins := subject.twins:
        more = f" and {len(twins) - 1} more" if twins[1:] else ""
        yield Problem(
            subject.line("name"),
            f"`{subject.agent.name}` is also the name in {short_path(twins[0])}{more}, "
            "and only one of them loads.",
            "Give one of them another `name`, or remove it.",
        )
