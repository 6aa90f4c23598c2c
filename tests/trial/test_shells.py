"""The printed commands, run by the real shells. `claude` is a script that reports what it got."""

import json
import os
import subprocess
import sys

import pytest

from advisor.agents.effective import VARIABLE
from advisor.trial.render import render_trials
from tests.support.needs import program
from tests.support.trials import trial_for, write_agent

HOSTILE = "it's \"$(touch owned)\" `touch owned` $HOME \\' \\\\ ‘;touch owned;’ [a]* %s ! é 語"
CLAUDE = f"""#!{sys.executable}
import json, os, sys
print(json.dumps([os.getcwd(), os.environ.get("{VARIABLE}"), sys.argv[1:]]))
"""
SHELLS = {
    "bash, zsh, sh:": (".sh", ["sh"]),
    "fish:": (".fish", ["fish", "--no-config"]),
    "PowerShell 7.3 or later:": (".ps1", ["pwsh", "-NoProfile", "-File"]),
}


def commands(plan, title):
    lines = [line.strip() for line in render_trials(plan).splitlines()]
    return [lines[number + 1] for number, line in enumerate(lines) if line == title]


@pytest.mark.parametrize("title", SHELLS)
def test_the_commands_give_claude_what_the_json_says(home, claude_dir, monkeypatch, title):
    suffix, (shell, *flags) = SHELLS[title]
    # PowerShell takes a backslash in a path for a separator on every system.
    awkward = HOSTILE.replace("\\", "") if shell == "pwsh" else HOSTILE
    (project := home / awkward).mkdir()
    (home / "bin").mkdir()
    (home / "bin/claude").write_text(CLAUDE)
    (home / "bin/claude").chmod(0o755)
    write_agent(claude_dir, "finder")
    write_agent(claude_dir, "lister", "opus", prompt=f"List the files. {HOSTILE}\n\t\x1b[2J\\")
    wanted = {"finder": "haiku", "lister": "haiku"}
    monkeypatch.setenv("ADVISOR_HOME", str(project / "data"))
    from_file = trial_for(wanted, "2.1.358", project)
    monkeypatch.setenv("ADVISOR_HOME", str(home / "bin/claude"))
    inline = trial_for(wanted, "2.1.358", project)
    assert from_file.trials[1].file and not inline.trials[1].file

    script = home / f"paste{suffix}"
    script.write_text("\n".join([*commands(from_file, title), *commands(inline, title), ""]))
    path = os.pathsep.join([str(home / "bin"), os.environ["PATH"]])
    done = subprocess.run(
        [program(shell), *flags, script],
        env={
            "HOME": str(home),
            "PATH": path,
            "LANG": "C.UTF-8",
            "POWERSHELL_TELEMETRY_OPTOUT": "1",
        },
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    # The variable's trial comes first, so the one after it shows that nothing stays set.
    assert [json.loads(line) for line in done.stdout.splitlines()] == [
        [str(project), trial["env"].get(VARIABLE), trial["args"]]
        for trial in (*from_file.as_json(), *inline.as_json())
    ]
    assert not list(home.rglob("owned"))
