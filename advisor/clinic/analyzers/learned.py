"""The project's learned rules, run by ast-grep."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from advisor.clinic import extra, rules
from advisor.clinic.analyzers.workspace import Workspace
from advisor.clinic.records import AnalyzerError, Difficulty, Finding, Lane, Outcome, Status
from advisor.clinic.rules import BadRule, Rule
from advisor.clinic.source import Source

NAME = "learned"


def analyze(workspace: Workspace, others: Sequence[Finding]) -> tuple[Outcome, list[Finding]]:
    """The rules' findings, and `others` with those that a rule fixes moved to the local lane."""
    if not extra.has_ast_grep():
        problem = f"The rules in {rules.FOLDER} need ast-grep. {extra.INSTALL}"
        raise AnalyzerError(Status.MISSING, problem)
    findings: list[Finding] = []
    problems = []
    for path in rules.rule_files(workspace.project.root):
        try:
            rule = rules.to_rule(rules.load_yaml(path.read_bytes()))
            found, others = run_rule(rule, workspace, others)
        except (BadRule, OSError) as error:
            problems.append(f"{rules.FOLDER}/{path.name} was left out: {error}.")
        else:
            findings += found
    status = Status.PARTIAL if problems else Status.OK
    return Outcome(NAME, status, tuple(findings), " ".join(problems) or None), list(others)


def run_rule(
    rule: Rule, workspace: Workspace, others: Sequence[Finding]
) -> tuple[list[Finding], list[Finding]]:
    found = []
    on_line: dict[tuple[str, int], list[rules.Match]] = {}
    for file, match in matches_in(rule, workspace):
        found.append(_finding(rule, file, match))
        for line in range(match.line, match.last_line + 1):
            on_line.setdefault((file, line), []).append(match)
    return found, [
        _with_fix(other, on_line.get((other.file, other.line), []))
        if other.kind == rule.metadata.learned_from and other.lane is Lane.MODEL
        else other
        for other in others
    ]


def _with_fix(finding: Finding, matches: Sequence[rules.Match]) -> Finding:
    """Of the matches on its line, a finding belongs to the last that starts at or before it."""
    begun = [each for each in matches if (each.line, each.column) <= (finding.line, finding.column)]
    match = begun[-1] if begun else next(iter(matches), None)
    return replace(finding, lane=Lane.LOCAL, fix=(match.fix,)) if match and match.fix else finding


def matches_in(rule: Rule, workspace: Workspace) -> Iterator[tuple[str, rules.Match]]:
    if rule.severity == "off":
        return
    for file in dict.fromkeys(map(workspace.file, workspace.project.files_ending(rule.suffixes))):
        for match in rules.matches(rule, Source.read(workspace.root / file)):
            yield file, match


def _finding(rule: Rule, file: str, match: rules.Match) -> Finding:
    return Finding(
        NAME,
        rule.id,
        file,
        match.line,
        match.column,
        rule.message or f"Matches the rule {rule.id}",
        lane=Lane.LOCAL if match.fix else Lane.MODEL,
        difficulty=rule.metadata.difficulty or Difficulty.MECHANICAL,
        severity="error" if rule.severity == "error" else "warning",
        detail=rule.note,
        fix=(match.fix,) if match.fix else (),
    )
