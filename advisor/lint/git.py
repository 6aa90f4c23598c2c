"""Reading a repository with plumbing commands, which write nothing and ignore UI settings."""

import codecs
import io
import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from advisor.patch.roots import repository_top

_DIFF = ("-p", "-U0", "--text", "--no-renames", "--src-prefix=a/", "--dst-prefix=b/")
_LOCATION = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR")


class GitFailed(Exception):
    pass


class Diff(Struct, frozen=True):
    """Paths from the repository's top."""

    added: frozenset[str]
    removed: frozenset[str]
    modified: frozenset[str]


class Repository:
    def __init__(self, top: Path) -> None:
        self.top = top
        # In a hook, git's variables describe the repository being committed to, and no other.
        own = top == repository_top(Path.cwd())
        self._env = {key: value for key, value in os.environ.items() if own or key not in _LOCATION}

    def commit(self, ref: str) -> str | None:
        """None if there is no such commit."""
        arguments = "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}"
        return self._run(*arguments, fine=(0, 1)).decode().strip() or None

    def empty_tree(self) -> str:
        return self._run("hash-object", "-t", "tree", "--stdin").decode().strip()

    def fork_point(self, base: str, head: str) -> str:
        """Where `head` left `base`, so that later work on `base` does not count as a change."""
        return self._run("merge-base", base, head, fine=(0, 1)).decode().strip() or base

    def staged(self, base: str) -> Diff:
        return self._diff("diff-index", "--cached", *_DIFF, base)

    def working(self, base: str) -> Diff:
        return self._diff("diff-index", *_DIFF, base)

    def committed(self, base: str, head: str) -> Diff:
        return self._diff("diff-tree", "-r", *_DIFF, base, head)

    def read(self, revision: str, names: Sequence[str]) -> dict[str, bytes]:
        """The files that exist at `revision`; `:0` is the index."""
        names = [name for name in names if "\n" not in name]
        if not names:
            return {}
        asked = b"".join(os.fsencode(f"{revision}:{name}\n") for name in names)
        answers = io.BytesIO(self._run("cat-file", "--batch", "--follow-symlinks", stdin=asked))
        found = {}
        for name in names:
            *about, size = answers.readline().split()
            if size.isdigit():
                content = answers.read(int(size) + 1)[:-1]
                if about[-1] == b"blob":
                    found[name] = content
        return found

    def _diff(self, *arguments: str) -> Diff:
        output = self._run(*arguments, "--", ":(glob)**/*.md")
        if not output:
            return Diff(frozenset(), frozenset(), frozenset())
        from unidiff.patch import PatchSet

        # A `diff --git` line is ambiguous where names hold spaces; `---` and `+++` are not.
        lines = [os.fsdecode(line) for line in io.BytesIO(output) if line[:1] in b"+-@\\ "]
        files = PatchSet(lines, metadata_only=True)
        old = {_name(file.source_file) for file in files} - {""}
        new = {_name(file.target_file) for file in files} - {""}
        return Diff(frozenset(new - old), frozenset(old - new), frozenset(old & new))

    def _run(self, *arguments: str, stdin: bytes = b"", fine: tuple[int, ...] = (0,)) -> bytes:
        try:
            done = subprocess.run(
                ["git", *arguments], cwd=self.top, env=self._env, input=stdin, capture_output=True
            )
        except OSError as error:
            raise GitFailed(f"git can't be run: {error.strerror}") from None
        if done.returncode not in fine:
            raise GitFailed(done.stderr.decode(errors="replace").strip().partition("\n")[0])
        return done.stdout


def _name(header: str) -> str:
    if header.startswith('"'):
        header = os.fsdecode(codecs.escape_decode(os.fsencode(header[1:-1]))[0])
    return "" if header == "/dev/null" else header[2:]
