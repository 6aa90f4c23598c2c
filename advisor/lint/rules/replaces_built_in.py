"""The file replaces a built-in agent and drops its tool limits.

A file with a built-in's name replaces the whole definition. `Explore` and `Plan` can't edit
files, but a replacement without `tools` can, and Claude still calls it as if it only read.

Bad:
    name: Explore
    description: Searches the codebase.

Good:
    name: Explore
    description: Searches the codebase.
    disallowedTools: Edit, Write, NotebookEdit
"""

from collections.abc import Iterator

from advisor.agents.parse import tool_names
from advisor.agents.records import Scope
from advisor.lint.records import Problem, Subject

SEVERITY = "warning"
_READ_ONLY = ("Edit", "Write", "NotebookEdit")
_LACKS = {
    "Explore": _READ_ONLY,
    "Plan": _READ_ONLY,
    "claude-code-guide": _READ_ONLY,
    "statusline-setup": ("Bash", "Write"),
}


def check(subject: Subject) -> Iterator[Problem]:
    agent = subject.agent
    if agent.tools is not None or agent.scope is Scope.PLUGIN:
        return
    denied = tool_names(agent.fields.get("disallowedTools"))
    gained = [tool for tool in _LACKS.get(agent.name, ()) if tool not in denied]
    if set(gained) - {"NotebookEdit"}:
        yield Problem(
            subject.line("name"),
            f"This file replaces the built-in `{agent.name}` and drops its tool limits.",
            f"List its `tools`, or add `disallowedTools: {', '.join(gained)}`.",
        )
