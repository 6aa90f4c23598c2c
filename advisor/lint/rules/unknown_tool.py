"""A tool name is not one that the client has.

The client drops it silently: the agent lacks a tool that it was meant to have or, in
`disallowedTools`, keeps one that it was meant to lose. Names that begin with `mcp__` pass, and so
do the tools of older clients, such as `LS` and `MultiEdit`.

Bad:
    name: finder
    description: Finds files.
    tools: Read, Grepp

Good:
    name: finder
    description: Finds files.
    tools: Read, Grep
"""

from collections.abc import Iterator

from advisor.agents.parse import tool_names
from advisor.lint.records import Problem, Subject
from advisor.lint.tools import FORMER, bare, is_usable, listed, naming_advice

SEVERITY = "warning"


def check(subject: Subject) -> Iterator[Problem]:
    tools = subject.agent.tools or ()
    lists = {
        "tools": tools if any(map(is_usable, tools)) else (),
        "disallowedTools": tool_names(subject.agent.fields.get("disallowedTools")),
    }
    for key, names in lists.items():
        known = FORMER | {"*"}
        if unknown := [name for name in names if not is_usable(name) and bare(name) not in known]:
            message = f"The client has no tool {listed(unknown)}, and ignores that part of `{key}`."
            yield Problem(subject.line(key), message, naming_advice(unknown))
