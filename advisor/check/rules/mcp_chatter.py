"""MCP_CHATTER: MCP calls take much of a session."""

from collections.abc import Iterator

from advisor.check.hits import in_thread
from advisor.check.levels import Category
from advisor.check.records import Basis, Hit, Rule
from advisor.check.survey import Survey
from advisor.check.threads import Thread, scaled, total


def find(survey: Survey) -> Iterator[Hit]:
    limits = survey.limits
    for session in survey.sessions:
        made = sum(n for t in session.threads for tool, n in t.run.tools.items() if _is_mcp(tool))
        if made < limits.mcp_calls:
            continue
        calls = {thread: own for thread in session.threads if (own := thread.calls_of(_is_mcp))}
        costs = {thread: thread.for_calls(own) for thread, own in calls.items()}
        if session.cost:
            share, of = sum(map(total, costs.values())) / session.cost, "spend"
        else:
            share, of = made / sum(t.run.tool_calls for t in session.threads), "calls"
        if share <= limits.mcp_share:
            continue
        for thread, own in calls.items():
            idle = [call for call in own if thread.is_idle(*call)]
            evidence = (
                f"MCP calls took {share:.0%} of the session's {of}. This thread made {len(own):,}, "
                f"most often {survey.names.tool(_busiest(thread))}, and {len(idle):,} failed or "
                "repeated an earlier one."
            )
            if len(idle) > len(own) / 2:
                yield in_thread(thread, own[0][0], Basis.SHOWN, evidence, thread.for_calls(idle))
            else:
                excess = scaled(costs[thread], 1 - limits.mcp_share / share)
                yield in_thread(thread, own[0][0], Basis.LEAD, evidence, excess)


def _is_mcp(tool: str) -> bool:
    return tool.startswith("mcp__")


def _busiest(thread: Thread) -> str:
    return max(filter(_is_mcp, thread.run.tools), key=thread.run.tools.__getitem__)


RULE = Rule(
    code="MCP_CHATTER",
    category=Category.TOOLS,
    title="MCP calls take much of a session",
    signature="{mcp_calls} or more MCP calls, with the later sending of their results, take over "
    "{mcp_share:.0%} of a session's spend. If most of a thread's fail or repeat, those are at "
    "stake. Otherwise it is a lead, about the share above the threshold.",
    mechanism="Many MCP tools return one item a call, or a whole page where one field was wanted. "
    "Each call costs a turn, and each result stays in the context.",
    case="A session fetches the same three tickets from a tracker 45 times.",
    finds="That gives a medium finding, with $2.38 at stake: \"MCP calls took 87% of the session's "
    "spend. This thread made 45, most often mcp__tracker__get_ticket, and 42 failed or repeated "
    'an earlier one."',
    fix="Ask for the server's search or batch tool, with filters. Lower `MAX_MCP_OUTPUT_TOKENS` to "
    "cap large results, or give the server to a subagent with `mcpServers` in its file.",
    find=find,
)
