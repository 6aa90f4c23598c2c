"""A key looks like a setting, but the client ignores it.

Keys are case-sensitive, and unknown ones are dropped without a word, so a limit such as
`max_turns` or `max_cost_usd` limits nothing. Of a repeated key only the last counts. Keys that
are plainly notes, such as `author` or `category`, are left alone.

Bad:
    name: reviewer
    description: Reviews code.
    max_turns: 10

Good:
    name: reviewer
    description: Reviews code.
    maxTurns: 10
"""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from advisor.agents.keys import KEYS
from advisor.agents.records import Scope
from advisor.agents.yaml_reader import Entry
from advisor.lint.records import Problem, Subject

SEVERITY = "warning"
_SPELLINGS = {key.lower(): key for key in KEYS}
_OTHER_WORDS = {
    **dict.fromkeys(("allowedtools", "allowtools"), "tools"),
    **dict.fromkeys(("deniedtools", "denytools", "blockedtools"), "disallowedTools"),
    **dict.fromkeys(("maxsteps", "maxiterations", "turns"), "maxTurns"),
    **dict.fromkeys(("modelname", "modelid", "defaultmodel", "llm"), "model"),
    **dict.fromkeys(("reasoningeffort", "effortlevel"), "effort"),
    "permissions": "permissionMode",
}
_SETTING = re.compile(r"^max|budget|cost|timeout|temperature|thinking|^top[pk]$|tools$|model$")
_NOT_IN_PLUGINS = ("hooks", "mcpServers", "permissionMode")


def check(subject: Subject) -> Iterator[Problem]:
    header = subject.header
    counting = {entry.key: entry for entry in header.entries}
    for entry in header.entries:
        line = header.line_at(entry.start)
        if entry.key not in KEYS:
            yield from _unknown(entry, line, subject)
        elif entry is not counting[entry.key]:
            message = f"`{entry.key}` is set again on line {subject.line(entry.key)}, which wins."
            yield Problem(line, message, "Remove one of the two.")
        elif subject.agent.scope is Scope.PLUGIN and entry.key in _NOT_IN_PLUGINS:
            message = f"The client ignores `{entry.key}` in a plugin's agent."
            yield Problem(line, message, "Remove it, or ship the agent outside the plugin.")


def _unknown(entry: Entry, line: int, subject: Subject) -> Iterator[Problem]:
    word = re.sub(r"[-_ ]", "", entry.key.lower())
    message = f"The client ignores the key `{entry.key[:60]}`"
    near = get_close_matches(word, _SPELLINGS, n=1, cutoff=0.8)
    meant = _OTHER_WORDS.get(word) or (_SPELLINGS[near[0]] if near else None)
    if meant and meant not in subject.agent.fields:
        rename = (entry.start, entry.key_end, meant) if word in _SPELLINGS else None
        yield Problem(line, f"{message}; did you mean `{meant}`?", f"Write `{meant}:`.", rename)
    elif meant and (word in _SPELLINGS or word in _OTHER_WORDS):
        yield Problem(line, f"{message}; only `{meant}` counts.", "Remove it.")
    elif _SETTING.search(word):
        limit = re.search("max|budget|cost|timeout", word)
        fix = "Remove it. `maxTurns` is the one limit that an agent file can set."
        yield Problem(line, f"{message}: there is no such setting.", fix if limit else "Remove it.")
