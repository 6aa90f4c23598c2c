"""What `learn` found and did, as a page or as JSON."""

from advisor.clinic.learning.classes import MIN_FINDINGS
from advisor.clinic.learning.learn import Learning
from advisor.clinic.page import Page
from advisor.clinic.scan_json import analyzers_json
from advisor.clinic.scan_page import write_analyzers
from advisor.output.text import count, short_path


def as_json(learning: Learning) -> dict[str, object]:
    classes = [
        {
            "class": each.kind,
            "language": each.language,
            "findings": len(each.members),
            "ids": [member.finding.id for member in each.members],
        }
        for each in learning.classes
    ]
    lessons = [
        {
            "class": lesson.origin.kind,
            "status": lesson.status,
            "reason": lesson.reason,
            "path": str(lesson.path) if lesson.path else None,
        }
        for lesson in learning.lessons
    ]
    return {
        **analyzers_json(learning.triage),
        "classes": classes,
        "rules": lessons,
        "spent": learning.purse.as_json() if learning.purse else None,
    }


def write(page: Page, learning: Learning) -> None:
    write_analyzers(page, learning.triage)
    if not learning.triage.ran:
        return
    if not learning.classes:
        page.paragraph(
            f"Nothing to learn: no class of escalated finding is seen {MIN_FINDINGS} or more "
            "times and still lacks a rule."
        )
    elif not learning.lessons:
        page.paragraph(f"Classes of escalated finding seen {MIN_FINDINGS} or more times:")
        for each in learning.classes:
            first = each.members[0].finding
            title = f"{each.kind} in {each.language}: {count(len(each.members), 'finding')}"
            page.item(title, f"{first.place}: {first.message:.200}")
    for lesson in learning.lessons:
        page.paragraph(f"{lesson.origin.kind}, {lesson.status}: {lesson.reason.rstrip('.')}.")
        if lesson.path:
            page.command(short_path(lesson.path))
    if learning.purse and learning.lessons:
        page.paragraph(learning.purse.summary())


def preamble(learning: Learning) -> list[str]:
    return [
        f"{lesson.edit.path.name}: a model's rule for {lesson.origin.kind}. {lesson.reason}"
        for lesson in learning.lessons
        if lesson.edit
    ]
