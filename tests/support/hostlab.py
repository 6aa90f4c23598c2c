"""Runs a real Claude Code client against the reference `hostlab.py`, a loopback mock of the API.

The client gets an empty environment, the given throwaway home and a dummy key.
"""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.needs import ROOT, need, node_modules

CLIENTS = ("2.1.250", "2.1.358")


def spawn(agent, *steps, **more):
    """A model response that starts `agent`, which then takes these steps."""
    return {"spawn": [{"agent": agent, "steps": list(steps), **more}]}


def run_client(version, home, project, *, agents=(), steps=(), env=None, args=(), sessions=None):
    """One session that spawns `agents` and takes `steps`, or the script's `sessions`.

    Gives hostlab's report: `agent_models`, `agents_loaded`, `ledger`, `tool_errors`, `sessions`.
    User agents are read from, and transcripts written to, `home/.claude`.
    """
    hostlab = need(ROOT.parent / "shared/claude-code/hostlab.py", "the reference hostlab.py")
    packages = node_modules(f"claude-{version}") / "@anthropic-ai"
    binary = next(packages.glob("claude-code-*/claude"), packages / "claude")
    need(binary, f"a build of client {version} for this platform")
    sessions = sessions or [{"steps": [*map(spawn, agents), *steps]}]
    with TemporaryDirectory() as folder:
        script = Path(folder, "script.json")
        script.write_text(json.dumps({"sessions": sessions}))
        command = [sys.executable, hostlab, "--claude", binary, "--script", script]
        command += ["--home", home, "--project", project]
        command += [f"--env={name}={value}" for name, value in (env or {}).items()]
        done = subprocess.run(
            [*command, "--", *args],
            env={"PATH": "/usr/local/bin:/usr/bin:/bin", "HOME": folder},
            capture_output=True,
            text=True,
        )
    assert done.returncode == 0, done.stderr + done.stdout[-3000:]
    return json.loads(done.stdout)
