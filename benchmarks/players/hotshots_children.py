"""Simulated children for Alien Hotshots: a way to throw from a hand, and one to spend orbit cards.

They are programs with simple habits, and were not fitted to the play of real children.
"""

from collections.abc import Callable, Sequence
from random import Random

import saucer
from saucer.engine.types import View
from saucer.games.hotshots.bots.easy import use_or_trade
from saucer.games.hotshots.rules.cards import ALIENS
from saucer.games.hotshots.rules.hands import THROW_CARD, THROWN
from saucer.games.hotshots.rules.orbit import PASS, USES
from saucer.games.hotshots.sure_winners import Volley, beats_every_throw

Habit = Callable[[View, Sequence[str], Random], str]

# A child ranks aliens by number, and a power card as a middling alien.
POWER_CARD = 7.5


def rank(action: str) -> float:
    return ALIENS.get(THROWN[action], POWER_CARD)


def cheapest_sure_winner(view: View, legal: Sequence[str], random: Random) -> str:
    volley = Volley.of(view)
    sure = [
        THROW_CARD[card] for card in volley.choices(view["seat"]) if beats_every_throw(volley, card)
    ]
    return min(sure or legal, key=rank)


def at_once(view: View, legal: Sequence[str], random: Random) -> str:
    """Plustoids on its own alien and Minusaurs on another, whether that helps or not."""
    uses = (action for action in legal if action in USES)
    liked = (use for use in uses if (USES[use][1] == view["seat"]) == ("+" in use))
    return next(liked, PASS)


def now_and_then(view: View, legal: Sequence[str], random: Random) -> str:
    """Sees one win in three."""
    return use_or_trade(view, legal) if random.random() < 1 / 3 else PASS


THROWS: dict[str, Habit] = {
    "the cheapest sure winner": cheapest_sure_winner,
    "the highest": lambda view, legal, random: max(legal, key=rank),
    "the lowest": lambda view, legal, random: min(legal, key=rank),
    "the first": lambda view, legal, random: legal[0],
    "at random": lambda view, legal, random: random.choice(legal),
}

SPENDS: dict[str, Habit] = {
    "never": lambda view, legal, random: PASS,
    "to win": lambda view, legal, random: use_or_trade(view, legal),
    "now and then": now_and_then,
    "at once": at_once,
    "at random": lambda view, legal, random: random.choice(legal),
}


class Child(saucer.Bot):
    def __init__(self, throws: str, spends: str, seed: str) -> None:
        super().__init__(seed)
        self._throw, self._spend = THROWS[throws], SPENDS[spends]

    def decide(self, view: View, legal: Sequence[str]) -> str:
        habit = self._throw if view["phase"] == "throw" else self._spend
        return habit(view, legal, self.random)
