"""Each seat's chance of winning the game, as the hard bot estimates it after a showdown."""

from collections.abc import Iterable, Sequence, Set
from math import exp, sqrt
from typing import NamedTuple

from saucer.engine.types import View
from saucer.games.hotshots.bots.card_values import Weights, values_for
from saucer.games.hotshots.rules.cards import BLACK_HOLE, GERM
from saucer.games.hotshots.rules.hands import in_turn
from saucer.games.hotshots.rules.outcomes import FACE_DOWN
from saucer.games.hotshots.rules.showdown import Verdict
from saucer.games.hotshots.rules.view import cards_of

Chances = tuple[float, ...]
"""By seat."""

Orbit = tuple[str, ...]
Orbits = tuple[Orbit, ...]

# A seat without cards may still sell an orbit card, so it counts as having this many.
_CARDS_WHEN_OUT = 0.5
# How much its orbit's reach raises a seat's odds in a war.
_WAR_BONUS = 2.0
# In a quick game, each card of a lead is worth this much, divided by √(rounds left).
_LEAD_VALUE = 0.65
# With this many rounds left, the quality of cards counts half as much as in a full game.
_HALF_QUALITY_ROUNDS = 8

# With a hand, a won card is long in coming back, so that takes more rounds. What counts sooner is
# the edge of each card in hand and the reach of each in orbit, which are worth this many cards.
_HALF_QUALITY_ROUNDS_WITH_HAND = 60
_HAND_VALUE = 1.0
_READY_VALUE = 8.0
# A Germ or a Black Hole beats nothing, but it buys a second throw. This is its edge in a hand.
_SECOND_THROW_EDGE = 0.3
# How much throwing last, and the edge of its best card, raise the log of a seat's odds in a war.
_LAST_THROW_BONUS = 0.6
_BEST_CARD_BONUS = 1.2


class _Holding(NamedTuple):
    orbiting: float
    stacked: float
    reach: float


class Evaluator:
    def __init__(self, view: View, weights: Weights, silent: Set[int] = frozenset()) -> None:
        self._silent = silent
        options, seats = view["options"], view["seats"]
        self._values = values_for(tuple(options["deck"].items()), weights)
        self._holdings: dict[Orbit, _Holding] = {}
        self._counts: list[int] = [*map(cards_of, seats)]

        # The stake is the centre and all orbits. What a plan leaves in orbit is subtracted later.
        known = [seat["showing"] for seat in seats if seat["showing"]]
        known += [card for card, _ in view["used"]]
        unknown = view["center"] - len(known)
        known += [card for seat in seats for card in seat["orbit"]]
        self._average = self._values.unseen(known)
        self._size: int = len(known) + unknown
        self._stake: float = sum(map(self._values.stacked, known)) + unknown * self._average

        self._rounds_left = None if options["rounds"] is None else options["rounds"] - view["round"]
        self._leader: int | None = view.get("leader")
        self._quality = _quality(self._rounds_left, self._leader is not None)
        self._edges = [[*map(self._edge_in_hand, seat.get("hand", ()))] for seat in seats]

    def after(self, verdict: Verdict, orbits: Orbits) -> Chances:
        if verdict.result == "win":
            return self.taking(verdict.seats[0], orbits)
        able = [seat for seat in verdict.seats if self._counts[seat]]
        if len(able) < 2:
            return self.taking(able[0] if able else None, orbits)
        cost = FACE_DOWN + 1 if verdict.result == "war" else 1
        laid = [min(cost, count) * (seat in able) for seat, count in enumerate(self._counts)]
        showing = [seat for seat in able if laid[seat] == cost or self._leader is not None]
        if not showing:
            return self.taking(None, orbits, laid)
        return weighted_average(
            (self._odds(seat, showing, orbits[seat]), self.taking(seat, orbits, laid))
            for seat in showing
        )

    def taking(self, taker: int | None, orbits: Orbits, laid: Sequence[int] = ()) -> Chances:
        """The chances if `taker` takes the centre, after each seat adds its `laid` cards to it."""
        counts = self._counts.copy()
        for seat, count in enumerate(laid):
            counts[seat] -= count
        holdings = [*map(self._holding, orbits)]
        worth = [count * self._average for count in counts]
        if taker is not None:
            counts[taker] += self._size - sum(map(len, orbits)) + sum(laid)
            worth[taker] += self._stake - sum(holding.stacked for holding in holdings)
            worth[taker] += sum(laid) * self._average

        if self._rounds_left == 0:
            held = [count + len(orbit) for count, orbit in zip(counts, orbits, strict=True)]
            return tuple(float(0 < count == max(held)) for count in held)
        if len(counts) - counts.count(0) < 2:
            return tuple(float(count > 0) for count in counts)
        strengths, shortage = [], self._quality * self._values.weights.shortage
        for seat, (count, holding) in enumerate(zip(counts, holdings, strict=True)):
            number = count + len(orbits[seat])
            strength = number + self._quality * (worth[seat] + holding.orbiting - number)
            if self._leader is not None:
                strength += self._readiness(seat, orbits[seat])
            safety = 1 / (1 + shortage / (count or _CARDS_WHEN_OUT))
            strengths.append(max(strength, number / 10) * safety)
        return self._shares(strengths)

    def reach(self, seat: int, orbit: Orbit) -> float:
        return 0 if seat in self._silent else self._holding(orbit).reach

    def _odds(self, seat: int, contenders: Sequence[int], orbit: Orbit) -> float:
        """In proportion to the seat's chance of winning when the contenders throw again."""
        odds = 1 + _WAR_BONUS * self.reach(seat, orbit)
        if self._leader is None:
            return odds
        last = seat == in_turn(contenders, self._leader)[-1]
        best = max(self._edges[seat], default=0)
        return odds * exp(_LAST_THROW_BONUS * last + _BEST_CARD_BONUS * best)

    def _readiness(self, seat: int, orbit: Orbit) -> float:
        """What the seat's hand and orbit are worth in the next few rounds."""
        soon = 1 if self._rounds_left is None else self._rounds_left / (self._rounds_left + 1)
        a_card = 1 + self._quality * (self._average - 1)
        hand = _HAND_VALUE * sum(self._edges[seat]) * a_card
        return soon * (hand + _READY_VALUE * self.reach(seat, orbit))

    def _edge_in_hand(self, card: str) -> float:
        return _SECOND_THROW_EDGE if card in (GERM, BLACK_HOLE) else self._values.edge(card)

    def _shares(self, strengths: list[float]) -> Chances:
        sharpness, top = self._values.weights.sharpness, max(strengths)
        if self._rounds_left is not None:
            mean = sum(strengths) / len(strengths)
            sharpness = max(sharpness, _LEAD_VALUE * mean / sqrt(self._rounds_left))
        odds = [(strength / top) ** sharpness for strength in strengths]
        whole = sum(odds)
        return tuple([part / whole for part in odds])

    def _holding(self, orbit: Orbit) -> _Holding:
        if orbit not in self._holdings:
            cards = self._values
            self._holdings[orbit] = _Holding(
                sum(map(cards.orbiting.__getitem__, orbit)),
                sum(map(cards.stacked, orbit)),
                sum(map(cards.reach.__getitem__, orbit)),
            )
        return self._holdings[orbit]


def _quality(rounds_left: int | None, has_hand: bool) -> float:
    """How much it counts which cards a seat has, and not just how many: from 0 to 1."""
    if rounds_left is None:
        return 1
    if has_hand:
        return rounds_left**2 / (rounds_left**2 + _HALF_QUALITY_ROUNDS_WITH_HAND**2)
    return rounds_left / (rounds_left + _HALF_QUALITY_ROUNDS)


def weighted_average(cases: Iterable[tuple[float, Chances]]) -> Chances:
    """Averages (weight, chances) pairs."""
    odds, chances = zip(*cases, strict=True)
    whole = sum(odds)
    return tuple(
        sum(part * chance for part, chance in zip(odds, column, strict=True)) / whole
        for column in zip(*chances, strict=True)
    )
