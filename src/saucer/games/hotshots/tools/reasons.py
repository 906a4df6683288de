"""Explains a showdown in full. `web/widgets/reasons.js` does the same, and a test compares them."""

from collections.abc import Mapping, Sequence
from typing import Any

from saucer.games.hotshots.tools.text import say


def explain(
    showdown: Mapping[str, Any],
    used: Sequence[Sequence[str]],
    powers: str | None,
    language: str = "en",
) -> list[str]:
    """Sentences: each sum, why the showdown ends as it does, and why each losing card loses.

    `used` goes by seat: the orbit cards on its alien. If `powers` is not known, a sentence that
    depends on it is left out.
    """
    numbers, eaten = showdown["numbers"], showdown["eaten"]
    losers = [
        seat
        for seat, card in enumerate(showdown["showing"])
        if card is not None and seat not in showdown["seats"]
    ]
    lower = [numbers[seat] for seat in losers if numbers[seat] is not None and seat not in eaten]
    facts = {**showdown, "powers": powers, "lower": [*dict.fromkeys(lower)]}

    def fate(seat: int) -> str:
        eaten_as = ("even", "odd")[numbers[seat] % 2] if seat in eaten else None
        return say("hotshots.fate", {**facts, "seat": seat, "eaten_as": eaten_as}, language)

    sums = [
        f"{sum_of(showdown, seat, cards, language)}." for seat, cards in enumerate(used) if cards
    ]
    reason = say("hotshots.reason", facts, language)
    return [*filter(None, dict.fromkeys([*sums, reason, *map(fate, losers)]))]


def sum_of(showdown: Mapping[str, Any], seat: int, used: Sequence[str], language: str) -> str:
    """Such as "12 − 3 = 9"."""
    steps = " ".join(f"{'+' if card[0] == '+' else '−'} {card[1:]}" for card in used)
    facts = {"printed": showdown["showing"][seat], "number": showdown["numbers"][seat]}
    return say("hotshots.sum", {**facts, "steps": steps}, language)
