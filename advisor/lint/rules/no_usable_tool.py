"""The agent is left without a single tool.

If no name in `tools` is one that the client has, it refuses to start the agent. Names are
case-sensitive. A blank `tools:` gives no tools at all; it is leaving the key out that gives every
tool. For an agent that should have none, write `tools: []`.

Bad:
    name: finder
    description: Finds files.
    tools: read, grep

Good:
    name: finder
    description: Finds files.
    tools: Read, Grep
"""

from collections.abc import Iterator

from advisor.agents.parse import tool_names
from advisor.lint.records import Problem, Subject
from advisor.lint.tools import bare, is_usable, listed, naming_advice

SEVERITY = "error"


def check(subject: Subject) -> Iterator[Problem]:
    agent, line = subject.agent, subject.line("tools")
    if agent.tools is None or agent.fields.get("tools") == []:
        return
    tools = list(agent.tools)
    usable = list(filter(is_usable, tools))
    denied = tool_names(agent.fields.get("disallowedTools"))
    if not tools:
        message = "`tools` is empty or not a list of names, so the agent gets no tools."
        yield Problem(line, message, "List them, remove the key for all, or write `[]` for none.")
    elif not usable:
        message = f"No tool in `tools` exists ({listed(tools)}), so the agent refuses to start."
        yield Problem(line, message, naming_advice(tools))
    elif all(bare(tool) in denied for tool in usable):
        message = "`disallowedTools` removes every tool in `tools`, so the agent gets none."
        yield Problem(line, message, "Take the tools that it needs out of `disallowedTools`.")
