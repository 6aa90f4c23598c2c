"""`advisor explain`."""

from typing import Annotated

import typer

from advisor.cli import options
from advisor.cli.options import Format
from advisor.errors import AdvisorError
from advisor.places import locate
from advisor.window import choose_window


def command(
    what: Annotated[
        str,
        typer.Argument(
            metavar="WHAT", help="An agent, a guard, a rule's code, or the start of a session's id."
        ),
    ],
    second_opinion: options.SecondOpinion = False,
    opinion_model: options.OpinionModel = None,
    claude_dir: options.ClaudeDirs = None,
    project: options.Project = None,
    days: options.Days = None,
    since: options.Since = None,
    until: options.Until = None,
    everything: options.All = False,
    client_version: options.ClientVersion = None,
    no_history: options.NoHistory = False,
    output: options.OutputFormat = Format.TEXT,
    json: options.Json = False,
) -> None:
    """Explain an agent's verdict, a guard, a rule or a session.

    \b
        advisor explain file-finder
        advisor explain payment
        advisor explain LOOP_DEATH
        advisor explain 5f0c2b1e
    """
    from advisor.explain.lookup import Question, answer
    from advisor.explain.show import show

    question = Question(
        what,
        locate(claude_dir, project),
        choose_window(days, since, until, everything),
        history=not no_history,
        client=options.client_version(client_version),
        second_opinion=second_opinion,
        opinion_model=opinion_model,
    )
    output = Format.JSON if json else output
    if second_opinion and output is not Format.TEXT:
        raise AdvisorError("--second-opinion is shown as text here. Drop --json and --format.")
    show(answer(question), output)
