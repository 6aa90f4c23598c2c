"""A model's reading of the agents that are proposed for a cheaper one.

The answer can only add a guard or lower a verdict. It has no way to say anything else, so a file
that talks the model round gains nothing that the offline advice had not given it already.
"""

import json
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Literal

import msgspec

from advisor.agents.records import Definition
from advisor.llm.client import Client, Reply, connect, estimate, model_id
from advisor.output.streams import note
from advisor.output.templates import render
from advisor.output.text import count, dollars, plain
from advisor.prices.table import PriceTable

DEFAULT_MODEL = "sonnet"
MAX_CHARACTERS = 100_000
MAX_TOKENS = 4_000
USUAL_TOKENS = 500
"""Of output, thinking included, for the estimate."""
REASON_CHARACTERS = 300
AT_ONCE = 4


class Answer(msgspec.Struct, frozen=True):
    reason: str
    guard: Literal["none", "orchestrator", "payment", "compliance", "reality-checker"]
    verdict: Literal["agree", "trial", "keep"]


@dataclass(frozen=True)
class Opinion:
    """With no `guard`, `at_most` or `unreviewed`, the model agrees."""

    reason: str = ""
    """In the model's words."""
    guard: str | None = None
    at_most: Literal["trial", "keep"] | None = None
    """The boldest verdict that the agent may keep."""
    unreviewed: str | None = None
    """Why there is no opinion."""


@dataclass(frozen=True)
class Opinions:
    by_agent: Mapping[str, Opinion]
    model: str
    cost_usd: float = 0.0
    unknown_costs: int = 0
    """Requests that `cost_usd` leaves out: their model has no price, or no bill came back."""
    cached: int = 0

    def summary(self) -> str:
        missed = sum(opinion.unreviewed is not None for opinion in self.by_agent.values())
        read = count(len(self.by_agent) - missed, "agent")
        cached = f" ({self.cached:,} from the cache)" if self.cached else ""
        unreviewed = f", {missed:,} unreviewed" if missed else ""
        cost = dollars(self.cost_usd)
        if self.unknown_costs:
            cost = f"at least {cost} ({count(self.unknown_costs, 'request')} of unknown cost)"
        return (
            f"Second opinion by {self.model}: {read} reviewed{cached}{unreviewed}. It cost {cost}."
        )

    def as_json(self) -> dict[str, object]:
        return {
            "model": self.model,
            "cost_usd": round(self.cost_usd, 9),
            "cost_bound": "at-least" if self.unknown_costs else "exact",
            "cached": self.cached,
            "unreviewed": {
                name: opinion.unreviewed
                for name, opinion in self.by_agent.items()
                if opinion.unreviewed
            },
        }


def review(
    proposed: Sequence[tuple[Definition, str]], prices: PriceTable, model: str = DEFAULT_MODEL
) -> Opinions:
    """An opinion on each (agent, target model). What is sent and spent goes to standard error."""
    client, system = connect(prices), render("second_opinion.j2")
    model = model_id(prices, model)
    questions = {agent.name: _question(agent, target) for agent, target in proposed}
    replies: dict[str, Reply[Answer]] = {}
    for name, question in questions.items():
        if len(question) > MAX_CHARACTERS:
            replies[name] = Reply(problem=f"it is longer than {MAX_CHARACTERS:,} characters")
        elif (known := client.recall(model, system, question, Answer)) is not None:
            replies[name] = Reply(known, cached=True)
    if unasked := {name: text for name, text in questions.items() if name not in replies}:
        cost = estimate(prices, model, (system + text for text in unasked.values()), USUAL_TOKENS)
        _announce(list(unasked), f"{model} at {client.host}", cost)
        answers = _ask_all(client, model, system, list(unasked.values()))
        replies |= dict(zip(unasked, answers, strict=True))
    opinions = Opinions(
        {name: _opinion(replies[name]) for name in questions},
        model,
        cost_usd=sum(reply.cost_usd or 0 for reply in replies.values()),
        unknown_costs=sum(reply.cost_usd is None for reply in replies.values()),
        cached=sum(reply.cached for reply in replies.values()),
    )
    note(opinions.summary())
    return opinions


def _question(agent: Definition, target: str) -> str:
    """JSON, so that no text can end its quotation. Keys such as `mcpServers` may hold secrets."""
    definition = {
        "name": agent.name,
        "description": agent.description,
        "tools": "all" if agent.tools is None else agent.tools,
        "prompt": agent.prompt,
    }
    return json.dumps({"proposed_model": target, "definition": definition}, ensure_ascii=False)


def _announce(names: Sequence[str], receiver: str, cost: float | None) -> None:
    price = (
        "an unknown amount: the model has no price" if cost is None else f"about {dollars(cost)}"
    )
    note(
        f"Sending the name, description, tools and prompt of {count(len(names), 'agent')} to "
        f"{receiver}: {', '.join(names)}. No transcript text is sent. This will cost {price}."
    )


def _ask_all(
    client: Client, model: str, system: str, questions: Sequence[str]
) -> list[Reply[Answer]]:
    lasting: list[str | None] = []

    def ask(question: str) -> Reply[Answer]:
        if lasting:
            return Reply(problem=f"not sent, because {lasting[0]} for another agent")
        reply = client.ask(model, system, question, Answer, MAX_TOKENS, cache=True)
        if reply.give_up:
            lasting.append(reply.problem)
        return reply

    with ThreadPoolExecutor(AT_ONCE) as pool:
        return list(pool.map(ask, questions))


def _opinion(reply: Reply[Answer]) -> Opinion:
    answer = reply.value
    if answer is None:
        return Opinion(unreviewed=reply.problem)
    reason = plain(" ".join(answer.reason.split())[:REASON_CHARACTERS])
    if answer.guard != "none":
        return Opinion(reason, guard=answer.guard, at_most="keep")
    return Opinion(reason, at_most=None if answer.verdict == "agree" else answer.verdict)
