"""Agent names, as the client matches them."""

import re
from functools import cache


@cache
def loose(name: str) -> str:
    """A call to `Code_Reviewer` runs `code-reviewer`, and older logs keep the call's spelling."""
    return re.sub(r"[\s_-]+", "", name).casefold()
