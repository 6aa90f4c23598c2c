"""Which cheaper model an agent could move to. This only proposes: the gate decides."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from advisor.advice.profile import Measure, Profile, measure, own_usage, profile
from advisor.advice.saving import Saving, is_above, reprice
from advisor.advice.work import Work
from advisor.config.advice import AdviceConfig
from advisor.meter.records import Run
from advisor.meter.sums import add_up
from advisor.output.text import count, dollars, tokens
from advisor.prices.ids import FAMILIES, family, tier
from advisor.prices.table import PriceTable
from advisor.verify.changes import Change
from advisor.verify.verdict import Verdict as Checked

TARGETS = {"light": ("haiku", "sonnet"), "standard": ("sonnet",)}
"""For each level of work, the models to consider, cheapest first."""
ERROR_PRONE = 2
"""Past so many times `max_tool_errors`, no trial makes haiku safe: both sides were failing."""
CONTEXT_HEADROOM = 0.9
"""The share of a context window that a prompt may fill; the answer needs the rest."""


@dataclass(frozen=True)
class Case:
    """What is known about one agent that is not on the cheapest model."""

    work: Work
    current: str | None
    """The family that it runs on; None where it inherits a model that no log or setting shows."""
    runs: Sequence[Run]
    """Those in the window."""
    all_runs: Sequence[Run]
    following: frozenset[str]
    """Ids of the runs that were on their caller's model because the agent inherits it."""
    changes: Sequence[Change]
    meanings: Mapping[str, str]
    """The model id behind each alias."""
    stray_words: bool = False
    """Its definition has words of a guard's list, which were read as harmless."""


@dataclass(frozen=True)
class Proposal:
    target: str | None
    """None: keep the model."""
    reasons: tuple[str, ...]
    would_change: str
    """What it would take for another verdict."""
    confident: bool = False
    saving: Saving | None = None
    measures: tuple[Measure, ...] = ()
    measured_for: str | None = None


def propose(case: Case, prices: PriceTable, limits: AdviceConfig) -> Proposal:
    level = case.work.level
    if level == "unknown":
        return Proposal(
            None,
            ("Nothing in its definition shows how demanding the work is.",),
            "A description that says what the agent does.",
        )
    nature = f"{level.capitalize()} work: {case.work.evidence}."
    if level == "deep":
        return Proposal(
            None, (nature,), "A definition of lighter work. Short runs never outweigh this one."
        )
    cheaper = [target for target in TARGETS[level] if is_above(case.current, target)]
    if not cheaper:
        return Proposal(
            None,
            (f"Already on {case.current}, which suits it.", nature),
            "A definition of light work, such as search, formatting or running a command.",
        )
    refusals: list[str] = []
    for target in cheaper:
        proposal = _consider(case, target, prices, limits)
        if proposal.target:
            return replace(proposal, reasons=(nature, *proposal.reasons, *refusals))
        refusals += proposal.reasons
    return replace(proposal, reasons=(*dict.fromkeys(refusals), nature))


def _consider(case: Case, target: str, prices: PriceTable, limits: AdviceConfig) -> Proposal:
    if refusal := _failed_before(case, target) or _does_not_fit(case, target, prices):
        return refusal
    in_window = [run for run in case.runs if is_above(run.model, target)]
    seen = profile(in_window or [run for run in case.all_runs if is_above(run.model, target)])
    measures = tuple(measure(seen, target, limits)) if seen else ()
    missed = [each for each in measures if not each.passed]
    saving, priced = _saving(case, target, prices)

    def refuse(reason: str, would_change: str) -> Proposal:
        return Proposal(None, (reason,), would_change, measures=measures, measured_for=target)

    held = _held(case, target)
    if barred := [each.shortfall() for each in missed if each.rules_out]:
        despite = ", although a trial there showed no regression" if held else ""
        return refuse(
            f"Not {target}{despite}: {'; '.join(barred)}.", "Runs within the thresholds above."
        )
    there = None if held else profile([r for r in case.all_runs if family(r.model) == target])
    trouble = _trouble(there, seen, target, limits) if there else None
    if there and trouble and there.unfinished >= max(limits.min_runs, there.runs / 2):
        return refuse(f"Not {target}: {trouble}.", f"Runs on {target} that finish.")
    if saving and saving.high <= 0:
        return refuse(
            f"On {target} these runs would have cost no less.", f"Runs that cost less on {target}."
        )
    well_measured = len(in_window) >= limits.min_runs
    if saving and well_measured and not saving.understated and saving.high < limits.min_saving:
        return refuse(
            f"Saving too small: at most {dollars(saving.high)} on {target}.",
            f"A saving of {dollars(limits.min_saving)} in the window (min_saving).",
        )

    doubts = [each.shortfall() for each in missed]
    if saving and saving.low <= 0:
        doubts.append("extra turns could erase the saving")
    doubts += [trouble] if trouble else []
    if case.work.inferred:
        doubts.append("no phrase settles that its work is light")
    if target == "haiku" and seen and seen.error_rate > ERROR_PRONE * limits.max_tool_errors:
        held = None
    reasons = [*_evidence(case, seen, bool(in_window)), *priced]
    if held:
        reasons.append(
            f"It held on {target} over {count(held.runs_after, 'run')}: cheaper, and no regression "
            "seen (`advisor verify`)."
        )
        doubts = []
    if case.stray_words:
        doubts.append("its definition has a word that guarded agents use too")
    if doubts:
        reasons.append(f"Not yet safe: {'; '.join(doubts)}.")
    confident = bool(held or saving) and not doubts
    would_change = _would_change(case, confident)
    return Proposal(target, tuple(reasons), would_change, confident, saving, measures, target)


def _would_change(case: Case, confident: bool) -> str:
    if confident:
        return "A guard, runs outside the thresholds above, or `revert` from `advisor verify`."
    if case.stray_words:
        return "A definition without the word that guarded agents use too."
    if case.work.inferred:
        return (
            "A description that names light work, or a trial that `advisor verify` finds has held."
        )
    return "Enough runs within the thresholds, or a trial that `advisor verify` finds has held."


def _trouble(there: Profile, here: Profile | None, target: str, limits: AdviceConfig) -> str | None:
    """What the runs on the target itself show, where they are too few for `verify` to judge."""
    errors = max(limits.max_tool_errors, here.error_rate if here else 0)
    unfinished = max(limits.max_unfinished, here.unfinished / here.runs if here else 0)
    if there.error_rate <= errors and there.unfinished / there.runs <= unfinished:
        return None
    return (
        f"{count(there.runs, 'run')} on {target} had {there.error_rate:.0%} tool errors, with "
        f"{there.unfinished:,} unfinished"
    )


def _failed_before(case: Case, target: str) -> Proposal | None:
    """What failed on one model is not tried on a weaker one either."""
    for change in case.changes:
        tried = tier(change.after)
        if tried is None or tried < FAMILIES.index(target):
            continue
        if change.verdict is Checked.REVERT:
            return Proposal(
                None,
                (f"A move to {FAMILIES[tried]} failed before. {change.reason}",),
                "Later runs that turn the verdict of `advisor verify`.",
            )
    return None


def _held(case: Case, target: str) -> Change | None:
    for change in case.changes:
        if family(change.after) == target and change.verdict is Checked.KEEP:
            return change
    return None


def _does_not_fit(case: Case, target: str, prices: PriceTable) -> Proposal | None:
    model = case.meanings[target]
    row = prices.row(model)
    if row is None or row.context is None:
        return None
    peak = 0.0
    for usage in add_up(own_usage(case.all_runs)):
        own = prices.row(usage.model)
        peak = max(peak, usage.peak_prompt * max(row.growth_from(own) if own else 1, 1))
    if peak <= row.context * CONTEXT_HEADROOM:
        return None
    return Proposal(
        None,
        (
            f"Context too large for {target}: a request of {tokens(peak)} tokens, and {model} "
            f"holds {tokens(row.context)}.",
        ),
        f"Smaller requests, or a client whose `{target}` has a larger context window.",
    )


def _saving(case: Case, target: str, prices: PriceTable) -> tuple[Saving | None, list[str]]:
    """The saving on the runs that an edit would have moved, with what to know about it."""
    own = [run for run in case.runs if not run.call_model]
    lowered = [run for run in own if is_above(run.model, target)]
    lifted = [
        run
        for run in own
        if run.id in case.following
        and not is_above(run.model, target)
        and family(run.model) != target
    ]
    if not lowered:
        return None, []
    saving = reprice(own_usage([*lowered, *lifted]), target, case.meanings[target], prices)
    if saving is None:
        return None, ["The saving is unknown, because one of the two models has no price."]
    if not lifted:
        return saving, []
    return saving, [
        f"The saving is net of {count(len(lifted), 'run')} in cheaper sessions, which a fixed "
        f"model would lift to {target}."
    ]


def _evidence(case: Case, seen: Profile | None, in_window: bool) -> list[str]:
    if seen is None:
        on = f" on {case.current}" if case.all_runs and case.current else ""
        return [f"No runs{on} to learn from, so the saving is unknown."]
    if in_window:
        return [seen.summary()]
    return [f"The saving is unknown. Outside the window, {seen.summary()}"]
