"""What `--anonymize` does to the sentences that other stages wrote."""

import re
from collections.abc import Iterable
from pathlib import Path

from advisor.advice.inputs import Inputs
from advisor.gate.files import BUILT_IN
from advisor.output.anonymize import Anonymizer
from advisor.prices.ids import canonical


class Veil(Anonymizer):
    """For sentences that may name a model, a tool or a path.

    A sentence that may quote a file or a setting can't be made safe, and must be left out.
    """

    def __init__(self, inputs: Inputs, enabled: bool) -> None:
        super().__init__(enabled)
        runs = inputs.logs.all_runs if enabled else ()
        models = {usage.model for run in runs for usage in run.sums}
        models |= {agent.model for agent in inputs.inventory.agents if agent.model}
        models |= {value for name, value in inputs.settings.env.items() if name.endswith("_MODEL")}
        models |= {inputs.settings.model or "", *map(canonical, models)}
        tools = {tool for run in runs for tool in run.tools}
        stand_ins = {model: self.model(model) for model in models} | {
            t: self.tool(t) for t in tools
        }
        self._stand_ins = {name: other for name, other in stand_ins.items() if name != other}
        self._private = _any_of(self._stand_ins)
        self._folders: list[Path] = [*inputs.places.claude_dirs, inputs.places.project]

    def guard(self, name: str) -> str:
        """The user's own guard files have ids of the user's choosing."""
        return name if not self.enabled or name in BUILT_IN else "custom"

    def sentence(self, text: str) -> str:
        if self._stand_ins:
            text = self._private.sub(lambda match: self._stand_ins[match[0]], text)
        return self.text(text, self._folders)


def _any_of(names: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(names, key=len, reverse=True)
    return re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, longest_first))})(?![\w-])")
