"""Impact Zone players with habits, for the hard bot to learn. Its tests use them too."""

import random
from collections.abc import Callable, Sequence

import saucer
from benchmarks.matches import duel
from saucer.engine.types import View

COLUMNS = 7


class Player(saucer.Bot):
    """Has no habit. A subclass lists zones to hide in or to call, favourites first."""

    slips = 0.0
    """The share of its actions that it takes at random."""

    def __init__(self, seed: int | str = 0, zones: int = 42) -> None:
        super().__init__(seed)
        self.rng = random.Random(seed)
        self.zones = range(1, zones + 1)
        self.usual = [self.shuffled(self.zones) for _ in range(3)]
        self.played: list[View] = []
        self._plan: dict[str, list[int]] = {}

    def hiding(self) -> list[int]:
        return self.shuffled(self.zones)

    def calling(self) -> list[int]:
        return self.shuffled(self.zones)

    def shuffled(self, zones: Sequence[int]) -> list[int]:
        return self.rng.sample(zones, len(zones))

    def last_hid(self, own: bool) -> list[int]:
        if not self.played:
            return []
        view = self.played[-1]
        return [zone for zone, _ in view["seats"][view["seat"] ^ (not own)]["hidden"][:7]]

    def choose(self, view: View, legal: Sequence[str]) -> str:
        if view["phase"] == "launch" or self.rng.random() < self.slips:
            return self.rng.choice(legal)
        self._plan = self._plan or {"hide": self.hiding(), "call": self.calling()}
        wishes = (f"{view['phase']} {zone}" for zone in self._plan[view["phase"]])
        return next(filter(set(legal).__contains__, wishes))

    def learn(self, view: View) -> None:
        self.played.append(view)
        self._plan = {}


class Counter(Player):
    """Hides and calls from zone 1 up."""

    def hiding(self) -> list[int]:
        return [*self.zones]

    calling = hiding


class SamePlaces(Player):
    """Always hides in the same places, and calls at random."""

    def hiding(self) -> list[int]:
        return self.usual[0]


class SameCalls(Player):
    """Hides at random, and always calls in the same order."""

    def calling(self) -> list[int]:
        return self.usual[1]


class Routine(SamePlaces, SameCalls):
    """The same places and the same order."""


class Sloppy(Routine):
    """The same places and order, but one action in four is random."""

    slips = 0.25


class Edges(Player):
    """Hides anywhere on the edge, and calls roughly from the middle out."""

    def _depth(self, zone: int) -> int:
        row, column = divmod(zone - 1, COLUMNS)
        return min(row, column, (len(self.zones) - 1) // COLUMNS - row, COLUMNS - 1 - column)

    def hiding(self) -> list[int]:
        return sorted(self.shuffled(self.zones), key=self._depth)

    def calling(self) -> list[int]:
        return self.hiding()[::-1]


class Leaning(Player):
    """Leans to high zones for hiding and to low ones for calling, give or take a row."""

    def calling(self) -> list[int]:
        return sorted(self.zones, key=lambda zone: self.rng.gauss(zone, COLUMNS))

    def hiding(self) -> list[int]:
        return self.calling()[::-1]


class TwoLayouts(Player):
    """Hides in one of two layouts, by the toss of a coin, and calls at random."""

    def hiding(self) -> list[int]:
        return self.rng.choice(self.usual[:2])


class Clump(Player):
    """Hides the UFO in a clump, somewhere new each game, and calls at random."""

    def hiding(self) -> list[int]:
        top, left = divmod(self.rng.choice(self.zones) - 1, COLUMNS)
        return sorted(
            self.shuffled(self.zones),
            key=lambda zone: abs((zone - 1) // COLUMNS - top) + abs((zone - 1) % COLUMNS - left),
        )


class Wary(Player):
    """Never hides where it did last time, and looks first where the bot did. Else random."""

    def hiding(self) -> list[int]:
        return sorted(self.shuffled(self.zones), key=self.last_hid(own=True).__contains__)

    def calling(self) -> list[int]:
        return self.last_hid(own=False) + self.shuffled(self.zones)


HABITS = (Counter, Routine, Sloppy, SamePlaces, SameCalls, Edges, Leaning, TwoLayouts, Clump, Wary)


def sixth_game(habit: Callable[[str], Player], seed: str, seat: int) -> bool:
    """Whether a new hard bot wins after five games against this player, changing seats."""
    bot, rival = saucer.bot("impact-zone", "hard", f"bot {seed}"), habit(seed)
    return [duel(bot, rival, (seat + game) % 2) for game in range(6)][-1]
