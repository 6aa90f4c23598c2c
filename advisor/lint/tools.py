"""The names that a `tools` list can hold."""

from advisor.errors import did_you_mean

CURRENT = frozenset(
    """
    Agent Artifact AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode
    EnterWorktree ExitPlanMode ExitWorktree Glob Grep KillBash KillShell LSP ListAgents
    ListMcpResourcesTool Monitor NotebookEdit PowerShell PushNotification Read ReadMcpResourceTool
    RemoteTrigger ReportFindings ScheduleWakeup SendMessage SendUserFile Skill Task TaskCreate
    TaskGet TaskList TaskStop TaskUpdate TodoWrite ToolSearch WebFetch WebSearch Workflow Write
    """.split()  # noqa: SIM905
)
FORMER = frozenset(
    """
    BashOutput LS MultiEdit NotebookRead SlashCommand TaskOutput TeamCreate TeamDelete TodoRead
    """.split()  # noqa: SIM905
)
"""Older clients had these. Newer ones pass over them, which does no harm beside other tools."""


def bare(tool: str) -> str:
    """`Bash` for `Bash(git diff:*)`."""
    return tool.partition("(")[0]


def is_usable(tool: str) -> bool:
    return bare(tool) in CURRENT or tool.startswith("mcp__")


def listed(tools: list[str]) -> str:
    more = f" and {len(tools) - 3} more" if len(tools) > 3 else ""
    return ", ".join(f"`{tool[:60]}`" for tool in tools[:3]) + more


def naming_advice(tools: list[str]) -> str:
    hint = next(filter(None, (did_you_mean(bare(tool), CURRENT) for tool in tools[:3])), "")
    return f"Use the client's own names, or `mcp__SERVER__TOOL` for an MCP tool.{hint}"
