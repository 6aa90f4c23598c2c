"""The parts of a definition that say what the agent's own job is."""

import re
from enum import StrEnum
from functools import cached_property, lru_cache

from msgspec import Struct

from advisor.agents.records import Definition
from advisor.gate.words import Words, unhump

DESCRIPTION_CHARS = 4_000
INTRODUCTION_CHARS = 320
OPENING_CHARS = 900
PROMPT_CHARS = 3_000


class Place(StrEnum):
    NAME = "name"
    DESCRIPTION = "description"
    """Without its examples."""
    INTRODUCTION = "introduction"
    """The prompt's heading and first sentence: "You are ..."."""
    OPENING = "opening"
    """The paragraphs that follow."""
    BODY = "body"
    TOOLS = "tools"
    """The tools and MCP servers that the file lists."""
    CALLS = "calls"
    """The tools that the agent called in the logs."""

    @property
    def part(self) -> str:
        """What a user calls the part of the file that holds this place."""
        return "prompt" if self in (Place.INTRODUCTION, Place.OPENING, Place.BODY) else self.value


class Passage(Struct, frozen=True, eq=False, dict=True):
    place: Place
    text: str
    line: int | None = None
    """Where it starts in the file."""
    label: str = ""
    """The whole name, where the passage is a name."""

    @cached_property
    def words(self) -> Words:
        return _name_words(self.text) if self.label else Words(self.text)


_EXAMPLE = re.compile(r"<(example|commentary)>(?:[^<]++|<(?!/?\1>))*+</\1>", re.IGNORECASE)
_DIALOGUE = re.compile(r'\b(?:Context|[Uu]ser|[Aa]ssistant): (?:\\?"[^"\n]*+"|.*)')
_CODE = re.compile(r"```.*?```", re.DOTALL)
_TAG = re.compile(r"</?[A-Za-z_][\w-]{0,40}>")
_HEADINGS = re.compile(r"(?:\s*#[^\n]*\n)*\s*")
_SENTENCE_END = re.compile(r"[.!?](?=\s)|[。！？]|\n[ \t\r]{0,8}\n")
_ADDRESS = re.compile(
    r"^[\s>*_-]{0,12}(?:You are|You're|Act as|Eres|Você é|Tu es|Vous êtes|Du bist|Sie sind"
    r"|Ты|Вы|Sen|你是|您是|あなたは|당신은|너는)(?![a-zа-я])",
    re.MULTILINE,
)


def name_passages(name: str, place: Place = Place.NAME, line: int | None = None) -> list[Passage]:
    """A name is read whole and parted at its capitals: `PayPal` and `PayrollBot` both count."""
    short = name[:200]
    spellings = dict.fromkeys((short, unhump(short)))
    return [Passage(place, text, line, short) for text in spellings]


def passages(definition: Definition) -> list[Passage]:
    lines = definition.key_lines
    found = name_passages(definition.name, line=lines.get("name"))
    found += _prose(
        definition.description, lines.get("description"), definition.prompt, definition.prompt_line
    )
    for tool in definition.tools or ():
        found += name_passages(tool, Place.TOOLS, lines.get("tools"))
    for server in _servers(definition.fields.get("mcpServers")):
        found += name_passages(f"mcp__{server}", Place.TOOLS, lines.get("mcpServers"))
    return found


def line_of(definition: Definition, passage: Passage, first: int, last: int) -> int | None:
    """The line of the file that holds these words of a passage."""
    if passage.line is None or passage.label:
        return passage.line
    if passage.place is not Place.DESCRIPTION:
        return passage.line + passage.words.lines_before(first)
    # YAML folds a description's lines, so the words are looked for in the file itself.
    end = min((n for n in definition.key_lines.values() if n > passage.line), default=None)
    source = definition.source.split(b"\n", definition.prompt_line)
    own = source[passage.line - 1 : (end or definition.prompt_line) - 1]
    for wanted in (passage.words.quote(first, last), passage.words.quote(first, first)):
        for number, line in enumerate(own, passage.line):
            if wanted.encode(errors="replace") in line:
                return number
    return passage.line


@lru_cache(maxsize=1024)
def _name_words(name: str) -> Words:
    """The same tool names come back in file after file."""
    return Words(name.replace(":", " "))


@lru_cache(maxsize=256)
def _prose(description: str, line: int | None, prompt: str, prompt_line: int) -> list[Passage]:
    found = [Passage(Place.DESCRIPTION, _without_examples(description), line)]
    text = _TAG.sub(
        "", _EXAMPLE.sub(_keep_lines, _CODE.sub(_keep_lines, prompt[: 3 * PROMPT_CHARS]))
    )
    start = _introduction_start(text)
    first = _sentence_end(text, _skip_headings(text, start) + 20, start + INTRODUCTION_CHARS)
    second = _sentence_end(text, start + OPENING_CHARS - 200, start + OPENING_CHARS)
    for place, begin, end in (
        (Place.INTRODUCTION, start, first),
        (Place.OPENING, first, second),
        (Place.BODY, 0, start),
        (Place.BODY, second, max(second, PROMPT_CHARS)),
    ):
        if part := text[begin:end]:
            found.append(Passage(place, part, prompt_line + text.count("\n", 0, begin)))
    return found


def _without_examples(description: str) -> str:
    text = description[: 10 * DESCRIPTION_CHARS].replace("\\\\n", "\n").replace("\\n", "\n")
    bare = _EXAMPLE.sub(". ", text)
    if "ssistant: " in bare:
        bare = _DIALOGUE.sub(". ", bare)
    # A description of nothing but examples is all that there is to read.
    return (bare if len(bare.strip(" .\n")) > len("Examples:") else text)[:DESCRIPTION_CHARS]


def _introduction_start(text: str) -> int:
    """Some prompts put a block of house rules before "You are ..."."""
    address = _ADDRESS.search(text, 0, PROMPT_CHARS)
    return address.start() if address and address.start() > INTRODUCTION_CHARS else 0


def _skip_headings(text: str, start: int) -> int:
    headings = _HEADINGS.match(text, start, start + INTRODUCTION_CHARS)
    return headings.end() if headings else start


def _sentence_end(text: str, earliest: int, latest: int) -> int:
    end = _SENTENCE_END.search(text, earliest, latest)
    return end.end() if end else max(latest, text.find(" ", latest, latest + 30))


def _keep_lines(code: re.Match[str]) -> str:
    return "\n" * code[0].count("\n")


def _servers(listed: object) -> list[str]:
    """`mcpServers` holds names, or maps from a name to its settings."""
    entries = listed if isinstance(listed, list) else [listed] if listed else []
    return [str(name) for e in entries for name in (e if isinstance(e, dict) else [e])]
