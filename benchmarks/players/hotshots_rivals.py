"""Hotshots players to measure the hard bot against, beside those that Saucer comes with.

They also show what a bot of your own may look like:

    saucer simulate hotshots --bots hard,benchmarks.players.hotshots_rivals:Minimax
"""

from collections.abc import Sequence
from functools import cache

import saucer
from saucer.engine.types import View
from saucer.games.hotshots.plans import faces
from saucer.games.hotshots.rules.showdown import Numbers, changed, judge


def never(view: View, legal: Sequence[str]) -> str:
    """Never spends an orbit card, sells or bids."""
    return "pass" if "pass" in legal else legal[0]


class Minimax(saucer.Bot):
    """For two players and small orbits: the whole window, card by card, with guessed values."""

    ORBIT_CARD = 4.0
    KEPT = 0.5

    def decide(self, view: View, legal: Sequence[str]) -> str:
        showing, numbers, powers = faces(view)
        if view["phase"] != "orbit":
            return "pass"
        orbits = tuple(tuple(seat["orbit"]) for seat in view["seats"])
        at_stake = view["center"] + (self.ORBIT_CARD - 1) * len(view["used"])
        at_stake += self.ORBIT_CARD * sum(map(len, orbits))

        @cache
        def search(
            seat: int, numbers: Numbers, own: tuple[str, ...], other: tuple[str, ...], last: bool
        ) -> tuple[float, str]:
            """The best that this seat can get, and how. `last`: its pass would close the window."""
            if last:
                verdict = judge(showing, numbers, powers)
                side = (verdict.result == "win") * (1 if verdict.seats[0] == seat else -1)
                centre = at_stake - self.ORBIT_CARD * (len(own) + len(other))
                value = side * centre + (self.ORBIT_CARD + self.KEPT) * (len(own) - len(other))
            else:
                value = -search(1 - seat, numbers, other, own, True)[0]
            choices = [(value, "pass")]
            for place, card in enumerate(own):
                rest = own[:place] + own[place + 1 :]
                for on in (each for each in (0, 1) if numbers[each] is not None):
                    value, _ = search(seat, changed(numbers, on, int(card)), rest, other, False)
                    choices.append((value, f"use {card} on {on}"))
            return max(choices, key=lambda choice: choice[0])

        seat = view["seat"]
        return search(seat, numbers, orbits[seat], orbits[1 - seat], view["window"]["quiet"] > 0)[1]
