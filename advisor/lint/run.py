"""Running the rules over files."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from advisor.agents.files import load_source, read_source
from advisor.agents.header import to_text, try_header
from advisor.agents.records import Definition, Scope, Skipped
from advisor.errors import AdvisorError
from advisor.lint import ignores
from advisor.lint.changes import find_changes, refs_for
from advisor.lint.context import Context
from advisor.lint.layout import Layout, files_to_check, layout_of
from advisor.lint.records import Broken, Finding, Report, Subject
from advisor.lint.registry import AGENT_RULES, BROKEN_FILE_RULES, Rule, T
from advisor.lint.twins import find_twins
from advisor.output.text import short_path
from advisor.places import Places


class File(Struct, frozen=True):
    """A plugin's file can be broken and load all the same."""

    path: Path
    source: bytes
    layout: Layout
    context: Context
    broken: Broken | None
    subject: Subject | None

    def findings(self) -> list[Finding]:
        found = [
            *(_apply(BROKEN_FILE_RULES, self.broken, self.path) if self.broken else ()),
            *(_apply(AGENT_RULES, self.subject, self.path) if self.subject else ()),
        ]
        return sorted(dict.fromkeys(found), key=lambda finding: finding.line)

    def ignored(self) -> set[str]:
        return ignores.ignored_codes(self.path, self.source, self.context.config.lint)


def lint(
    targets: Sequence[Path], places: Places, base: str | None = None, agents_only: bool = False
) -> Report:
    files = read_files(targets, places, agents_only)
    caveats = [] if files or targets else [_nothing_in_scope(places)]
    subjects = [(file.subject.agent, file.layout) for file in files if file.subject]
    twins = find_twins(subjects)
    changes = find_changes([agent.path for agent, _ in subjects], refs_for(base), caveats)
    findings, ignored = [], 0
    for file in files:
        if file.subject:
            same_name, changed = twins.get(file.path, ()), tuple(changes.get(file.path, ()))
            file = replace(file, subject=replace(file.subject, twins=same_name, changes=changed))
        found, off = file.findings(), file.ignored()
        findings += [finding for finding in found if finding.code not in off]
        ignored += sum(finding.code in off for finding in found)
    return Report(tuple(findings), len(files), ignored, tuple(caveats))


def read_files(targets: Sequence[Path], places: Places, agents_only: bool = False) -> list[File]:
    contexts: dict[Places, Context] = {}
    files, places_of = [], cache(_places_of)
    for entry in files_to_check(targets, places, agents_only):
        path = entry.path if isinstance(entry, Skipped) else entry
        layout = layout_of(path, places)
        own = places_of(layout, places)
        if own not in contexts:
            contexts[own] = Context(own)
            ignores.validate(contexts[own].config.lint)
        source = entry if isinstance(entry, Skipped) else read_source(entry)
        if file := examine(path, source, layout, contexts[own]):
            files.append(file)
    if targets and not files and not agents_only:
        raise AdvisorError(
            f"No agent files in {', '.join(map(str, targets[:3]))}. They end in `.md` and "
            "usually lie in .claude/agents."
        )
    return files


def examine(path: Path, source: bytes | Skipped, layout: Layout, context: Context) -> File | None:
    """None for a file that has nothing to do with agents."""
    found = load_source(source, path, Scope.PROJECT)
    if found is None:
        return None
    content = source if isinstance(source, bytes) else b""
    agent = load_source(source, path, Scope.PLUGIN) if layout.in_plugin else found
    broken = subject = None
    if isinstance(found, Skipped):
        broken = Broken(found, to_text(content), in_plugin=isinstance(agent, Definition))
    if isinstance(agent, Definition) and (header := try_header(content)):
        subject = Subject(agent, header, context)
    return File(path, content, layout, context, broken, subject)


def _apply(rules: Iterable[Rule[T]], subject: T, path: Path) -> Iterator[Finding]:
    for rule in rules:
        for found in rule.check(subject):
            yield Finding(
                rule.code, rule.severity, path, found.line, found.message, found.fix, found.splice
            )


def _places_of(layout: Layout, places: Places) -> Places:
    """A file answers to the advisor.toml beside its agents folder, wherever lint is run from."""
    if layout.tree is None or layout.in_plugin:
        return places
    owner = layout.tree.parent
    if owner.resolve() in places.claude_dirs:
        return places
    if owner.name == ".claude":
        return replace(places, project=owner.parent.resolve())
    return replace(places, claude_dirs=(owner, *places.claude_dirs))


def _nothing_in_scope(places: Places) -> str:
    tried = [places.project / ".claude", *places.claude_dirs]
    folders = " or ".join(dict.fromkeys(short_path(folder / "agents") for folder in tried))
    return f"No agent files in {folders}. Name a file or folder, or give --project or --claude-dir."
