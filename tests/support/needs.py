"""Things that some tests need and a bare clone lacks. Call these inside a test or fixture."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
TOOLS = Path(os.environ.get("ADVISOR_TEST_TOOLS", ROOT / ".tools")).resolve()


def need(path, what):
    if not path.exists():
        pytest.skip(f"needs {what}, which is not here")
    return path


def program(name):
    """A program on PATH, such as chromium, fish or node."""
    return shutil.which(name) or pytest.skip(f"needs {name}, which .ci/run installs")


def node_modules(name):
    """The node_modules of a tool such as `claude-2.1.358` or `typescript-5`."""
    return need(TOOLS / name / "node_modules", f"{name} from npm (.ci/run installs it)")
