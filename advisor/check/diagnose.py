"""`advisor explain SESSION`: the digest, and on request a model's opinion of it."""

from advisor.advice.inputs import Inputs
from advisor.check.checkup import check_survey, session_id, survey_of
from advisor.check.digest import digest
from advisor.output.streams import emit, styled
from advisor.output.text import wrap


def diagnose_session(
    inputs: Inputs, prefix: str, second_opinion: bool = False, model: str | None = None
) -> None:
    """Print the digest. Only then, if asked to, send exactly that text to a model."""
    session, survey = session_id(inputs, prefix), survey_of(inputs)
    threads = [thread for thread in survey.threads if thread.run.session == session]
    lines = digest(threads, check_survey(inputs, survey, session))
    emit(styled(wrap(f"Digest of session {session}"), "bold"))
    emit("\n".join(line if line.startswith(" ") else wrap(line, hang="  ") for line in lines))
    if second_opinion:
        from advisor.check.opinion import ask

        emit("\n" + ask("\n".join(lines), inputs.prices, model))
