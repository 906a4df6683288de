"""Reads a sketch: a puzzle's position, in which a card may be left to be drawn.

    { hand = "*even:4..10 odd:1..9", rivals = [{ shows = "odd-eater" }] }

Missions and the levels are written so. See docs/contribute/writing-a-mission.md.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from saucer.engine.errors import quote
from saucer.engine.puzzles import check_keys
from saucer.engine.types import Json
from saucer.games.hotshots.rules.cards import BLACK_HOLE, CARDS, EATERS, ORBIT_CARDS
from saucer.games.hotshots.rules.options import LARGEST_HAND, MOST_PLAYERS, SMALLEST_HAND

_MOST_ORBIT_CARDS = 5
"""With more, an exact answer takes too long to find."""

_RANGE = re.compile(r"(?:(odd|even):)?([+-]?)([1-9][0-9]?)\.\.\2([1-9][0-9]?)")
_SEAT_KEYS = ("shows", "hand", "orbit")
_FLAGS = ("not_highest", "needs_orbit", "close")


class Slot(NamedTuple):
    """A place for one card."""

    cards: tuple[str, ...]
    starred: bool


class SeatSketch(NamedTuple):
    shows: Slot | None
    hand: list[Slot]
    orbit: list[Slot]


class Sketch(NamedTuple):
    seats: list[SeatSketch]
    """In the order of throwing."""
    solver: int
    not_highest: bool
    """Whether "more is better" must give a wrong answer."""
    needs_orbit: bool
    """Whether the orbit cards must change the answers. In an orbit window, that is the default."""
    close: bool
    """Whether the starred card should only just win, and the others only just lose."""


def read(position: Json) -> Sketch:
    check_keys(position, (*_SEAT_KEYS, "rivals", *_FLAGS))
    own, rivals = _seat(position), _rivals(position.get("rivals"))
    thrown = [rival for rival in rivals if rival.shows]
    waiting = [rival for rival in rivals if rival.hand]
    if own.shows and (waiting or not own.orbit):
        raise ValueError("A player that 'shows' a card needs an 'orbit', and no rival a 'hand'.")
    if own.hand and len(own.hand) < SMALLEST_HAND:
        raise ValueError(f"The player's 'hand' needs at least {SMALLEST_HAND} cards.")
    if sum(len(seat.orbit) for seat in (own, *rivals)) > _MOST_ORBIT_CARDS:
        raise ValueError(f"A position may have {_MOST_ORBIT_CARDS} orbit cards at most.")

    others = [slot for rival in rivals for slot in (rival.shows, *rival.hand, *rival.orbit)]
    for slot in filter(None, (own.shows, *own.orbit, *others)):
        if slot.starred or BLACK_HOLE in slot.cards:
            what = "A '*'" if slot.starred else "A Black Hole"
            raise ValueError(f"{what} belongs only in the player's 'hand'.")
    flags = [position.get(flag, flag == "needs_orbit" and bool(own.shows)) for flag in _FLAGS]
    if not all(isinstance(flag, bool) for flag in flags):
        raise ValueError(f"Each of {', '.join(map(repr, _FLAGS))} must be true or false.")
    if own.shows:
        return Sketch([own, *thrown], 0, *flags)
    return Sketch([*thrown, own, *waiting], len(thrown), *flags)


def _rivals(given: object) -> list[SeatSketch]:
    tables = given if isinstance(given, list) else []
    if not 0 < len(tables) < MOST_PLAYERS or not all(isinstance(t, dict) for t in tables):
        raise ValueError(f"'rivals' must list 1 to {MOST_PLAYERS - 1} tables, not {quote(given)}.")
    for table in tables:
        check_keys(table, _SEAT_KEYS)
    return [*map(_seat, tables)]


def _seat(table: Json) -> SeatSketch:
    shows, hand, orbit = (_slots(key, table.get(key, "")) for key in _SEAT_KEYS)
    if len(shows) + bool(hand) != 1:
        raise ValueError("Each seat needs either one card that it 'shows', or a 'hand'.")
    if len(hand) > LARGEST_HAND:
        raise ValueError(f"A 'hand' holds {LARGEST_HAND} cards at most, not {len(hand)}.")
    return SeatSketch(shows[0] if shows else None, hand, orbit)


def _slots(key: str, text: object) -> list[Slot]:
    if not isinstance(text, str):
        raise ValueError(f'{key!r} must be cards in a text, such as "7 germ", not {quote(text)}.')
    return [_slot(word, key) for word in text.split()]


@lru_cache(maxsize=512)
def _slot(word: str, key: str) -> Slot:
    cards = [card for part in word.removeprefix("*").split("|") for card in _cards(part)]
    for card in cards:
        if (card in ORBIT_CARDS) != (key == "orbit"):
            problem = "holds only Plustoids and Minusaurs" if key == "orbit" else "is no orbit"
            raise ValueError(f"{key!r} {problem}, so it cannot hold {card!r}.")
    return Slot(tuple(dict.fromkeys(cards)), word.startswith("*"))


def _cards(part: str) -> list[str]:
    cards = [*EATERS] if part == "eater" else [part]
    if found := _RANGE.fullmatch(part):
        parity, sign, first, last = found.groups()
        remainders = {"odd": (1,), "even": (0,), None: (0, 1)}[parity]
        cards = [f"{sign}{n}" for n in range(int(first), int(last) + 1) if n % 2 in remainders]
    if not cards or not all(card in CARDS for card in cards):
        raise ValueError(
            f"{quote(part)} is no card. Write a name such as 7, +2 or odd-eater, or a draw such "
            "as 3|5, 3..9, odd:1..9, -1..-3 or eater."
        )
    return cards
