"""What a word names: a rule's code, an agent, a guard or a session."""

from dataclasses import dataclass, replace
from functools import partial

from advisor.advice.explain import explain_agent, sections_text
from advisor.advice.inputs import Inputs, gather
from advisor.advice.plan import make_plan
from advisor.advice.records import Plan
from advisor.agents.discover import discover
from advisor.check import explain as session_rules
from advisor.check.diagnose import diagnose_session
from advisor.config.load import load_config
from advisor.errors import AdvisorError, did_you_mean
from advisor.explain.show import Explanation
from advisor.gate.guards import load_guards
from advisor.lint import explain as lint_rules
from advisor.names import loose
from advisor.output.text import short_path
from advisor.places import Places
from advisor.usage.session import explain_session, find_session
from advisor.versions import Version
from advisor.window import Window


@dataclass(frozen=True)
class Question:
    word: str
    places: Places
    window: Window
    history: bool
    client: Version | None
    second_opinion: bool
    opinion_model: str | None

    def inputs(self) -> Inputs:
        return gather(self.places, self.window, self.history, self.client)


def answer(question: Question) -> list[Explanation]:
    """Rules and guards are explained without reading a log, unless an agent has the same name."""
    word = loose(question.word)
    fixed = _rule_or_guard(question)
    if fixed and all(loose(agent.name) != word for agent in discover(question.places).agents):
        return fixed
    inputs = question.inputs()
    plan = make_plan(inputs)
    if any(loose(row.name) == word for row in plan.rows):
        return [_agent(question, inputs), *fixed]
    if session := find_session(inputs.logs, question.word):
        return [_session(question, inputs, session)]
    raise _unknown(question.word, inputs, plan)


def _rule_or_guard(question: Question) -> list[Explanation]:
    word, config = question.word, load_config(question.places)
    if text := lint_rules.explain_code(word) or session_rules.explain_code(word, config.check):
        return [Explanation("rule", word.upper().replace("-", "_"), text)]
    guards = load_guards(config.guards)
    named = [guard for guard in guards.ids if loose(guard) == loose(word)]
    return [Explanation("guard", guard, guards.explain(guard)) for guard in named]


def _agent(question: Question, inputs: Inputs) -> Explanation:
    plan = make_plan(inputs, [question.word])
    if question.second_opinion:
        from advisor.advice.reviewed import with_second_opinion

        plan = with_second_opinion(plan, inputs, question.opinion_model)
    [row] = plan.rows
    sections = explain_agent(row, inputs)
    if plan.alerts:
        sections.append(("Notes", list(plan.alerts)))
    return Explanation("agent", row.name, sections_text(sections), details=row.as_json())


def _session(question: Question, inputs: Inputs, session: str) -> Explanation:
    story = explain_session(inputs.logs, inputs.prices, session)
    told = Explanation("session", session, story.text(), story.markdown(), story.as_json())
    whole = replace(inputs, window=Window(), logs=replace(inputs.logs, runs=inputs.logs.all_runs))
    digest = partial(
        diagnose_session, whole, session, question.second_opinion, question.opinion_model
    )
    return replace(told, sequel=digest)


def _unknown(word: str, inputs: Inputs, plan: Plan) -> AdvisorError:
    for file in plan.skipped:
        if loose(file.path.stem) == loose(word):
            return AdvisorError(
                f"Claude Code skips {short_path(file.path)}: {file.cause}. {file.fix}"
            )
    names = [row.name for row in plan.rows]
    known = [*names, *inputs.guards.ids, *lint_rules.CODES, *session_rules.CODES]
    return AdvisorError(
        f"`{word}` is no agent, guard, rule code or session.{did_you_mean(word, known)} "
        "`advisor suggest-routing` lists the agents, and `advisor usage --by session` the sessions."
    )
