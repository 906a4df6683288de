"""Finds tables that stand side by side, with an empty column between them."""

from itertools import groupby, pairwise

from saucer.games.hotshots.tools.decks.columns import header_columns, is_surely_a_card
from saucer.games.hotshots.tools.decks.rows import Row, is_entry


def side_by_side(rows: list[Row]) -> list[list[Row]]:
    """The rows of each table of cards. Usually there is one, which is all of the rows."""
    width = max((len(row.cells) for row in rows), default=0)
    used = groupby(range(width), lambda column: any(row.cell(column) for row in rows))
    spans = [[*columns] for is_used, columns in used if is_used]
    starts = [span[0] for span in spans if _holds_cards(_cut(rows, span[0], span[-1] + 1))]
    if len(starts) < 2:
        return [rows]
    # Columns of notes go with the table on their left.
    edges = [0, *starts[1:], width]
    return [_cut(rows, start, end) for start, end in pairwise(edges)]


def _cut(rows: list[Row], start: int, end: int) -> list[Row]:
    return [Row(row.line, row.cells[start:end]) for row in rows if any(row.cells[start:end])]


def _holds_cards(block: list[Row]) -> bool:
    entries = [row for row in block if is_entry(row.cells)]
    if not entries:
        return False
    if any(is_surely_a_card(cell) for row in entries for cell in row.cells):
        return True
    # Pairs of numbers under headings such as "min" and "max" are somebody's other figures.
    above = [row for row in block if row.line < entries[0].line]
    return any(map(header_columns, above)) or not above or len([*filter(None, above[-1].cells)]) < 2
