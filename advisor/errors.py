"""The errors that reach the user as a message instead of a traceback."""

from collections.abc import Iterable


class AdvisorError(Exception):
    """A wrong call or unusable input. The message names the cause and the next step."""

    exit_code = 2


class NothingToExport(AdvisorError):
    """There are changes, but none can be written as a patch from here."""

    exit_code = 1


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence, with a leading space, that offers the nearest known word; or nothing."""
    from difflib import get_close_matches

    spellings = {candidate.lower(): candidate for candidate in known}
    nearest = get_close_matches(word.lower(), spellings, n=1)
    return f" Did you mean `{spellings[nearest[0]]}`?" if nearest else ""
