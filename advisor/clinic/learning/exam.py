"""The tests that a model's rule must pass to be promoted."""

from collections.abc import Sequence

import msgspec

from advisor.clinic import rules
from advisor.clinic.analyzers.learned import matches_in
from advisor.clinic.analyzers.workspace import Workspace
from advisor.clinic.fixes.bench import Bench, Change
from advisor.clinic.fixes.cheats import cheat
from advisor.clinic.learning.classes import Recurring
from advisor.clinic.records import Finding
from advisor.clinic.rules import BadRule, Match, Rule
from advisor.clinic.source import Source
from advisor.output.text import count

Found = Sequence[tuple[str, Match]]


class Draft(msgspec.Struct):
    """The model's answer. A rule is recursive, which a schema for structured output can't be."""

    id: str
    message: str
    rule: str
    fix: str
    positives: list[str]
    negatives: list[str]


def examine(draft: Draft, id: str, origin: Recurring, workspace: Workspace) -> tuple[Rule, Found]:
    """The rule and its matches in the project. Raises BadRule with the reason otherwise."""
    rule = _as_rule(draft, id, origin)
    if not (rule.metadata.positives and rule.metadata.negatives):
        raise BadRule("it lacks a positive or a negative example")
    for example in rule.metadata.positives:
        if not rules.matches(rule, Source(example.encode())):
            raise BadRule(f"it misses its positive example `{example:.80}`")
    for example in rule.metadata.negatives:
        if rules.matches(rule, Source(example.encode())):
            raise BadRule(f"it matches its negative example `{example:.80}`")
    found = list(matches_in(rule, workspace))
    for sample in origin.samples:
        if not any(_covers(file, match, sample.finding) for file, match in found):
            raise BadRule(f"it misses the real finding at {sample.finding.place}")
    return rule, found


def reach(origin: Recurring, found: Found) -> str:
    """How far the rule's matches and the analyzer's findings agree."""
    findings = [member.finding for member in origin.members]
    hit = sum(any(_covers(*each, finding) for each in found) for finding in findings)
    extra = _strays(origin, found)
    words = f"It matches {hit:,} of {count(len(findings), 'finding')}"
    if not extra:
        return f"{words} and nothing else."
    return (
        f"{words}, and {count(len(extra), 'place')} where the analyzer reports no such thing, "
        f"such as {extra[0][0]}:{extra[0][1].line}. Read those before you apply it."
    )


def fix_problem(origin: Recurring, found: Found, bench: Bench) -> str | None:
    """Why the rule's fix can't be trusted, after trying it on the findings it came from."""
    if _strays(origin, found):
        return "no analyzer can confirm it in those places"
    changes: list[Change] = []
    samples = [sample.finding for sample in origin.samples]
    for file, match in found:
        covered = [finding for finding in samples if _covers(file, match, finding)]
        if not covered or match.fix is None:
            continue
        if not bench.scratch.owns(file) or any(each.id not in bench.open for each in covered):
            return f"it can't be tried on {file}"
        old = bench.source(file).text[match.fix.start : match.fix.end]
        if objection := cheat(old, match.fix.text, covered[0].message):
            return objection
        if not any(each.file == file and match.fix.overlaps(each.splices[0]) for each in changes):
            changes.append(Change(file, (match.fix,), frozenset(each.id for each in covered)))
    return bench.objection_to(changes)


def _as_rule(draft: Draft, id: str, origin: Recurring) -> Rule:
    matcher = rules.load_yaml(draft.rule)
    if not isinstance(matcher, dict):
        raise BadRule("its `rule` is no YAML mapping")
    if "rule" not in matcher:
        matcher = {"rule": matcher}
    metadata = {
        "learned_from": origin.kind,
        "difficulty": origin.members[0].finding.difficulty,
        "positives": [example for example in draft.positives if example.strip()],
        "negatives": [example for example in draft.negatives if example.strip()],
    }
    own = {"id": id, "language": origin.language, "message": draft.message, "metadata": metadata}
    return rules.to_rule({**matcher, **own, "fix": draft.fix or None})


def _strays(origin: Recurring, found: Found) -> Found:
    """The matches where the analyzer reports nothing of this class."""
    return [each for each in found if not any(_covers(*each, m.finding) for m in origin.members)]


def _covers(file: str, match: Match, finding: Finding) -> bool:
    return file == finding.file and match.line <= finding.line <= match.last_line
