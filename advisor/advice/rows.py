"""The plan's row for an agent that has a file: heuristics first, then the gate."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from advisor.advice import levers
from advisor.advice.heuristics import Case, Proposal, propose
from advisor.advice.inputs import Inputs
from advisor.advice.records import Row, Verdict
from advisor.advice.work import classify
from advisor.agents.effective import Effective, effective_model, obstacles
from advisor.agents.records import Definition, Scope
from advisor.gate.records import Ruling
from advisor.meter.records import MAIN, Run
from advisor.output.text import count, short_path
from advisor.prices.ids import FAMILIES, canonical, family, tier
from advisor.verify.changes import compare, steps_up
from advisor.verify.effect import check_effect
from advisor.verify.moves import is_cheaper
from advisor.verify.verdict import Verdict as Checked

USUAL_SHARE = 0.2
"""An inheriting agent counts as running on the dearest family that has this share of its runs."""


def usual_model(runs: Sequence[Run]) -> str | None:
    counts = Counter(family(run.model) or canonical(run.model) for run in runs if run.model)
    usual = [name for name in FAMILIES if counts[name] >= max(1, counts.total() * USUAL_SHARE)]
    return usual[-1] if usual else next((name for name, _ in counts.most_common(1)), None)


def held_back(row: Row) -> Row | None:
    """The row of an agent that the guards do not leave free."""
    ruling = row.ruling
    if ruling.free:
        return None
    plain = replace(row, change=None, saving=None, lever=None, blocked=False)
    if ruling.guards:
        return replace(
            plain,
            verdict=Verdict.GUARDED,
            reasons=tuple(f"Guard {hit.guard}: {hit.evidence}." for hit in ruling.guards),
            would_change="No flag or setting. If you disagree, edit the file by hand.",
        )
    return replace(
        plain,
        verdict=Verdict.KEEP,
        reasons=(_doubt(ruling),),
        would_change="A definition that leaves no doubt about its role, or an edit by hand.",
    )


def _doubt(ruling: Ruling) -> str:
    if ruling.signals:
        weak = ruling.signals[0]
        return f"A weak sign of a guarded role ({weak.guard}): {weak.evidence}."
    return f"Its text can't be judged: {ruling.unjudged}."


class Adviser:
    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs

    @cached_property
    def meanings(self) -> dict[str, str]:
        """The model behind each alias, on this client and with these settings."""
        inputs = self._inputs
        return {
            alias: inputs.prices.resolve(
                inputs.settings.env.get(f"ANTHROPIC_DEFAULT_{alias.upper()}_MODEL", alias),
                inputs.version,
            )
            for alias in FAMILIES
        }

    def row(self, agent: Definition) -> Row:
        inputs = self._inputs
        runs = inputs.runs_of(agent)
        effective = effective_model(
            agent.name, agent.model, inputs.settings, inputs.version, has_file=True
        )
        ignored = check_effect(agent, inputs.runs_of(agent, True), inputs.settings, inputs.version)
        mismatch = (ignored.message, *ignored.causes) if ignored else ()
        row = Row(
            name=agent.name,
            scope=agent.scope.value,
            agent=agent,
            runs_on=effective.model or self._inherited(agent),
            verdict=Verdict.KEEP,
            reasons=(),
            ruling=inputs.gate.ruling(agent),
            runs=len(runs),
            usage=inputs.tally(runs),
            warnings=(*mismatch, *self._namesakes(agent)),
        )
        if held := held_back(row):
            return held
        case = self._case(agent, row, effective)
        proposal = self._dead_end(agent, row, effective) or propose(
            case, inputs.prices, inputs.config.advice
        )
        row = replace(
            row,
            reasons=proposal.reasons,
            warnings=(*row.warnings, *_failing_now(agent, case)),
            would_change=proposal.would_change,
            measures=proposal.measures,
            measured_for=proposal.measured_for,
        )
        editable = agent.scope in (Scope.PROJECT, Scope.USER)
        if proposal.target is None:
            dear = editable and (tier(row.runs_on or "") or 0) > 0
            return replace(row, lever=levers.effort_lever(agent) if dear else None)
        if not editable:
            return _foreign(agent, row, proposal.target, proposal)
        return self._moved(agent, row, proposal.target, proposal, sure=not ignored)

    def _moved(
        self, agent: Definition, row: Row, target: str, proposal: Proposal, sure: bool
    ) -> Row:
        inputs = self._inputs
        change = inputs.gate.approve(agent, target, " ".join(proposal.reasons))
        blocked = obstacles(target, inputs.settings, inputs.version)
        warnings = [*row.warnings, *blocked]
        if stray := row.ruling.stray:
            warnings.append(
                f"Its {stray[0].evidence}, read as harmless in its context. If it has "
                f"a guarded role after all ({stray[0].guard}), add it to `protect` in advisor.toml."
            )
        if chosen := sum(bool(run.call_model) for run in inputs.runs_of(agent)):
            warnings.append(
                f"In {count(chosen, 'run')} the call chose the model, which beats the file. An "
                "edit has no effect on those, and the saving leaves them out."
            )
        if sessions := inputs.sessions_as(agent):
            warnings.append(
                f"An edit also moves sessions started with `claude --agent {agent.name}` "
                f"({len(sessions):,} in the window), whose cost the saving leaves out."
            )
        return replace(
            row,
            verdict=Verdict.DOWNGRADE if proposal.confident and sure else Verdict.TRIAL,
            change=change,
            saving=proposal.saving,
            warnings=tuple(dict.fromkeys(warnings)),
            blocked=bool(blocked),
        )

    def _dead_end(self, agent: Definition, row: Row, effective: Effective) -> Proposal | None:
        """Why no edit to this file could help, whatever the work."""
        runs = self._inputs.runs_of(agent)
        if any(s.ambiguous and s.by is agent for s in self._inputs.inventory.shadowed):
            reason = "Two files have this name, so an edit to one may have no effect."
            return Proposal(None, (reason,), "Renaming or removing one of the two files.")
        if "haiku" in (family(row.runs_on or ""), family(agent.model or "")):
            by = "" if family(agent.model or "") == "haiku" else f", set by {_source(effective)}"
            return Proposal(None, (f"Already on the cheapest model{by}.",), "Nothing is cheaper.")
        if row.runs_on and family(row.runs_on) is None:
            reason = f"It is on {row.runs_on}, which advisor can't rank against Claude's models."
            return Proposal(None, (reason,), "A Claude alias or model id.")
        if runs and all(run.call_model for run in runs):
            reason = (
                "In every run the call chose the model, which beats the file, so an edit has no "
                "effect. Change the skill or prompt that calls it."
            )
            return Proposal(None, (reason,), "Runs in which the file decides the model.")
        return None

    def _case(self, agent: Definition, row: Row, effective: Effective) -> Case:
        inputs = self._inputs
        runs, all_runs = inputs.runs_of(agent), inputs.runs_of(agent, True)
        # Where something overrides the file, a target must still be below what the file says.
        known = [name for model in (row.runs_on, agent.model) if (name := family(model or ""))]
        current = min(known, key=FAMILIES.index, default=None)
        # An agent that was moved up from a model on which it did badly has failed there too.
        left = [step.way_down for step in steps_up(all_runs, inputs.prices)]
        failed = [
            change
            for change in left
            if is_cheaper(change.after, current or FAMILIES[-1])
            and change.verdict is Checked.REVERT
        ]
        return Case(
            work=classify(agent),
            current=current,
            runs=runs,
            all_runs=all_runs,
            following=frozenset(
                run.id for run in runs if effective.model is None and self._follows(run)
            ),
            changes=[*compare(all_runs, inputs.prices), *failed],
            meanings=self.meanings,
            stray_words=bool(row.ruling.stray),
        )

    def _inherited(self, agent: Definition) -> str | None:
        runs = self._inputs.runs_of(agent) or self._inputs.runs_of(agent, True)
        return usual_model([run for run in runs if self._follows(run)]) or self._session_model

    def _follows(self, run: Run) -> bool:
        """It ran on its caller's model, and not on one that a call or a trial chose."""
        callers = self._models.get(run.parent or "", run.model)
        return not run.call_model and family(callers) == family(run.model)

    @cached_property
    def _models(self) -> dict[str, str]:
        return {run.id: run.model for run in self._inputs.logs.all_runs}

    @cached_property
    def _session_model(self) -> str | None:
        sessions = [run for run in self._inputs.logs.runs if run.agent == MAIN]
        return family(self._inputs.settings.model or "") or usual_model(sessions)

    def _namesakes(self, agent: Definition) -> list[str]:
        return [
            f"{short_path(loser.agent.path)} has the same name, and which one loads depends on "
            "the client."
            if loser.ambiguous
            else f"It shadows {short_path(loser.agent.path)}; an edit to that has no effect here."
            for loser in self._inputs.inventory.shadowed
            if loser.by is agent
        ]


def _failing_now(agent: Definition, case: Case) -> list[str]:
    return [
        f"Its move to {agent.model} failed; `advisor verify` has the way back. {change.reason}"
        for change in case.changes
        if family(change.after) == family(agent.model or "") and change.verdict is Checked.REVERT
    ][:1]


def _source(effective: Effective) -> str:
    return effective.source if effective.model else "the sessions that it inherits from"


def _foreign(agent: Definition, row: Row, target: str, proposal: Proposal) -> Row:
    reasons = [f"A {agent.scope} agent, so its file is not yours to patch.", *proposal.reasons]
    if proposal.saving:
        reasons.append(f"On {target} it would save {proposal.saving.words()}.")
    return replace(
        row,
        reasons=tuple(reasons),
        lever=levers.foreign_lever(agent, target),
        would_change="A copy of the file in your own agents folder.",
    )
