"""Made-up agent files, and real git repositories to keep them in."""

import subprocess

from tests.support.needs import ROOT

CASES = ROOT / "fixtures" / "frontmatter"
REFUNDS = "Issues refunds to customers through Stripe."
FINDER = "Finds files by name and lists their paths."


def agent_text(name="helper", model=None, description=FINDER, more="", prompt="Do the job."):
    model_line = f"model: {model}\n" if model else ""
    return f"---\nname: {name}\ndescription: {description}\n{model_line}{more}---\n\n{prompt}\n"


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def git(folder, *arguments, stdin=None):
    done = subprocess.run(
        ["git", *map(str, arguments)], cwd=folder, input=stdin, capture_output=True
    )
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")
    return done.stdout.decode().strip()


def repository(folder):
    folder.mkdir(parents=True, exist_ok=True)
    git(folder, "init", "-q", "-b", "main")
    return folder


def commit(folder):
    git(folder, "add", "-A")
    git(folder, "commit", "-q", "--allow-empty", "-m", "change")
    return git(folder, "rev-parse", "HEAD")
