"""Stand-ins for the names that say what somebody works on."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path

from advisor.agents.records import BUILT_IN_AGENTS
from advisor.meter.records import MAIN, UNKNOWN, WARMUP
from advisor.output.text import short_path
from advisor.prices.ids import canonical

_PUBLIC_AGENTS = {*BUILT_IN_AGENTS, "fork", MAIN, WARMUP, UNKNOWN}
# The client's own tools, and labels such as `(no tool)`. MCP tools name a server.
_PUBLIC_TOOL = re.compile(r"[A-Z][A-Za-z]*|\(.*\)")
_PUBLIC_MODEL = re.compile(r"claude(-[a-z]+)?(-\d+)+|haiku|sonnet|opus|fable|inherit")
_PATH = r"(?<![\w/.:-])(?:~?/|[A-Za-z]:\\)"
_REST_OF_PATH = r"(?:[^\s`'\"]*[^\s`'\".,;:)])"


class Anonymizer:
    """A name has the same stand-in in every run and on every machine.

    When it is not `enabled`, everything comes back as it is, so callers need no branch.
    """

    def __init__(self, enabled: bool = True) -> None:
        self.enabled = enabled

    def agent(self, name: str) -> str:
        return name if name in _PUBLIC_AGENTS else self._stand_in("agent", name)

    def project(self, path: Path | str) -> str:
        return self._stand_in("project", str(path))

    def path(self, path: Path | str) -> str:
        return self._stand_in("path", str(path))

    def tool(self, name: str) -> str:
        return name if _PUBLIC_TOOL.fullmatch(name) else self._stand_in("tool", name)

    def model(self, model: str) -> str:
        """An ARN or a gateway's own name for a model can hold an account or a company."""
        if not self.enabled:
            return model
        name = canonical(model)
        return name if _PUBLIC_MODEL.fullmatch(name) else self._stand_in("model", name)

    def text(self, message: str, folders: Iterable[Path] = (), models: Iterable[str] = ()) -> str:
        """A message without its paths and these models.

        Give the `folders` that it may name, since a path with a space has no visible end.
        """
        if not self.enabled:
            return message
        for model in sorted(set(models), key=len, reverse=True):
            message = re.sub(rf"(?<![\w-]){re.escape(model)}(?![\w-])", self.model(model), message)
        spellings = {spell(folder) for folder in folders for spell in (str, short_path)}
        known = [
            rf"(?<!\w){re.escape(folder)}(?:[/\\]{_REST_OF_PATH}|(?!\w))"
            for folder in sorted(spellings, key=len, reverse=True)
        ]
        pattern = "|".join([*known, _PATH + _REST_OF_PATH])
        return re.sub(pattern, lambda match: self.path(match[0]), message)

    def _stand_in(self, kind: str, name: str) -> str:
        if not self.enabled or not name:
            return name
        digest = hashlib.sha256(f"{kind}:{name}".encode(errors="backslashreplace")).hexdigest()
        return f"{kind}-{digest[:8]}"
