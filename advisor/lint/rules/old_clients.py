"""The newest client loads the file, but older ones skip it.

Clients 2.0.76 and 2.1.150 skip a file that starts with a byte order mark. Clients 2.1.150 and
2.1.250 skip a file that has both CRLF line endings and YAML that needs repair, such as an
unquoted `: ` in the description. A teammate on one of them silently lacks the agent.
"""

from collections.abc import Iterator

from advisor.agents.repair import repair_line
from advisor.lint.records import Problem, Subject

SEVERITY = "warning"


def check(subject: Subject) -> Iterator[Problem]:
    text, faults = subject.header.text, subject.header.faults
    if text.startswith("\ufeff"):
        message = (
            "The file starts with a byte order mark, so clients up to 2.1.150 may not load it."
        )
        yield Problem(1, message, "Save it as UTF-8 without a BOM.", (0, 1, ""))
    for number in faults[1:]:
        *above, line = text.split("\n", number)[:number]
        start = sum(map(len, above)) + len(above)
        yield Problem(
            number,
            "This line is not valid YAML and ends in CRLF, so clients up to 2.1.250 may not load "
            "the file.",
            "Put the value in quotes, or save the file with LF line endings.",
            (start, start + len(line), repair_line(line)),
        )
