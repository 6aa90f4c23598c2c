"""A usage report as CSV. There is no total row, so a column's sum is the total."""

import csv
import io
import re
from collections.abc import Iterator, Mapping

from advisor.output.text import plain
from advisor.prices.tally import Tally
from advisor.usage.report import Report

# What a spreadsheet would run as a formula, or turn into a number.
_NOT_TEXT = re.compile(r"\s*(?:[-=+@＝＋－＠]|[\d.,]+(?:[eE][-+]?\d+|%)?\s*$)")


def render_csv(report: Report) -> str:
    records = list(_records(report))
    columns = list(records[0]) if records else ["key", *Tally().as_json()]
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows([_cell(record[column]) for column in columns] for record in records)
    return out.getvalue()


def _records(report: Report) -> Iterator[Mapping[str, object]]:
    if report.tree is None:
        yield from (row.as_json() for row in report.rows)
        return
    for session in report.tree:
        place = {"key": session.row.key, **session.row.facts}
        for depth, thread in session.walk():
            who = {"depth": depth, "agent": thread.agent, "model": thread.model}
            yield {**place, **who, **thread.tally.as_json()}
        if not session.threads:
            yield {**place, "depth": 0, "agent": "", "model": "", **session.row.tally.as_json()}


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    # Where the list separator is a semicolon, a cell also starts after one.
    text = re.sub(r";(?=[\s\"]*[-=+@])", ";'", plain(value))
    return f"'{text}" if _NOT_TEXT.match(text) else text
