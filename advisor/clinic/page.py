"""A result as headings, paragraphs and tables, printed as text or as Markdown."""

from collections.abc import Sequence

from advisor.output.streams import styled
from advisor.output.text import markdown, plain, wrap


class Page:
    def __init__(self, as_markdown: bool = False) -> None:
        self._markdown = as_markdown
        self._lines: list[str] = []

    def heading(self, text: str) -> None:
        self._gap()
        self._lines.append(
            f"## {markdown(text)}\n" if self._markdown else styled(wrap(text), "bold")
        )

    def paragraph(self, text: str) -> None:
        self._gap()
        self._lines.append(markdown(text) if self._markdown else wrap(text))

    def item(self, text: str, detail: str = "") -> None:
        if self._markdown:
            self._lines.append(f"- {markdown(text)}{': ' if detail else ''}{markdown(detail)}")
            return
        self._lines.append(wrap(text, "  ", "    "))
        if detail:
            self._lines.append(wrap(detail, "      "))

    def command(self, text: str) -> None:
        """A line to copy, which is never wrapped."""
        self._lines.append(f"\n    {plain(text)}" if self._markdown else f"  {plain(text)}")

    def table(self, header: Sequence[str], rows: Sequence[Sequence[str]], left: int = 1) -> None:
        """The first `left` columns are words and the others numbers."""
        self._gap()
        if self._markdown:
            rule = ["---" if index < left else "--:" for index in range(len(header))]
            cells = [list(map(markdown, row)) for row in (header, *rows)]
            self._lines += [f"| {' | '.join(row)} |" for row in (cells[0], rule, *cells[1:])]
            return
        cells = [list(map(plain, row)) for row in (header, *rows)]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        for row in cells:
            padded = (
                cell.ljust(width) if index < left else cell.rjust(width)
                for index, (cell, width) in enumerate(zip(row, widths, strict=True))
            )
            self._lines.append(f"  {'  '.join(padded)}".rstrip())

    def _gap(self) -> None:
        if self._lines and not self._lines[-1].endswith("\n"):
            self._lines.append("")

    def __str__(self) -> str:
        return "\n".join(self._lines)
