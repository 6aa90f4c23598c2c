"""The guards: who must stay on their model, by what their file says and by what they did."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from advisor.agents.records import Definition, Scope
from advisor.config.guards import GuardsConfig
from advisor.errors import AdvisorError, did_you_mean
from advisor.gate.files import BUILT_IN, PROTECTED, Example, GuardFile, read_guard_files
from advisor.gate.language import why_unreadable
from advisor.gate.passages import Passage, Place, line_of, name_passages, passages
from advisor.gate.reading import Hit, Reader, Strength
from advisor.gate.records import Ruling, Signal
from advisor.gate.wording import Weighed, weigh
from advisor.meter.records import Run
from advisor.output.text import count

SPAWNING_TOOLS = ("Agent", "Task")
SIGNALS_SHOWN = 6
"""For each guard. More would add nothing to a verdict or its explanation."""


class Guards:
    def __init__(self, files: Mapping[str, GuardFile], protect: Sequence[str] = ()) -> None:
        self._files = files
        self._protect = protect
        self._reader = Reader(files)

    @property
    def ids(self) -> tuple[str, ...]:
        own = (PROTECTED,) if self._protect else ()
        return (*(guard.id for guard in self._files.values()), *own)

    def judge(self, definition: Definition, runs: Sequence[Run] = ()) -> Ruling:
        """`runs` are the agent's own, with the sessions that ran as `claude --agent NAME`."""
        text = passages(definition)
        hits, unjudged = list(self._hits(text)), why_unreadable(text)
        weighed = Weighed(hits) if unjudged else weigh(definition, hits, self._reader)
        signals = [
            *protection(self._protect, definition.name, definition.key_lines.get("name")),
            *self._behaviour(runs),
            *_named_workers(definition),
            *(_signal(hit, definition) for hit in weighed.hits),
            *filter(None, [weighed.resemblance]),
        ]
        stray = tuple(dict.fromkeys(_signal(hit, definition) for hit in weighed.stray))
        return _ruling([*signals, *stray], unjudged) if signals else Ruling((), unjudged, stray)

    def first_guard(self, definition: Definition) -> Signal | None:
        """A clear signal wherever `judge` has one, mostly found without reading the whole prompt.

        Unless some rule is clear there, the rest of a prompt can only bear out an earlier signal.
        """
        head = [p for p in passages(definition) if p.place in self._reader.deciding_places]
        hit = next(self._hits(head), None)
        if hit and (hit.strength is not Strength.CLEAR or hit.beside):
            return next(iter(self.judge(definition).guards), None)
        declared = (
            *protection(self._protect, definition.name, definition.key_lines.get("name")),
            *_named_workers(definition),
        )
        return next(iter(declared), _signal(hit, definition) if hit else None)

    def judge_name(self, name: str, runs: Sequence[Run] = ()) -> Ruling:
        """For an agent whose file is not at hand."""
        named = (_signal(hit, None) for hit in self._hits(name_passages(name)))
        return _ruling(
            [*protection(self._protect, name, None), *self._behaviour(runs), *named], None
        )

    def explain(self, guard_id: str) -> str:
        """Why the guard exists and what fires it, wrapped for the terminal."""
        from advisor.gate.explain import explain_guard, explain_protected

        if guard_id == PROTECTED:
            return explain_protected(self._protect)
        for path, guard in self._files.items():
            if guard.id == guard_id:
                return explain_guard(guard, path)
        hint = did_you_mean(guard_id, self.ids) or f" The guards are {', '.join(self.ids)}."
        raise AdvisorError(f"There is no guard `{guard_id}`.{hint}")

    def failed_examples(self, guard: GuardFile) -> Iterator[str]:
        """Each example of a guard file that does not come out as the file says, in words."""
        outcomes = ("gives no signal", "gives only a weak signal", "gives a clear signal")
        for key, wanted in (
            ("match", Strength.CLEAR),
            ("weak", Strength.WEAK),
            ("no_match", Strength.NOTHING),
        ):
            for example in getattr(guard.examples, key):
                definition = as_definition(example)
                own = [s for s in self.judge(definition).signals if s.guard == guard.id]
                got = max((1 + signal.clear for signal in own), default=0)
                if got != wanted:
                    words = f" ({own[0].evidence})" if own else ""
                    yield f'the `{key}` example "{definition.description}" {outcomes[got]}{words}'

    def _hits(self, text: Sequence[Passage]) -> Iterator[Hit]:
        shown: Counter[str] = Counter()
        for hit in self._reader.hits(text):
            shown[hit.guard] += 1
            if shown[hit.guard] <= SIGNALS_SHOWN:
                yield hit

    def _behaviour(self, runs: Sequence[Run]) -> Iterator[Signal]:
        if spawning := [run for run in runs if _spawns(run)]:
            yield Signal("orchestrator", True, _spawning_evidence(spawning, len(runs)))
        tools = sorted({tool for run in runs for tool, calls in run.tools.items() if calls})
        called = [passage for tool in tools for passage in name_passages(tool, Place.CALLS)]
        for hit in self._hits(called):
            yield _signal(hit, None)


def protection(patterns: Sequence[str], name: str, line: int | None = None) -> Iterator[Signal]:
    """A plugin's agent answers to its own name as well as to `plugin:name`."""
    names = {name.casefold(), name.casefold().rpartition(":")[2]}
    for pattern in patterns:
        wanted = pattern.strip().casefold()
        if any(own == wanted or fnmatchcase(own, wanted) for own in names):
            yield Signal(PROTECTED, True, f'advisor.toml protects "{pattern}"', line)
            return


def load_guards(config: GuardsConfig) -> Guards:
    """The four built-in guards with the user's additions, whose examples must hold."""
    files = read_guard_files(config.files)
    guards = Guards(files, config.protect)
    for path, guard in files.items():
        if guard.id not in BUILT_IN and (failure := next(guards.failed_examples(guard), None)):
            raise AdvisorError(f"Guard file {path}: {failure}. Mend the signals or the example.")
    return guards


def as_definition(example: str | Example) -> Definition:
    if isinstance(example, str):
        example = Example(example)
    return Definition(
        name=example.name,
        description=example.description,
        prompt=example.prompt,
        model=None,
        tools=example.tools,
        fields={},
        key_lines={},
        prompt_line=1,
        source=b"",
        path=Path(),
        scope=Scope.USER,
    )


def _ruling(signals: Sequence[Signal], unjudged: str | None) -> Ruling:
    return Ruling(tuple(sorted(dict.fromkeys(signals), key=lambda s: not s.clear)), unjudged)


def _spawns(run: Run) -> bool:
    return bool(run.spawned) or any(map(run.tools.get, SPAWNING_TOOLS))


def _spawning_evidence(spawning: Sequence[Run], total: int) -> str:
    children = sorted({child for run in spawning for child in run.spawned})
    named = f" ({', '.join(children[:3])}{', ...' if children[3:] else ''})" if children else ""
    session = ", run as `claude --agent`" if all(run.acting_as for run in spawning) else ""
    return f"spawned subagents{named} in {len(spawning):,} of {count(total, 'run')}{session}"


def _named_workers(definition: Definition) -> Iterator[Signal]:
    """Many files list the Agent tool and never use it. `Agent(a, b)` is written on purpose."""
    for tool in definition.tools or ():
        if tool.partition("(")[0] in SPAWNING_TOOLS and "(" in tool:
            evidence = f"tools name the agents that it may start: {tool}"
            yield Signal("orchestrator", True, evidence, definition.key_lines.get("tools"))
            return


def _signal(hit: Hit, definition: Definition | None) -> Signal:
    passage = hit.passage
    match passage.place:
        case Place.CALLS:
            evidence = f"called {passage.label}"
        case Place.TOOLS:
            evidence = f"tools include {passage.label}"
        case place:
            evidence = f'{place.part} says "{hit.quote}"'
    if hit.beside:
        evidence += ", along with " + " and ".join(f'"{quote}"' for quote in hit.beside)
    line = line_of(definition, passage, hit.first, hit.last) if definition else None
    return Signal(hit.guard, hit.strength is Strength.CLEAR, evidence, line)
