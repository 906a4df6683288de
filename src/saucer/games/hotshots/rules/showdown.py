"""The showdown: which of the cards that show wins, and why."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from saucer.games.hotshots.rules.cards import (
    ALIENS,
    EATERS,
    EVEN_EATER,
    GERM,
    GERM_PROOF,
    INEDIBLE,
    ODD_EATER,
)

Showing = tuple[str | None, ...]
"""By seat: the card that shows. Never a Black Hole or an orbit card."""

Numbers = tuple[int | None, ...]
"""By seat: the number of the alien that shows, after orbit cards."""

Result = Literal["win", "war", "germ", "nobody"]

Why = Literal[
    "nothing",
    "alone",
    "germ-proof",
    "germ-proof-tie",
    "germ-war",
    "germ",
    "highest",
    "tie",
    "uneaten",
    "inedible",
    "eater",
    "eater-war",
]

Surprise = Literal["still-inedible", "not-inedible", "still-germ-proof", "not-germ-proof"]


class Verdict(NamedTuple):
    result: Result
    seats: tuple[int, ...]
    """The winner, or who throws again."""
    why: Why
    eaten: tuple[int, ...] = ()


@lru_cache(maxsize=4096)
def judge(showing: Showing, numbers: Numbers, powers: str) -> Verdict:
    """Applies the first rule of the showdown that fits. See docs/play/alien-hotshots.md."""
    seats = tuple(seat for seat, card in enumerate(showing) if card is not None)
    if len(seats) < 2:
        return Verdict("win", seats, "alone") if seats else Verdict("nobody", (), "nothing")
    aliens = {seat: number for seat, number in enumerate(numbers) if number is not None}
    power = aliens if powers == "number" else {seat: _printed(showing[seat]) for seat in aliens}

    if GERM in showing:
        if proof := {seat: aliens[seat] for seat in aliens if power[seat] == GERM_PROOF}:
            return _highest(proof, "germ-proof", "germ-proof-tie")
        germs = tuple(seat for seat in seats if showing[seat] == GERM)
        if len(germs) > 1:
            return Verdict("war", germs, "germ-war")
        return Verdict("germ", seats, "germ")

    eaters = tuple(seat for seat in seats if showing[seat] in EATERS)
    hunted = [seat for seat, number in aliens.items() if _hunter(number) in showing]
    eaten = tuple(seat for seat in hunted if power[seat] != INEDIBLE)
    if alive := {seat: aliens[seat] for seat in aliens if seat not in eaten}:
        verdict = _highest(alive, "uneaten" if eaters else "highest", "tie", eaten)
        if verdict.result == "win" and verdict.seats[0] in hunted:
            return verdict._replace(why="inedible")
        return verdict
    if len(eaters) > 1:
        return Verdict("war", eaters, "eater-war", eaten)
    return Verdict("win", eaters, "eater", eaten)


def surprise(showing: Showing, numbers: Numbers, powers: str) -> Surprise | None:
    """Names the case if orbit cards made or unmade a 2 or a 4, yet the printed number decided."""
    if powers != "printed" or judge(showing, numbers, powers) == judge(showing, numbers, "number"):
        return None
    if GERM in showing:
        best = judge(showing, numbers, powers).seats[0]
        unmade = showing[best] == str(GERM_PROOF) and numbers[best] != GERM_PROOF
        return "still-germ-proof" if unmade else "not-germ-proof"
    for card, number in zip(showing, numbers, strict=True):
        unmade = card == str(INEDIBLE) and number != INEDIBLE
        if unmade and number is not None and _hunter(number) in showing:
            return "still-inedible"
    return "not-inedible"


@lru_cache(maxsize=8192)
def explain(
    powers: str, *faces: Any
) -> tuple[Result, tuple[int, ...], Why, tuple[int, ...], Surprise | None]:
    """The verdict's fields, and any surprise.

    `faces` is the cards and then their numbers, since a flat cache key is the quickest.
    """
    showing, numbers = faces[: len(faces) // 2], faces[len(faces) // 2 :]
    return *judge(showing, numbers, powers), surprise(showing, numbers, powers)


@lru_cache(maxsize=4096)
def by_the_book(showing: Showing, numbers: Numbers, powers: str) -> bool:
    """Whether the rulebook settles this showdown. If not, one of our rulings does."""
    verdict = judge(showing, numbers, powers)
    if verdict.why in ("nothing", "germ-war", "germ-proof-tie"):
        return False
    if verdict.why == "germ-proof" and showing.count(str(GERM_PROOF)) > 1:
        return False
    if GERM not in showing and any(number is not None and number < 1 for number in numbers):
        return False
    return surprise(showing, numbers, "printed") is None


def changed(numbers: Sequence[int | None], seat: int, by: int) -> Numbers:
    """The numbers after an orbit card on this seat's alien."""
    after, number = [*numbers], numbers[seat]
    if number is not None:
        after[seat] = number + by
    return tuple(after)


def _highest(aliens: dict[int, int], win: Why, tie: Why, eaten: tuple[int, ...] = ()) -> Verdict:
    top = max(aliens.values())
    best = tuple(seat for seat, number in aliens.items() if number == top)
    return Verdict("win", best, win, eaten) if len(best) == 1 else Verdict("war", best, tie, eaten)


def _hunter(number: int) -> str:
    return ODD_EATER if number % 2 else EVEN_EATER


def _printed(card: str | None) -> int:
    return ALIENS[card or ""]
