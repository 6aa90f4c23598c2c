"""The same blocks for a terminal or for Markdown."""

import unicodedata
from collections.abc import Sequence
from itertools import zip_longest

from advisor.output import text
from advisor.output.streams import styled
from advisor.prices.tally import Tally

Cells = Sequence[str]
GAP = "  "


def cost_cell(tally: Tally) -> str:
    if tally.cost_usd is None:
        return "no price"
    return (">=" if tally.gaps else "") + text.dollars(tally.cost_usd)


class Terminal:
    def title(self, words: str) -> str:
        return styled(text.wrap(words), "bold")

    def lines(self, sentences: Sequence[str]) -> str:
        return "\n".join(text.wrap(sentence, hang=GAP) for sentence in sentences)

    def items(self, sentences: Sequence[str]) -> str:
        return "\n".join(text.wrap(sentence, "- ") for sentence in sentences)

    def drawing(self, lines: Sequence[str]) -> str:
        return "\n".join(lines)

    def beside(self, left: str, right: str) -> str:
        """Two blocks side by side, where they fit."""
        pairs = list(zip_longest(left.split("\n"), right.split("\n"), fillvalue=""))
        edge = max(_width(one) for one, _ in pairs) + 3 * len(GAP)
        if edge + max(_width(other) for _, other in pairs) > text.width():
            return f"{left}\n\n{right}"
        return "\n".join(
            (one + " " * (edge - _width(one)) + other).rstrip() for one, other in pairs
        )

    def table(self, header: Cells, rows: Sequence[Cells]) -> str:
        """Names on the left, figures on the right. A long name gets a line of its own, uncut."""
        body = [[text.plain(cell) for cell in row] for row in rows]
        halves = [title.rpartition(" ") for title in header]
        heads = [[upper for upper, _, _ in halves], [lower for _, _, lower in halves]]
        heads = [head for head in heads if any(head)]
        first, *widths = (max(map(_width, column)) for column in zip(*heads, *body, strict=True))
        first = min(first, max(12, text.width() - sum(widths) - len(GAP) * len(widths)))
        lines = []
        for name, *figures in (*heads, *body):
            if _width(name) > first:
                lines.append(name)
                name = ""
            cells = (figure.rjust(width) for figure, width in zip(figures, widths, strict=True))
            lines.append(GAP.join([name + " " * (first - _width(name)), *cells]).rstrip())
        return "\n".join(lines)


class Markdown(Terminal):
    def title(self, words: str) -> str:
        return f"## {text.markdown(words)}"

    def lines(self, sentences: Sequence[str]) -> str:
        return "\n\n".join(map(text.markdown, sentences))

    def items(self, sentences: Sequence[str]) -> str:
        return "\n".join(f"- {text.markdown(sentence)}" for sentence in sentences)

    def drawing(self, lines: Sequence[str]) -> str:
        return "\n".join(["```text", *lines, "```"])

    def beside(self, left: str, right: str) -> str:
        return f"{left}\n\n{right}"

    def table(self, header: Cells, rows: Sequence[Cells]) -> str:
        rule = ["---", *["---:"] * (len(header) - 1)]
        body = [[_indented(text.markdown(cell)) for cell in row] for row in rows]
        return "\n".join(f"| {' | '.join(cells)} |" for cells in (header, rule, *body))


def _indented(cell: str) -> str:
    bare = cell.lstrip(" ")
    return "&nbsp;" * (len(cell) - len(bare)) + bare


def _width(cell: str) -> int:
    if cell.isascii():
        return len(cell)
    shown = [letter for letter in cell if not unicodedata.combining(letter)]
    return len(shown) + sum(unicodedata.east_asian_width(letter) in "WF" for letter in shown)
