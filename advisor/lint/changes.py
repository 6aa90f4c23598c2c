"""Each agent's earlier self in the change under review, through renames and rewordings."""

import os
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from advisor.agents.files import read_source, real_path
from advisor.agents.parse import parse_agent
from advisor.agents.records import Definition, Scope
from advisor.config.guards import GuardsConfig
from advisor.config.load import FILE_NAME
from advisor.errors import AdvisorError
from advisor.lint.git import Diff, GitFailed, Repository
from advisor.lint.layout import layout_of
from advisor.lint.records import Change
from advisor.patch.roots import repository_top

ALIKE = 0.5
"""The share of words from which an added file counts as a removed one, renamed."""
_INDEX, _WORKING = ":0", ""


class Refs(Struct, frozen=True):
    base: str | None = None
    """None means HEAD."""
    head: str | None = None
    """None means both the index and the working files."""


def refs_for(base: str | None) -> Refs:
    """`--base`, else the range that pre-commit was given."""
    if base is not None:
        return Refs(base)
    start, end = os.environ.get("PRE_COMMIT_FROM_REF"), os.environ.get("PRE_COMMIT_TO_REF")
    return Refs(start, end) if start and end else Refs()


def find_changes(paths: Sequence[Path], refs: Refs, caveats: list[str]) -> dict[Path, list[Change]]:
    """A file outside git, or one that git does not track, has none."""
    repositories: dict[Path, dict[str, Path]] = {}
    real_folder, top_of = cache(real_path), cache(repository_top)
    for path in paths:
        # A symlink can be pointed elsewhere, and the file that it points to can be edited.
        itself = real_folder(path.parent) / path.name
        for spelling in (itself, real_path(path)) if path.is_symlink() else (itself,):
            if top := top_of(spelling.parent):
                repositories.setdefault(top, {})[spelling.relative_to(top).as_posix()] = path
    changes: dict[Path, list[Change]] = {}
    compared = False
    for top, files in repositories.items():
        try:
            views = _views(Repository(top), refs)
            for view in views:
                for name, change in view.changes(files):
                    changes.setdefault(files[name], []).append(change)
        except GitFailed as error:
            raise AdvisorError(
                f"git failed in {top} ({error}), so downgrades can't be checked. Mend that first."
            ) from None
        compared = compared or bool(views)
        if not views:
            caveats.append(f"{top} has no commit {refs.base}, so downgrades there are not checked.")
    if refs.base is not None and paths and not compared:
        problem = "is not a commit here" if repositories else "needs files in a git repository"
        raise AdvisorError(
            f"--base {refs.base} {problem}. In CI, fetch the history first (`fetch-depth: 0`) "
            "and name a branch such as origin/main."
        )
    return changes


def _views(repository: Repository, refs: Refs) -> list["_View"]:
    head = repository.commit(refs.head or "HEAD")
    if refs.base is None:
        base = head or repository.empty_tree()
    elif head and (named := repository.commit(refs.base)):
        base = repository.fork_point(named, head)
    else:
        return []
    if refs.head and head:
        return [_View(repository, base, head, repository.committed(base, head))]
    return [
        _View(repository, base, _WORKING, repository.working(base)),
        _View(repository, base, _INDEX, repository.staged(base)),
    ]


class _View(Struct, frozen=True):
    """One comparison of two states of a repository."""

    repository: Repository
    base: str
    head: str
    diff: Diff

    def changes(self, files: Mapping[str, Path]) -> Iterator[tuple[str, Change]]:
        touched = self.diff.added | self.diff.modified
        if touched.isdisjoint(files):
            return
        # Other agents of the change count too: one of them may be where an old file went.
        folders = {name.rpartition("/")[0] for name in files}
        nearby = {
            name
            for name in touched | self.diff.removed
            if "/agents/" in f"/{name}" or name.rpartition("/")[0] in folders
        }
        old = self._agents(self.base, nearby - self.diff.added)
        new = self._agents(self.head, nearby & touched)
        pairs = pair(old, new, self.diff)
        continued = {
            agent.path
            for name, earlier in pairs.items()
            for agent in earlier
            if agent.name == new[name].name or _likeness(agent, new[name]) >= ALIKE
        }
        gone = [old[name] for name in self.diff.removed & old.keys()]
        for name, earlier in pairs.items():
            if name not in files:
                continue
            for agent in earlier:
                was_protected = (
                    self._protected(agent.path) if agent.model != new[name].model else ()
                )
                yield name, Change(agent, new[name], protected=was_protected)
            if not earlier:
                yield name, Change(None, new[name])
                for agent in sorted(gone, key=lambda agent: agent.path):
                    if agent.path not in continued:
                        yield name, Change(agent, new[name], guessed=True)

    def _protected(self, path: Path) -> tuple[str, ...]:
        """The patterns in each advisor.toml above this file, before the change."""
        folders = path.relative_to(self.repository.top).parents
        names = [(f / inner / FILE_NAME).as_posix() for f in folders for inner in ("", ".claude")]
        patterns: list[str] = []
        for source in self.repository.read(self.base, names).values():
            with suppress(
                ValueError, msgspec.ValidationError
            ):  # a file that was broken protected nothing
                section = tomllib.loads(source.decode("utf-8-sig")).get("guards", {})
                patterns += msgspec.convert(section, GuardsConfig).protect
        return tuple(patterns)

    def _agents(self, revision: str, names: set[str]) -> dict[str, Definition]:
        top = self.repository.top
        sources = (
            {name: read_source(top / name) for name in sorted(names)}
            if revision == _WORKING
            else self.repository.read(revision, sorted(names))
        )
        agents = {}
        for name, source in sources.items():
            scope = Scope.PLUGIN if layout_of(top / name).in_plugin else Scope.PROJECT
            agent = parse_agent(source, top / name, scope) if isinstance(source, bytes) else None
            if isinstance(agent, Definition):
                agents[name] = agent
        return agents


def pair(
    old: Mapping[str, Definition], new: Mapping[str, Definition], diff: Diff
) -> dict[str, list[Definition]]:
    """For each changed file, the old agents that it continues: by name, path, text or place."""
    earlier: dict[str, list[Definition]] = {name: [] for name in new}
    left = {}
    for path, agent in old.items():
        heirs = [name for name in new if new[name].name == agent.name]
        if path in heirs:
            heirs = [path]
        else:
            heirs = [name for name in heirs if name not in old or old[name].name != agent.name]
        for heir in heirs or ([path] if path in new else []):
            earlier[heir].append(agent)
        if not heirs and path in diff.removed:
            left[path] = agent
    fresh = [name for name in new if not earlier[name]]
    for path, agent in list(left.items()):
        scores = {name: _likeness(agent, new[name]) for name in fresh}
        if scores and max(scores.values()) >= ALIKE:
            earlier[max(scores, key=scores.__getitem__)].append(left.pop(path))
    # One agent out and one in, in one folder, is a rename however much was rewritten.
    for agent in left.values():
        folder = agent.path.parent
        gone = [other for other in left.values() if other.path.parent == folder]
        come = [name for name in fresh if not earlier[name] and new[name].path.parent == folder]
        if len(gone) == len(come) == 1:
            earlier[come[0]].append(agent)
    return earlier


def _likeness(one: Definition, other: Definition) -> float:
    first, second = (f"{agent.description} {agent.prompt}".split()[:1000] for agent in (one, other))
    matcher = SequenceMatcher(None, first, second)
    return matcher.ratio() if matcher.quick_ratio() >= ALIKE else 0
