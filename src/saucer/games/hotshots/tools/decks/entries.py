"""From rows to a deck. Each row is read, reported as skipped, or refused."""

import re
from typing import NamedTuple

from saucer.games.hotshots.rules.cards import ALIENS, DECK, EATERS, MOST_CARDS
from saucer.games.hotshots.rules.options import check_deck
from saucer.games.hotshots.tools.card_names import cards_in_range, find, resembles, shown
from saucer.games.hotshots.tools.decks.blocks import side_by_side
from saucer.games.hotshots.tools.decks.bullets import without_bullets
from saucer.games.hotshots.tools.decks.columns import (
    Columns,
    columns_of,
    header_columns,
    is_surely_a_card,
)
from saucer.games.hotshots.tools.decks.counts import count_in, is_number, says_each
from saucer.games.hotshots.tools.decks.lists import OUR_HEADER, as_table, readings
from saucer.games.hotshots.tools.decks.notes import SHORT_NUMBER, may_hold_cards
from saucer.games.hotshots.tools.decks.rows import VERSION, Deck, Problem, Row, Skipped
from saucer.i18n import fold

_FORMAT_LINE = re.compile(r"saucer deck format (\d{1,9})")
_SEPARATOR_HINT = re.compile(r"sep=.?")
_TOTAL = re.compile(r"(grand )?(totals?|sum|suma)( cards| de cartas)?:?")
_SUBTOTAL = re.compile(r"(sub.?totals?|totals?|suma?)\b\D*|\D*\b(sub.?)?totals?:?")


class DeckFile(NamedTuple):
    deck: Deck
    skipped: list[Skipped]


class Entry(NamedTuple):
    line: int
    text: str
    copies: int


def deck_in(rows: list[Row]) -> DeckFile:
    reader = _Reader({row.line: row for row in rows})
    reader.skipped += [Skipped.of(row) for row in rows if row.is_comment]
    rows = without_bullets([row for row in rows if not (row.is_comment or _is_marker(row))])
    if all(sum(map(bool, row.cells)) <= 1 for row in rows):
        rows = as_table(rows)
    for table in side_by_side(rows):
        reader.read_table(table)
    return reader.finish()


class _Reader:
    def __init__(self, written: dict[int, Row]) -> None:
        self.skipped: list[Skipped] = []
        self._written = written
        self._entries: dict[str, Entry] = {}
        self._totals: list[tuple[Row, int | None, range]] = []
        """Each total's row, what it says, and which of the entries its table holds."""

    def read_table(self, rows: list[Row]) -> None:
        columns, first = columns_of(rows), len(self._entries)
        header = None if columns.header is OUR_HEADER else columns.header
        totals = []
        for row, following in zip(rows, [*rows[1:], None], strict=False):
            begun = row.line > header.line if header else len(self._entries) > first
            label = fold(next(filter(None, row.cells), ""))
            if _is_header(row, columns):
                continue
            if _TOTAL.fullmatch(label):
                _check_other_cells(row, columns, None)
                totals.append(row)
            elif _SUBTOTAL.fullmatch(label) or self._is_bare_sum(row, columns, first):
                _check_other_cells(row, columns, None)
                self._skip(row)
            elif _is_heading(row, following, columns) or _is_note(row, columns, begun):
                self._skip(row)
            else:
                self._enter(row, columns)
        held = range(first, len(self._entries))
        self._totals += [(row, count_in(row.cell(columns.copies)), held) for row in totals]

    def finish(self) -> DeckFile:
        deck = {card: entry.copies for card, entry in self._entries.items()}
        if not any(deck.values()):
            raise Problem("empty")
        _check_lost_plus(self._entries)
        # Of several totals, none can be told to be the whole deck's.
        if len(self._totals) == 1:
            row, stated, held = self._totals[0]
            counts = [*deck.values()]
            if stated not in (None, sum(counts), sum(counts[held.start : held.stop])):
                raise Problem("total", row.line, stated=stated, size=sum(counts))
        else:
            for row, _, _ in self._totals:
                self._skip(row)
        return DeckFile(check_deck(deck), sorted(self.skipped))

    def _skip(self, row: Row) -> None:
        """Quotes a line of a list as it was typed, and not as it was split."""
        written = self._written[row.line]
        self.skipped.append(Skipped.of(written if len(written.cells) == 1 else row))

    def _is_bare_sum(self, row: Row, columns: Columns, first: int) -> bool:
        """A count with no card, which adds up two or more of the rows just above it."""
        text, above = row.cell(columns.copies), [*self._entries.values()][first:]
        if row.cell(columns.card) or not text:
            return False
        if text.upper().startswith("=SUM"):
            return True
        starts = [
            0,
            *(at for at in range(1, len(above)) if above[at].line > above[at - 1].line + 1),
        ]
        return any(
            count_in(text) == sum(entry.copies for entry in above[start:])
            for start in starts
            if len(above) - start > 1
        )

    def _enter(self, row: Row, columns: Columns) -> None:
        text = row.cell(columns.card)
        if not text:
            raise Problem("no-card", row.line)
        cards = [card] if (card := find(text)) else cards_in_range(text)
        if not cards:
            raise Problem("unknown", row.line, text=shown(text), close=resembles(text))
        if len(cards) > 1 and not says_each(row.cell(columns.copies)):
            raise Problem("range", row.line, text=shown(text))
        for card in cards:
            if card in self._entries:
                lost_plus = card in ALIENS and ALIENS[card] < 10
                kind = "twice-plus" if lost_plus else "twice"
                raise Problem(kind, row.line, card=card, first=self._entries[card].line)
            self._entries[card] = Entry(row.line, text, _copies(row, columns, card))
        _check_other_cells(row, columns, card)
        if sum(entry.copies for entry in self._entries.values()) > MOST_CARDS:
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
    count = count_in(text)
    if count is None:
        raise Problem("count", row.line, card=card, text=shown(text))
    return count


def _check_other_cells(row: Row, columns: Columns, own: str | None) -> None:
    """Refuses a row in which another card and its count stand beside the one that was read."""
    others = {at: cell for at, cell in enumerate(row.cells) if cell and at not in columns[:2]}
    headings = columns.header or Row(0, [])
    for at, cell in others.items():
        counts = [near for near in (at - 1, at + 1) if is_number(others.get(near, ""))]
        if is_surely_a_card(cell) and not is_number(cell):
            is_card = bool(counts) and find(cell) != own
        else:
            # A bare number is a card only if no heading says what it and its neighbour are.
            unheaded = [near for near in counts if not (headings.cell(near) and headings.cell(at))]
            is_card = bool(unheaded and find(cell))
        if is_card or any(not is_number(way.card) for way in readings(cell)):
            raise Problem("beside", row.line, text=shown(cell))


def _is_marker(row: Row) -> bool:
    """Our own first row, or the line with which Excel names a separator."""
    text = fold(" ".join(row.cells))
    mark = _FORMAT_LINE.fullmatch(text)
    if mark and int(mark[1]) > VERSION:
        raise Problem("newer", row.line, version=int(mark[1]))
    return bool(mark or _SEPARATOR_HINT.fullmatch(text))


def _is_header(row: Row, columns: Columns) -> bool:
    named = header_columns(row)
    if named and named[:2] != columns[:2]:
        raise Problem("columns", row.line)
    return named is not None


def _is_heading(row: Row, following: Row | None, columns: Columns) -> bool:
    """A word such as "Plustoids", alone above a card of that family."""
    alike = None if re.search(r"\d", row.text) or find(row.text) else resembles(row.text)
    below = find(following.cell(columns.card)) if following else None
    if alike is None or below is None or sum(map(bool, row.cells)) > 1:
        return False
    return (alike[0] in "+-" and alike[0] == below[0]) or (alike in EATERS and below in EATERS)


def _is_note(row: Row, columns: Columns, begun: bool) -> bool:
    """Whether this is a title above the cards, or a note among them."""
    card, count = row.cell(columns.card), row.cell(columns.copies)
    if may_hold_cards(row.text):
        return False
    if not begun and columns.header not in (None, OUR_HEADER):
        return not (is_number(count) and (find(card) or resembles(card)))
    if is_number(count) or any(find(text) or resembles(text) for text in (card, count)):
        return False
    if not begun:
        return True
    if not card and not count:
        return not any(map(find, row.cells))
    # Prose may mention a year. A short number is more likely a count that lost its separator.
    return not count and not (SHORT_NUMBER.search(card) or re.match(r"\W*\d", card))


def _check_lost_plus(entries: dict[str, Entry]) -> None:
    """A spreadsheet turns +3 into 3 and leaves -3 alone. With no alien 3, no card is twice."""
    if any(card.startswith("+") for card in entries):
        return
    bare = {card: entry for card, entry in entries.items() if is_number(entry.text)}
    for card, entry in bare.items():
        twin = bare.get(f"-{card}")
        if twin and twin.copies == entry.copies and card not in DECK:
            raise Problem("lost-plus", entry.line, card=card)
