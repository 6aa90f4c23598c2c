"""A model's guess at why a session went as it did.

It picks a fix from the rules' own, and its prose is shown without any sentence about models, so
it has no way to give routing advice. That comes from `suggest-routing`, behind the guards.
"""

import re
import sys
import unicodedata
from enum import StrEnum

import msgspec

from advisor.advice.opinion import DEFAULT_MODEL, MAX_TOKENS, USUAL_TOKENS
from advisor.check.rules import RULES
from advisor.llm.client import Reply, connect, estimate, model_id
from advisor.output.streams import note, styled
from advisor.output.templates import render
from advisor.output.text import dollars, wrap
from advisor.prices.ids import FAMILIES
from advisor.prices.table import PriceTable

CAUSE_CHARACTERS = 1_200
_ROUTING = re.compile(
    "|".join([*FAMILIES, "model", "downgrad", "cheaper", r"\btier", r"\bllm", r"claude-\w"]),
    re.IGNORECASE,
)

# A model that has never seen the client's settings makes up likely ones, such as `max_turns`.
_SETTING = re.compile(r"\bmax[_-]?(?:turn|cost|budget|token)|setting|frontmatter", re.IGNORECASE)

Pattern = StrEnum("Pattern", {code: code for code in ("NONE", *(r.code for r in RULES))})  # type: ignore[misc]


class Answer(msgspec.Struct, frozen=True):
    cause: str
    pattern: Pattern


def ask(digest: str, prices: PriceTable, model: str | None) -> str:
    """The opinion as text. What is sent and spent goes to standard error."""
    client, system = connect(prices), render("session_opinion.j2", rules=RULES)
    model = model_id(prices, model or DEFAULT_MODEL)
    if (known := client.recall(model, system, digest, Answer)) is not None:
        note("This answer is from the cache. Nothing was sent.")
        return _show(Reply(known), model)
    cost = estimate(prices, model, [system + digest], USUAL_TOKENS)
    price = "an unknown amount" if cost is None else f"about {dollars(cost)}"
    sys.stdout.flush()
    note(
        f"Sending the digest above, and nothing else from the session, to {model} at "
        f"{client.host}. This will cost {price}."
    )
    reply = client.ask(model, system, digest, Answer, MAX_TOKENS, cache=True)
    note(f"It cost {'an unknown amount' if reply.cost_usd is None else dollars(reply.cost_usd)}.")
    return _show(reply, model)


def _show(reply: Reply[Answer], model: str) -> str:
    if reply.value is None:
        return wrap(f"No second opinion: {reply.problem}. The findings above stand without it.")
    sentences = re.split(r"(?<=[.!?])\s+", " ".join(reply.value.cause.split())[:CAUSE_CHARACTERS])
    kept = [sentence for sentence in sentences if not _is_about_models(sentence)]
    prose = " ".join(sentence for sentence in kept if not _SETTING.search(sentence))
    paragraphs = [prose] if prose else []
    if len(kept) < len(sentences):
        paragraphs.append(
            "What it said about models is left out. `advisor suggest-routing` gives that advice, "
            "with the guards."
        )
    for rule in RULES:
        if rule.code == reply.value.pattern:
            paragraphs.append(f"It sees {rule.code}, for which the fix is: {rule.fix}")
    title = wrap(f"Opinion of {model}, from the digest alone and not checked")
    return "\n".join([styled(title, "bold"), *(wrap(text, "  ") for text in paragraphs)])


def _is_about_models(sentence: str) -> bool:
    # Without marks and invisible characters, which would hide a name from the pattern only.
    letters = unicodedata.normalize("NFKD", sentence).encode("ascii", "ignore").decode()
    return bool(_ROUTING.search(letters))
