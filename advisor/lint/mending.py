"""Edits that make a skipped file load, where there is no doubt about what was meant."""

import re

from advisor.agents.header import Splice
from advisor.agents.keys import KEYS

_KEY = "|".join(KEYS)


def mend_frontmatter(text: str, line: int) -> Splice | None:
    """`line` is where the fault was found. The caller checks that the result loads."""
    if blank := re.match(r"\ufeff?\s+(?=---)", text):
        return 0, blank.end(), ""
    if text.startswith("---\r") and "\n" not in text:
        return 0, len(text), text.replace("\r", "\n")
    start = sum(len(above) + 1 for above in text.split("\n")[: line - 1])
    if tight := re.compile(rf"(?:{_KEY}):(?=\S)").match(text, start):
        return tight.end(), tight.end(), " "
    if text.startswith("...", start):
        return start, start + 3, "---"
    return _description_as_block(text, start)


def _description_as_block(text: str, fault: int) -> Splice | None:
    """Only for an unquoted description, up to the next real key or the closing line."""
    key = re.search(r"^description:[ \t]*(?=[^\s'\"|>\[{])", text, re.MULTILINE)
    stop = key and re.compile(rf"^(?:(?:{_KEY}):|---)", re.MULTILINE).search(text, key.end())
    if not key or not stop or not key.start() <= fault < stop.start():
        return None
    lines = text[key.end() : stop.start()].split("\n")[:-1]
    ending = "\r\n" if lines[0].endswith("\r") else "\n"
    block = "".join(f"  {line}\n" if line.strip() else f"{line}\n" for line in lines)
    return key.start(), stop.start(), f"description: |-{ending}{block}"
