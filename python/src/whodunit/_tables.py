"""Rows of text as a table, for a terminal or a notebook."""

import html
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Table:
    """The first row and the first column are headings."""

    caption: str
    rows: Sequence[Sequence[str]]
    notes: Sequence[str] = ()

    def text(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self.rows, strict=True)]
        lines = [self.caption]
        for heading, *cells in self.rows:
            padded = [cell.rjust(width) for cell, width in zip(cells, widths[1:], strict=True)]
            lines.append("  ".join([heading.ljust(widths[0]), *padded]))
        return "\n".join([*lines, *self.notes])

    def html(self) -> str:
        top, *others = self.rows
        head = "".join(_tag("th", heading) for heading in top)
        body = ""
        for heading, *cells in others:
            body += f"<tr>{_tag('th', heading)}{''.join(_tag('td', cell) for cell in cells)}</tr>"
        table = f"<table>{_tag('caption', self.caption)}<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
        notes = "".join(_tag("p", note) for note in self.notes)
        # Without these classes, a notebook would typeset a name with `$` in it as mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore">{table}{notes}</div>'


def _tag(name: str, text: str) -> str:
    return f"<{name}>{html.escape(text)}</{name}>"
