"""Marks the questions of "You call it" for a class: who wins a showdown, and what a sum makes."""

import re

from saucer.engine.errors import Refusal, quote
from saucer.engine.puzzles import Marked
from saucer.engine.types import Json
from saucer.games.hotshots.rules.cards import ALIENS, EATERS, GERM, MOST_CARDS, ORBIT_CARDS
from saucer.games.hotshots.rules.showdown import judge

_WITH_COLOUR, _WITHOUT_CUES = 3, 7
"""Levels of practice that ask as much. At the table, a card's colour tells odd from even."""
_FARTHEST = 10 * MOST_CARDS


def mark(options: Json, question: Json, choice: str) -> Marked:
    """A showdown's choice is a seat, "war" or "germ". A sum's is a number."""
    if not re.fullmatch(r"-?[0-9]{1,4}|war|germ", choice):
        raise Refusal("not-legal", f"This question has no choice {quote(choice)}.")
    match question:
        case {"before": before, "card": str(card)} if _is_number(before) and card in ORBIT_CARDS:
            change = ORBIT_CARDS[card]
            asked = {"kind": "sum", "start": before, "adds": change > 0, "change": abs(change)}
            return Marked("adding", _WITHOUT_CUES, asked, [str(before + change)])
        case {"showing": [*showing], "numbers": [*numbers]} if len(showing) == len(
            numbers
        ) == options["players"] and all(map(_could_show, showing, numbers)):
            return _showdown(showing, numbers, options["powers"])
    raise Refusal("bad-message", "That is no question of this game.")


def _showdown(showing: list[str | None], numbers: list[int | None], powers: str) -> Marked:
    verdict = judge(tuple(showing), tuple(numbers), powers)
    answer = str(verdict.seats[0]) if verdict.result == "win" else verdict.result
    asked = {"kind": "showdown", "showing": showing, "numbers": numbers}
    if GERM not in showing and any(card in EATERS for card in showing):
        return Marked("odd-even", _WITH_COLOUR, asked, [answer])
    # A Germ's round turns on its rule, and says little about comparing.
    return Marked("comparing", _WITH_COLOUR if GERM in showing else _WITHOUT_CUES, asked, [answer])


def _is_number(value: object) -> bool:
    return type(value) is int and abs(value) < _FARTHEST


def _could_show(card: object, number: object) -> bool:
    if isinstance(card, str) and card in ALIENS:
        return _is_number(number)
    return number is None and card in (None, GERM, *EATERS)
