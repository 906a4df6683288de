"""From rows to a deck. A row is passed over only if it cannot have been meant as cards."""

import re
from typing import NamedTuple

from saucer.games.hotshots.rules.cards import ALIENS, DECK, MOST_CARDS
from saucer.games.hotshots.rules.options import check_deck
from saucer.games.hotshots.tools.decks.columns import Columns, columns_of, headed
from saucer.games.hotshots.tools.decks.names import find, resembles, shown
from saucer.games.hotshots.tools.decks.rows import VERSION, Deck, Problem, Row, is_number
from saucer.i18n import fold

# "3.0" is a spreadsheet's 3, but "3.000" may be three thousand.
_COUNT = re.compile(r"[x×]? ?\+?(\d+)(?:[.,]00?)? ?[x×]?")
_MARK = re.compile(r"saucer deck format (\d{1,9})")
_TOTAL = re.compile(r"(grand )?(totals?|sum|suma)( cards| de cartas)?:?")
_TWO_NUMBERS = re.compile(r"[-+]?\d{1,3}[^\w.]+\d{1,3}")


class Entry(NamedTuple):
    line: int
    text: str
    copies: int


def deck_in(rows: list[Row]) -> Deck:
    rows = [row for row in rows if not _is_our_mark(row)]
    columns = columns_of(rows)
    entries: dict[str, Entry] = {}
    totals = []
    for row in rows:
        begun = row.line > columns.header.line if columns.header else bool(entries)
        if _is_total(row):
            totals.append(row)
        elif not (_is_header(row, columns) or _is_remark(row, columns, begun)):
            _enter(entries, row, columns)
    deck = {card: entry.copies for card, entry in entries.items()}
    if not any(deck.values()):
        raise Problem("empty")
    _check_lost_plus(entries)
    if len(totals) == 1:
        _check_total(totals[0], columns, sum(deck.values()))
    return check_deck(deck)


def _enter(entries: dict[str, Entry], row: Row, columns: Columns) -> None:
    text = row.cell(columns.card)
    card = find(text)
    if not text:
        raise Problem("no-card", row.line)
    if card is None:
        raise Problem("unknown", row.line, text=shown(text), close=resembles(text))
    if card in entries:
        lost_plus = card in ALIENS and ALIENS[card] < 10
        kind = "twice-plus" if lost_plus else "twice"
        raise Problem(kind, row.line, card=card, first=entries[card].line)
    entries[card] = Entry(row.line, text, _copies(row, columns, card))
    if sum(entry.copies for entry in entries.values()) > MOST_CARDS:
        raise Problem("many", row.line, most=MOST_CARDS)


def _copies(row: Row, columns: Columns, card: str) -> int:
    text = row.cell(columns.copies)
    if not text:
        raise Problem("no-count", row.line, card=card)
    # Between commas, a count of 2,5 spills into a column of its own.
    beside = columns.copies + 1
    has_heading = columns.header is not None and columns.header.cell(beside)
    if row.cell(beside).isdigit() and beside != columns.card and not has_heading:
        raise Problem("spill", row.line, text=shown(text), more=shown(row.cell(beside)))
    count = _COUNT.fullmatch(fold(text))
    if count is None:
        raise Problem("count", row.line, card=card, text=shown(text))
    return int(count[1])


def _is_our_mark(row: Row) -> bool:
    mark = _MARK.fullmatch(fold(" ".join(row.cells)))
    if mark and int(mark[1]) > VERSION:
        raise Problem("newer", row.line, version=int(mark[1]))
    return mark is not None


def _is_header(row: Row, columns: Columns) -> bool:
    named = headed(row)
    if named and named[:2] != columns[:2]:
        raise Problem("columns", row.line)
    return named is not None


def _is_total(row: Row) -> bool:
    return _TOTAL.fullmatch(fold(next(filter(None, row.cells)))) is not None


def _is_remark(row: Row, columns: Columns, begun: bool) -> bool:
    """Whether this is a title above the cards, or a note among them."""
    card, count = row.cell(columns.card), row.cell(columns.copies)
    if not begun and columns.header:
        return not (is_number(count) and (find(card) or resembles(card)))
    if is_number(count) or any(find(text) or resembles(text) for text in (card, count)):
        return False
    if not begun:
        return not _TWO_NUMBERS.fullmatch(fold(card))
    if not card and not count:
        return not any(map(find, row.cells))
    # Prose may mention a year. A short number is more likely a count that lost its separator.
    return not count and not re.search(r"(?<![\d/:-])\d{1,3}(?![\d/:-])|^\W*\d", card)


def _check_lost_plus(entries: dict[str, Entry]) -> None:
    """A spreadsheet turns +3 into 3 and leaves -3 alone. With no alien 3, nothing is twice."""
    if any(card.startswith("+") for card in entries):
        return
    bare = {card: entry for card, entry in entries.items() if is_number(entry.text)}
    for card, entry in bare.items():
        twin = bare.get(f"-{card}")
        if twin and twin.copies == entry.copies and card not in DECK:
            raise Problem("lost-plus", entry.line, card=card)


def _check_total(row: Row, columns: Columns, size: int) -> None:
    stated = _COUNT.fullmatch(fold(row.cell(columns.copies)))
    if stated and int(stated[1]) != size:
        raise Problem("total", row.line, stated=int(stated[1]), size=size)
