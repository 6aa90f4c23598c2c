"""Commands for the user to copy."""

import os
import shlex
import subprocess


def command_line(*words: str) -> str:
    """Each word stays one word, and text, in this system's usual shell."""
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
