"""Times `advisor lint` beside agnix on a project of 100 agent files, start-up included.

Usage: python -m tests.benchmarks.lint_speed AGNIX [FOLDER]

AGNIX is that command, from PyPI. The files are drawn from FOLDER, by default the demo's.
"""

import os
import random
import re
import statistics
import subprocess
import sys
import time
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]
FILES, ROUNDS = 100, 41


def write_project(project, source):
    paths = sorted(source.rglob("*.md"))
    random.Random(1).shuffle(paths)
    folder = project / ".claude" / "agents"
    folder.mkdir(parents=True)
    for number, path in zip(range(FILES), cycle(paths)):
        unique = re.sub(rb"(?m)^(name: *[\w-]+)", rb"\1-%d" % number, path.read_bytes(), count=1)
        (folder / f"{number}.md").write_bytes(unique)


def seconds(command, project, env):
    start = time.perf_counter()
    done = subprocess.run([*command, ".claude/agents"], cwd=project, env=env, capture_output=True)
    if done.returncode > 1:
        sys.exit(done.stderr.decode())
    return time.perf_counter() - start


def main(agnix, source=ROOT / "fixtures/demo/agents"):
    commands = {"advisor": [Path(sys.executable).with_name("advisor"), "lint"], "agnix": [agnix]}
    with TemporaryDirectory() as home:
        project = Path(home, "project")
        write_project(project, Path(source))
        env = {"PATH": os.environ["PATH"], "HOME": home}
        env |= {"CLAUDE_CONFIG_DIR": f"{home}/.claude", "ADVISOR_HOME": f"{home}/advisor"}
        rounds = [
            {name: seconds(command, project, env) for name, command in commands.items()}
            for _ in range(ROUNDS)
        ]
    medians = {name: statistics.median(times[name] for times in rounds) for name in commands}
    for name, median in medians.items():
        print(f"{name:8} {median:.2f} s")
    print(f"ratio    {medians['advisor'] / medians['agnix']:.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
