"""A guard described from its own file."""

from collections.abc import Sequence

from advisor.gate.files import BUILT_IN, Example, GuardFile, SignalRule, as_text
from advisor.gate.passages import Place
from advisor.gate.phrases import split_phrases
from advisor.output.text import plain, short_path, wrap

EXAMPLES_SHOWN = 3

_PLACES = {
    Place.NAME: "the name",
    Place.DESCRIPTION: "the description",
    Place.INTRODUCTION: "the prompt's first sentence",
    Place.OPENING: "the prompt's opening",
    Place.BODY: "the prompt's body",
    Place.TOOLS: "the listed tools",
    Place.CALLS: "the tools it called",
}
_LIKENESS = (
    "Is worded like labelled agents of this role: weak, and clear beside a weak signal in the name"
    " or description. Where the wording is plainly harmless, a stray weak word is no signal, but"
    " limits the advice to a trial."
)
_NO_LIFTING = (
    "No flag or setting lifts this guard. If it is wrong about an agent, edit that agent's"
    " `model:` line by hand."
)


def explain_guard(guard: GuardFile, path: str) -> str:
    signals = [_describe(rule) for rule in guard.signals]
    if guard.id == "orchestrator":
        signals.insert(0, "Spawned a subagent in the logs: clear, whatever its file says.")
    if guard.id in BUILT_IN:
        signals.append(_LIKENESS)
    sections = [
        wrap(f"{guard.id}: {guard.covers.strip()}" if guard.covers else guard.id),
        *(wrap(" ".join(paragraph.split())) for paragraph in guard.why.split("\n\n")),
        _list("Signals (a clear one guards the agent, a weak one keeps its model):", signals),
        _list("Guarded, for example:", _quotes(guard.examples.match)),
        _list("Kept, for example:", _quotes(guard.examples.weak)),
        _list("Not matched, for example:", _quotes(guard.examples.no_match)),
        wrap(_NO_LIFTING) if guard.id in BUILT_IN else "",
        f"Every phrase is in {plain(short_path(path))}",
    ]
    return "\n\n".join(filter(None, sections))


def explain_protected(patterns: Sequence[str]) -> str:
    sections = [
        wrap("protected: the agents that `protect` lists under [guards] in advisor.toml."),
        wrap("They get no downgrade and no trial, whatever their files and runs say."),
        _list("Names and patterns:", patterns) or "None is listed.",
    ]
    return "\n\n".join(sections)


def _describe(rule: SignalRule) -> str:
    what = rule.means or ", ".join(split_phrases(as_text(rule.phrases))[:5])
    where = [
        f"{strength} in {', '.join(_PLACES[place] for place in places)}"
        for strength, places in (
            ("clear", rule.clear_places),
            ("weak", rule.weak_in),
            ("a hint", rule.hint_in),
        )
        if places
    ]
    if rule.weaker_in_lists:
        where.append("a step weaker as one item of a list")
    if rule.points or rule.hint_in:
        where.append("several together are stronger")
    return f"{what[0].upper()}{what[1:]}: {'; '.join(where)}."


def _quotes(examples: Sequence[str | Example]) -> list[str]:
    return [_quote(Example(e) if isinstance(e, str) else e) for e in examples[:EXAMPLES_SHOWN]]


def _quote(example: Example) -> str:
    """With every part that it has, since the signal may stand in any of them."""
    name = "" if example.name == Example("").name else f"{example.name}: "
    prompt = f' Prompt: "{example.prompt}"' if example.prompt else ""
    tools = f" Tools: {', '.join(example.tools)}" if example.tools else ""
    return f'{name}"{example.description}"{prompt}{tools}'


def _list(heading: str, items: Sequence[str]) -> str:
    lines = [wrap(item, "  - ") for item in items]
    return "\n".join([wrap(heading), *lines]) if lines else ""
