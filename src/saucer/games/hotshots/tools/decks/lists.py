"""Turns a list, typed with no table in mind, into a table: "3 Odd Eaters", "Germ: 2", "7 - 5"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from saucer.games.hotshots.tools.card_names import cards_in_range, find, resembles, shown
from saucer.games.hotshots.tools.decks.counts import count_in, is_number
from saucer.games.hotshots.tools.decks.rows import Problem, Row

_LONGEST_ENTRY = 100
_GAP = re.compile(
    r"(?P<colon>\s*[:=]\s*)"
    r"|(?P<dash>\s+[-–—]\s+|(?<=[^\W\d_])[-–—](?=\d))"
    r"|(?P<space>\s+|(?=\()|(?<=\d)(?=[x×]\d))"
)
_TIMES = re.compile(r"^[x×] ?\d|\d ?[x×]$", re.IGNORECASE)
_YEAR = re.compile(r"\d{4}")

OUR_HEADER = Row(0, ["card", "count"])
"""Stands above a list once it is clear which part of each line is the card."""


class Reading(NamedTuple):
    """One way to read a line."""

    card: str
    copies: str
    card_first: bool
    style: str
    """What stands between the two: "colon", "dash", "times" or "space"."""


def readings(line: str) -> list[Reading]:
    found = []
    for left, right, gap in _splits(line):
        for card, copies, card_first in ((left, right, True), (right, left, False)):
            if count_in(copies) is not None and (find(card) or cards_in_range(card)):
                style = "times" if gap == "space" and _TIMES.search(copies) else gap
                found.append(Reading(card, copies, card_first, style))
    return found


def as_table(rows: list[Row]) -> list[Row]:
    """A line such as "7 5" can be read both ways, and follows the lines that cannot."""
    options = {row.line: readings(row.text) for row in rows}
    sure = [ways[0] for ways in options.values() if len({way.card_first for way in ways}) == 1]
    if not sure:
        return [_as_written(row, options[row.line]) for row in rows]
    table = [OUR_HEADER]
    for row in rows:
        if ways := options[row.line]:
            way = _choose(row, ways, sure)
            table.append(Row(row.line, [way.card, way.copies]))
        else:
            table.append(Row(row.line, _unreadable(row.text, sure[0].card_first)))
    return table


def _splits(line: str) -> Iterator[tuple[str, str, str]]:
    if len(line) <= _LONGEST_ENTRY:
        for gap in _GAP.finditer(line):
            yield line[: gap.start()], line[gap.end() :], gap.lastgroup or ""


def _choose(row: Row, ways: list[Reading], sure: list[Reading]) -> Reading:
    if len({way.card_first for way in ways}) == 2:
        style = ways[0].style
        orders = {line.card_first for line in sure if line.style == style}
        # With no line in the same style to go by, only "7: 5" among card-first lines is clear.
        if not orders and style != "times" and all(line.card_first for line in sure):
            orders = {True}
        ways = [way for way in ways if {way.card_first} == orders]
    if len({(find(way.card), count_in(way.copies)) for way in ways}) != 1:
        raise Problem("order", row.line, text=shown(row.text))
    return ways[0]


def _as_written(row: Row, ways: list[Reading]) -> Row:
    """For a list of numbers only. A header, or the counts' repeating, may still settle it."""
    if not ways:
        cells = _unreadable(row.text, card_first=True)
        words = re.sub("[:=]", " ", row.text).rsplit(maxsplit=1)
        return Row(row.line, cells if re.search(r"\d", row.text) else words)
    if ways[0].style == "times" or not all(is_number(way.card) for way in ways):
        raise Problem("order", row.line, text=shown(row.text))
    first = next(way for way in ways if way.card_first)
    return Row(row.line, [first.card, first.copies])


def _unreadable(line: str, card_first: bool) -> list[str]:
    """The cells of a line that is no entry: a note, a total, or a mistake to be named exactly."""
    splits = [(left, right) for left, right, _ in _splits(line) if left and right]
    number_last = [(left, right) for left, right in splits if is_number(right)]
    number_first = [(right, left) for left, right in splits if is_number(left) and not card_first]
    named = [(left, right) for left, right in splits if find(left) and not is_number(left)]
    for card, copies in (*number_last, *reversed(number_first), *named):
        if not _YEAR.fullmatch(copies) or find(card) or resembles(card):
            return [card, copies]
    return [line]
