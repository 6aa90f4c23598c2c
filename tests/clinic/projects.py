"""Small projects on disk, and what tests do with them."""

import json
import subprocess
from pathlib import Path

from tests.support.needs import node_modules, program

NO_MYPY = '[clinic]\nskip = ["mypy"]\n'
RUFF = '[lint]\nselect = ["F", "E711", "E722", "C901"]\n[lint.mccabe]\nmax-complexity = 2\n'
# The smallest library keeps each run of tsc short.
TS_OPTIONS = {"strict": True, "lib": ["es5"], "skipLibCheck": True, "types": []}


def write(files, folder=Path()):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def ruff_project(files, settings="", folder=Path()):
    """A Python project that only ruff checks, since mypy takes seconds to start."""
    write({"ruff.toml": RUFF, ".claude/advisor.toml": NO_MYPY + settings, **files}, folder)


def tsconfig(**options):
    return json.dumps({"compilerOptions": TS_OPTIONS | options})


def ts_project(version, files, **options):
    """A TypeScript project with a tsc of its own."""
    program("node")
    write({"tsconfig.json": tsconfig(**options), **files})
    Path("node_modules/.bin").mkdir(parents=True)
    Path("node_modules/.bin/tsc").symlink_to(node_modules(f"typescript-{version}") / ".bin/tsc")


def script(path, body):
    """A stand-in for an analyzer that is broken."""
    write({path: f"#!/bin/sh\n{body}\n"})
    Path(path).chmod(0o755)


def git(*arguments, data=None):
    subprocess.run(["git", *arguments], input=data, check=True, capture_output=True)


def apply(result, *arguments):
    assert result.code == 0, result.err
    git(*arguments, "apply", data=result.raw)


def snapshot(folder):
    """Every name under a folder, with each file's bytes and time."""
    return {
        path: (path.read_bytes(), path.stat().st_mtime_ns) if path.is_file() else None
        for path in folder.rglob("*")
    }


def lanes(report):
    return {(each["rule"], each["lane"]) for each in report["findings"]}


def statuses(report):
    return {each["name"]: each["status"] for each in report["analyzers"]}


def question(request):
    return request["messages"][0]["content"]


def lines_sent(request):
    return question(request).partition("<lines>\n")[2].rpartition("\n</lines>")[0]
