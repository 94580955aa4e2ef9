"""An evaluation's findings, as text and as one self-contained HTML page."""

import io
import unicodedata
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any

from pyfocl.model.errors import require

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse }
th, td { padding: .2rem .8rem; border-bottom: 1px solid #ddd; text-align: start }
.number { text-align: end; font-variant-numeric: tabular-nums }
svg { max-width: 100%; height: auto }
details details, details p { margin: 0 0 0 1.2rem }
summary { cursor: pointer }
"""


def _shown(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.2f}"
    return "" if cell is None else f"{cell:,}" if isinstance(cell, int) else str(cell)


def _width(text: str) -> int:
    return len(text) + sum(unicodedata.east_asian_width(char) in "WF" for char in text)


@dataclass(frozen=True)
class Grid:
    """A table. As text it stops after `shown` rows; the page has them all."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    shown: int | None = None

    def _numeric(self) -> list[bool]:
        columns = range(len(self.header))
        return [any(isinstance(row[n], int | float) for row in self.rows) for n in columns]

    def text(self) -> str:
        cells = [self.header, *([_shown(cell) for cell in row] for row in self.rows[: self.shown])]
        widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
        lines, numeric = [self.title], self._numeric()
        for row in cells:
            pads = (" " * (width - _width(cell)) for width, cell in zip(widths, row, strict=True))
            parts = zip(row, pads, numeric, strict=True)
            lines.append(
                "  ".join(pad + c if right else c + pad for c, pad, right in parts).rstrip()
            )
        if rest := len(self.rows) + 1 - len(cells):
            lines.append(f"and {rest:,} more; --json and --html give them all")
        return "\n".join(lines)

    def html(self) -> str:
        kinds = [' class="number"' if right else ' dir="auto"' for right in self._numeric()]

        def line(tag: str, row: Sequence[object]) -> str:
            cells = zip(kinds, row, strict=True)
            return "<tr>" + "".join(f"<{tag}{k}>{escape(_shown(c))}</{tag}>" for k, c in cells)

        rows = [line("th", self.header), *(line("td", row) for row in self.rows)]
        return "<table>" + "\n".join(rows) + "</table>"


@dataclass(frozen=True)
class Plot:
    """Named lines over `x`, or bars if `x` is text. Only the page shows it."""

    title: str
    x_label: str
    y_label: str
    x: Sequence[float] | Sequence[str]
    series: Mapping[str, Sequence[float]]

    def text(self) -> str:
        return ""

    def html(self) -> str:
        matplotlib = require("matplotlib", "evaluate")
        settings = {"svg.fonttype": "none", "svg.hashsalt": self.title, "text.parse_math": False}
        with matplotlib.rc_context(settings), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph")  # the browser's fonts draw the text
            figure = require("matplotlib.figure", "evaluate").Figure((7, 3.5), layout="tight")
            self._draw(figure.subplots())
            out = io.StringIO()
            blank = dict.fromkeys(["Date", "Creator", "Format", "Type"])
            figure.savefig(out, format="svg", metadata=blank)
        return "<svg" + out.getvalue().partition("<svg")[2]

    def _draw(self, axes: Any) -> None:
        for name, values in self.series.items():
            if self.x and isinstance(self.x[0], str):
                axes.bar_label(axes.bar(self.x, values, label=name), fmt="%.1f")
            else:
                axes.plot(self.x, values, marker=".", label=name)
        axes.set(xlabel=self.x_label, ylabel=self.y_label)
        axes.spines[["top", "right"]].set_visible(False)
        if len(self.series) > 1:
            axes.legend()


@dataclass(frozen=True)
class Tree:
    """A hierarchy that folds open. Only the page shows it."""

    title: str
    children: Mapping[str, Sequence[str]]

    def text(self) -> str:
        return ""

    def html(self) -> str:
        below = {child for children in self.children.values() for child in children}
        pending: list[str | None] = [n for n in reversed(list(self.children)) if n not in below]
        parts, seen = [], set()
        while pending:
            node = pending.pop()
            if node is None:
                parts.append("</details>")
            elif node in seen:
                parts.append(f"<p>{escape(node)} (see above)</p>")
            else:
                seen.add(node)
                leaves = [child for child in self.children[node] if child not in self.children]
                parts.append(f"<details><summary>{escape(node)}</summary>")
                parts.append(f"<p>{escape(', '.join(leaves))}</p>")
                pending += [None, *(c for c in reversed(self.children[node]) if c in self.children)]
        return "\n".join(parts)


@dataclass(frozen=True)
class Report:
    """`figures` holds the findings as plain values, and `sections` presents them."""

    title: str
    figures: dict[str, Any]
    sections: Sequence[Grid | Plot | Tree] = field(default=(), repr=False)

    def __str__(self) -> str:
        return "\n\n".join(filter(None, [self.title, *(part.text() for part in self.sections)]))

    def html(self) -> str:
        body = "\n".join(f"<h2>{escape(part.title)}</h2>\n{part.html()}" for part in self.sections)
        return (
            '<!doctype html>\n<html lang="en"><meta charset="utf-8">\n'
            f"<title>{escape(self.title)}</title><style>{_STYLE}</style>\n"
            f"<h1>{escape(self.title)}</h1>\n{body}\n</html>\n"
        )
