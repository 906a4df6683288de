"""Which column holds the cards and which the counts: by the header, or else by what they hold."""

import re
from collections import Counter
from typing import NamedTuple

from saucer.games.hotshots.tools.card_names import find
from saucer.games.hotshots.tools.decks.counts import is_number
from saucer.games.hotshots.tools.decks.rows import Problem, Row, is_entry
from saucer.i18n import fold

# Surest first: beside "count", "number" is the card, and beside "card" it is the count.
_CARD_HEADINGS = (
    {"card", "card name", "carta", "nombre de la carta"},
    {"cards", "cartas", "name", "nombre"},
    {"card type", "type", "kind", "tipo", "alien", "value", "valor", "number", "numero"},
)
_COUNT_HEADINGS = (
    {"count", "counts", "card count", "quantity", "qty", "copies", "how many", "number of cards"}
    | {"cantidad", "cantidades", "copias", "cuantas", "numero de cartas"},
    {"amount", "number", "numero", "num", "no", "n", "total", "each", "cards", "cartas"},
)


class Columns(NamedTuple):
    card: int
    copies: int
    header: Row | None = None


def columns_of(rows: list[Row]) -> Columns:
    entries = [row for row in rows if is_entry(row.cells)]
    columns = next(filter(None, map(header_columns, rows)), None)
    if columns is None or columns.header is None:
        return _guess(entries)
    # A heading as vague as "No." may only number the rows, so no other column may fit too.
    headings = _headings(columns.header)
    named = _named_columns(entries)
    other_counts = set(_number_columns(entries)) - {columns.card, columns.copies}
    if (headings[columns.copies] not in _COUNT_HEADINGS[0] and other_counts) or (
        headings[columns.card] in _CARD_HEADINGS[-1] and named and columns.card not in named
    ):
        raise Problem("columns", columns.header.line)
    return columns


def header_columns(row: Row) -> Columns | None:
    """The columns that this row names, if it is a header."""
    headings = _headings(row)
    cards = _best(headings, _CARD_HEADINGS, taken=[])
    counts = _best(headings, _COUNT_HEADINGS, taken=cards)
    if not cards or not counts or is_entry(row.cells):
        return None
    if len(cards) > 1 or len(counts) > 1:
        raise Problem("columns", row.line)
    return Columns(cards[0], counts[0], row)


def _headings(row: Row) -> list[str]:
    return [" ".join(re.findall("[a-z0-9]+", fold(cell))) for cell in row.cells]


def _best(headings: list[str], ranks: tuple[set[str], ...], taken: list[int]) -> list[int]:
    for rank in ranks:
        if found := [at for at, text in enumerate(headings) if text in rank and at not in taken]:
            return found
    return []


def _guess(entries: list[Row]) -> Columns:
    if not entries:
        return Columns(0, 1)
    counts, named = _number_columns(entries), _named_columns(entries)
    if not named and len(counts) == 2:
        # Only aliens, so two columns of numbers. Counts repeat, and cards do not.
        first, second = (len({row.cell(column) for row in entries}) for column in counts)
        if first == len(entries) > second:
            return Columns(counts[0], counts[1])
    if len(named) > 1:
        # A second column may say what kind of card it is. The cards' column has one in every row.
        named = [column for column in named if all(find(row.cell(column)) for row in entries)]
    counts = [column for column in counts if column not in named]
    if len(named) != 1 or len(counts) != 1:
        raise Problem("columns", entries[0].line)
    return Columns(named[0], counts[0])


def _number_columns(entries: list[Row]) -> list[int]:
    """The columns that hold a number in most rows."""
    numbers = Counter(at for row in entries for at, cell in enumerate(row.cells) if is_number(cell))
    return sorted(column for column in numbers if 2 * numbers[column] > len(entries))


def _named_columns(entries: list[Row]) -> list[int]:
    """The columns that hold a cell which is surely a card."""
    return sorted(
        {at for row in entries for at, cell in enumerate(row.cells) if is_surely_a_card(cell)}
    )


def is_surely_a_card(cell: str) -> bool:
    """Whether it names a card, and could not be a count."""
    return find(cell) is not None and (fold(cell)[0] in "+-" or not is_number(cell))
