"""An explanation in each format."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from advisor.output.streams import emit, emit_json


@dataclass(frozen=True)
class Explanation:
    kind: str
    """`agent`, `guard`, `rule` or `session`."""
    name: str
    text: str
    markdown: str | None = None
    details: Mapping[str, object] = field(default_factory=dict)
    sequel: Callable[[], None] | None = None
    """Prints more, once the text is out."""


def show(explanations: Sequence[Explanation], form: str) -> None:
    """One word can name two things, such as an agent called like a guard. JSON gives the first."""
    if form == "json":
        first = explanations[0]
        emit_json({"kind": first.kind, "name": first.name, "text": first.text, **first.details})
        return
    for number, each in enumerate(explanations):
        indented = "\n".join(f"    {line}".rstrip() for line in each.text.split("\n"))
        emit("\n" * bool(number) + (each.markdown or indented if form == "md" else each.text))
        if each.sequel:
            emit("")
            each.sequel()
