"""One model call for each recurring class, and then promotion or quarantine."""

import hashlib
import os
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import cache
from itertools import count as counting
from pathlib import Path

import msgspec

from advisor.clinic import extra, rules
from advisor.clinic.analyzers.workspace import Workspace
from advisor.clinic.diagnose import escalate
from advisor.clinic.fixes.bench import Bench
from advisor.clinic.health import record_folder
from advisor.clinic.learning.classes import Recurring, recurring
from advisor.clinic.learning.exam import Draft, examine, fix_problem, reach
from advisor.clinic.records import Lane
from advisor.clinic.setting import Setting
from advisor.clinic.spending import Purse
from advisor.clinic.triage import Triage, open_workspace, triage
from advisor.errors import AdvisorError
from advisor.output.streams import SCHEMA, note
from advisor.output.templates import render
from advisor.output.text import count, short_path
from advisor.patch.unified import FileEdit

MAX_TOKENS = 4_000


@dataclass(frozen=True)
class Lesson:
    origin: Recurring
    status: str
    """`promoted`, `quarantined`, or `unanswered` where no rule came back."""
    reason: str
    path: Path | None = None
    edit: FileEdit | None = None


@dataclass(frozen=True)
class Learning:
    triage: Triage
    classes: list[Recurring]
    purse: Purse | None
    lessons: list[Lesson] = field(default_factory=list)

    @property
    def edits(self) -> list[FileEdit]:
        return [lesson.edit for lesson in self.lessons if lesson.edit]


def learn(setting: Setting, purse: Purse | None, model: str) -> Learning:
    """Without a purse, it only finds the classes."""
    project = setting.project
    if purse:
        purse.check_priced(model)
        if not extra.has_ast_grep():
            raise AdvisorError(f"Testing a rule needs ast-grep. Nothing was sent. {extra.INSTALL}")
    with open_workspace(project, setting.config) as workspace:
        found = triage(workspace)
        escalations = escalate(found.lane(Lane.MODEL), project.root, setting.config.routing)
        learning = Learning(found, recurring(escalations, project.root), purse)
        if purse and learning.classes:
            note(f"Asking {purse.client.host} for {count(len(learning.classes), 'rule')}.")
            teacher = _Teacher(workspace, purse, model, cache(lambda: Bench(workspace, found)))
            learning.lessons.extend(map(teacher.teach, learning.classes))
    return learning


@dataclass
class _Teacher:
    workspace: Workspace
    purse: Purse
    model: str
    bench: Callable[[], Bench]
    promoted: set[str] = field(default_factory=set)

    def teach(self, origin: Recurring) -> Lesson:
        system = render("clinic-learn.txt.j2")
        user = render("clinic-learn-question.txt.j2", origin=origin)
        if obstacle := self.purse.obstacle(self.model, system + user, MAX_TOKENS):
            return Lesson(origin, "unanswered", obstacle)
        reply = self.purse.ask(self.model, system, user, Draft, MAX_TOKENS)
        if reply.value is None:
            return Lesson(origin, "unanswered", str(reply.problem))
        try:
            return self._promote(reply.value, origin)
        except rules.BadRule as reason:
            return self._quarantine(reply.value, origin, str(reason))

    def _promote(self, draft: Draft, origin: Recurring) -> Lesson:
        folder = self.workspace.project.root / rules.FOLDER
        id = _free_id(_slug(draft.id) or _slug(origin.kind), folder, self.promoted)
        rule, found = examine(draft, id, origin, self.workspace)
        reason = reach(origin, found)
        if rule.fix is None:
            reason += " It has no fix."
        elif problem := fix_problem(origin, found, self.bench()):
            rule = msgspec.structs.replace(rule, fix=None)
            reason += f" Its fix was dropped: {problem}"
        else:
            reason += " Its fix passed in a scratch copy."
        self.promoted.add(id)
        path = folder / f"{id}.yml"
        edit = FileEdit(path, None, rules.dump_yaml(rule).encode())
        return Lesson(origin, "promoted", reason, path, edit)

    def _quarantine(self, draft: Draft, origin: Recurring, reason: str) -> Lesson:
        record = {"schema": SCHEMA, "class": origin.kind, "reason": reason, "draft": draft}
        text = rules.dump_yaml(record).encode()
        name = f"{_slug(origin.kind)}-{hashlib.sha256(text).hexdigest()[:8]}.yml"
        path = record_folder(self.workspace.project.path) / "quarantine" / name
        try:
            path.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(text)
        except OSError as error:
            note(f"The rule was not stored in {short_path(path.parent)} ({error.strerror}).")
            return Lesson(origin, "quarantined", reason)
        return Lesson(origin, "quarantined", reason, path)


def _slug(text: str) -> str:
    """A model names the rule, and the name becomes a file's."""
    return "-".join(re.findall(r"[a-z0-9]+", text.lower()))[:60]


def _free_id(name: str, folder: Path, taken: Collection[str]) -> str:
    ids = (name if number == 1 else f"{name}-{number}" for number in counting(1))
    return next(
        id
        for id in ids
        if id not in taken
        and not any(os.path.lexists(folder / f"{id}{end}") for end in (".yml", ".yaml"))
    )
