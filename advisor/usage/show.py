"""Printing a usage report, once or whenever it changes."""

import json
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from advisor.output.streams import SCHEMA, emit, emit_json, note
from advisor.usage.query import Format
from advisor.usage.render import render_report, totals
from advisor.usage.report import Report

_CLEAR = "\x1b[H\x1b[2J"


def show(report: Report, form: Format) -> None:
    if form is Format.JSON:
        emit_json(report.as_json())
    elif form is Format.CSV:
        from advisor.usage.spreadsheet import render_csv

        emit(render_csv(report))
        note("\n".join([*totals(report), *report.caveats]))
    else:
        emit(render_report(report, markdown=form is Format.MD))


def watch(read: Callable[[], Report], form: Format, interval: float) -> Report:
    """Until Ctrl-C, or until the budget is passed. Gives the last report."""
    report, shown = read(), None
    with suppress(KeyboardInterrupt):
        while True:
            if (state := report.as_json()) != shown:
                _redraw(report, form, interval)
                shown = state
            if report.budget and report.budget.status == "over":
                break
            time.sleep(interval)
            report = read()
    return report


def _redraw(report: Report, form: Format, interval: float) -> None:
    """A terminal shows the latest state. A pipe gets each in turn, JSON as one line each."""
    if form is Format.JSON:
        emit(json.dumps({"schema": SCHEMA, **report.as_json()}))
    elif sys.stdout.isatty():
        print(_CLEAR, end="", flush=True)
        show(report, form)
        print(f"\nChanged at {time.strftime('%X')}. Looking every {interval:g} s; Ctrl-C stops.")
    else:
        show(report, form)
        print()
    sys.stdout.flush()
