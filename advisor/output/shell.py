"""Commands for the user to copy."""

import os
import shlex


def command_line(*words: str) -> str:
    """Each word stays one word, and text, in this system's usual shell."""
    if os.name != "nt":
        return shlex.join(words)
    from subprocess import list2cmdline

    return list2cmdline(words)
