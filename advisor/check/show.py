"""A checkup as text for a terminal, and as Markdown."""

from collections.abc import Iterator

from advisor.check import groups
from advisor.check.groups import Group
from advisor.check.levels import Severity
from advisor.check.records import Checkup
from advisor.output.streams import styled
from advisor.output.text import count, plain, width, wrap

_COLOURS = {Severity.HIGH: "red", Severity.MEDIUM: "yellow", Severity.LOW: "blue"}


def as_text(checkup: Checkup, in_full: bool) -> str:
    shown, folded = groups.arrange(checkup, unfold=in_full)
    first, *others = groups.headline(checkup)
    blocks = ["\n".join([styled(wrap(first), "bold"), *map(wrap, others)])]
    blocks += ["\n".join(_group(group, in_full)) for group in shown]
    if folded:
        title = styled("Low findings (--verbose shows them)", "bold")
        blocks.append("\n".join([title, *map(_folded, folded)]))
    notes = list(checkup.caveats)
    if checkup.findings:
        notes.insert(
            0,
            "`advisor explain CODE` tells more of a rule, and `advisor explain SESSION` "
            "lists a session's turns.",
        )
    blocks.append("\n".join(wrap(note, "- ") for note in notes))
    return "\n\n".join(blocks)


def as_markdown(checkup: Checkup, in_full: bool) -> str:
    from advisor.output.templates import render

    shown, folded = groups.arrange(checkup, unfold=in_full)
    return render(
        "check.md.j2", checkup=checkup, shown=shown, folded=folded, in_full=in_full, words=groups
    )


def _group(group: Group, in_full: bool) -> Iterator[str]:
    code = group.rule.code
    title = _spread(f"{code}  {group.rule.title}", group.money())
    yield title.replace(code, styled(code, _COLOURS[group.severity]), 1)
    for finding in group.listed(in_full):
        money = "" if finding.at_stake_usd == 0 else finding.money()
        yield _spread(f"  {groups.grade(finding):<13}  {plain(groups.place(finding))}", money)
        yield wrap(groups.evidence(finding), "    ")
    if rest := group.rest(in_full):
        yield f"  {rest} (--verbose)"
    yield wrap(f"Fix: {group.rule.fix}", "  ", "    ")


def _folded(group: Group) -> str:
    return _spread(f"  {group.rule.code:<20}{count(len(group.findings), 'finding')}", group.money())


def _spread(left: str, right: str) -> str:
    gap = width() - len(left) - len(right)
    if right and gap < 2:
        return f"{left}\n{right:>{width()}}"
    return (left + " " * gap + right).rstrip()
