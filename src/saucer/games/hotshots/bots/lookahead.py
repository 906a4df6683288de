"""The hard bot's search of an orbit window: its plans, the answers to them, and so on.

The search is bounded by counted work and not by the clock, so every machine chooses alike.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count, islice
from typing import NamedTuple

from saucer.engine.types import View
from saucer.games.hotshots.bots.card_values import Weights
from saucer.games.hotshots.bots.evaluation import Chances, Orbit, Orbits, Outlook, blend
from saucer.games.hotshots.plans import Plan, faces, plans_with
from saucer.games.hotshots.rules.cards import ORBIT_CARDS
from saucer.games.hotshots.rules.showdown import Numbers, Showing, Verdict, changed, judge

WORK = 1200
"""For one decision, in plans tried. Weighing a position costs as much as a few."""
_WEIGHING = 3

# Of one orbit: the cards that are combined freely, the plans tried, and those kept for each result.
_HAND = 6
_TRIED = 160
_KEPT = 6

# How often a rival takes whatever it can win, as most people do, and does not think ahead.
_GREED = 0.6


class Position(NamedTuple):
    numbers: Numbers
    orbits: Orbits


class Move(NamedTuple):
    """A seat's whole turn: it plays this plan, which may be empty, and passes."""

    plan: Plan
    verdict: Verdict
    after: Position


class Choice(NamedTuple):
    move: Move
    chances: Chances


class _OutOfWork(Exception):
    pass


class Lookahead:
    def __init__(self, view: View, weights: Weights, work: int = WORK) -> None:
        self._view, self._weights, self._work = view, weights, work
        self._seat: int = view["seat"]
        self._showing, numbers, self._powers = faces(view)
        self._now = Position(numbers, tuple(tuple(seat["orbit"]) for seat in view["seats"]))
        self._moves: dict[tuple[int, Numbers, Orbit], list[tuple[Plan, Verdict]]] = {}
        self._weighed: dict[tuple[Position, int, int, int], Chances] = {}
        self._cut_short = False

    def moves(self, seat: int, position: Position | None = None) -> list[Move]:
        """Passing, then the plans that change the result and waste no card, the shortest first."""
        position = position or self._now
        key = (seat, position.numbers, position.orbits[seat])
        if key not in self._moves:
            self._moves[key] = self._sift(*key)
        return [
            Move(plan, verdict, _played(position, seat, plan)) for plan, verdict in self._moves[key]
        ]

    def choices(self, seat: int) -> list[Choice]:
        """This seat's moves now, weighed as many answers deep as the work allows."""
        outlook = Outlook(self._view, self._weights)
        moves = self.moves(seat)
        quiet = self._view["window"]["quiet"]
        found = [Choice(move, self._guess(outlook, move.after)) for move in moves]
        with suppress(_OutOfWork):
            for depth in count(1):
                self._cut_short = False
                self._weighed.clear()
                found = [
                    Choice(move, self._following(outlook, move, seat, quiet, depth))
                    for move in moves
                ]
                if not self._cut_short:
                    break
        return found

    def _following(
        self, outlook: Outlook, move: Move, mover: int, quiet: int, depth: int
    ) -> Chances:
        """The chances after this move, with up to `depth` more plans to come."""
        position, players = move.after, len(self._showing)
        seat, quiet = (mover + 1) % players, 1 if move.plan else quiet + 1
        key = (position, seat, quiet, depth)
        if key in self._weighed:
            return self._weighed[key]
        self._work -= _WEIGHING + len(position.orbits[seat]) // 8
        if self._work < 0:
            raise _OutOfWork
        if quiet >= players:
            chances = outlook.after(move.verdict, position.orbits)
        elif depth == 0:
            self._cut_short = True
            chances = self._guess(outlook, position)
        else:
            answers = [
                Choice(m, self._following(outlook, m, seat, quiet, depth - bool(m.plan)))
                for m in self.moves(seat, position)
            ]
            chances = self._expected(seat, answers)
        self._weighed[key] = chances
        return chances

    def _expected(self, seat: int, answers: list[Choice]) -> Chances:
        wise = best(seat, answers)
        greedy = next((one for one in answers if wins(seat, one.move.verdict)), answers[0])
        if seat == self._seat or greedy is wise:
            return wise.chances
        return blend([(_GREED, greedy.chances), (1 - _GREED, wise.chances)])

    def _guess(self, outlook: Outlook, position: Position) -> Chances:
        """Where the search stops early: the stronger a rival's orbit, the likelier it wins."""
        self._work -= _WEIGHING * len(self._showing)
        verdict = judge(self._showing, position.numbers, self._powers)
        reach = [*map(outlook.reach, position.orbits)]
        held = reach[verdict.seats[0]] if verdict.result == "win" else 0
        threats = [
            (reach[seat] ** 2, outlook.taking(seat, position.orbits))
            for seat, card in enumerate(self._showing)
            if card and reach[seat] and not wins(seat, verdict)
        ]
        return blend([((held + 0.3) ** 2, outlook.after(verdict, position.orbits)), *threats])

    def _sift(self, seat: int, numbers: Numbers, orbit: Orbit) -> list[tuple[Plan, Verdict]]:
        now = judge(self._showing, numbers, self._powers)
        sifted: list[tuple[Plan, Verdict]] = [((), now)]
        if not orbit:
            return sifted
        tried = islice(plans_with(_hand(orbit), self._showing, numbers, self._powers), _TRIED)
        kept: dict[tuple[str, tuple[int, ...]], list[Plan]] = {(now.result, now.seats): [()]}
        for plan, verdict in chain(tried, _push(seat, orbit, self._showing, numbers, self._powers)):
            self._work -= 1
            alike = kept.setdefault((verdict.result, verdict.seats), [])
            # A seat is asked again after any answer, so a card to spare can always wait.
            if len(alike) < _KEPT and not any(_within(shorter, plan) for shorter in alike):
                alike.append(plan)
                sifted.append((plan, verdict))
        return sifted


def best(seat: int, choices: list[Choice]) -> Choice:
    """Of equals, the one that spends least."""
    return max(choices, key=lambda choice: choice.chances[seat])


def wins(seat: int, verdict: Verdict) -> bool:
    return verdict.result == "win" and verdict.seats[0] == seat


def _hand(orbit: Orbit) -> Orbit:
    """A few cards of an orbit that is too large to search, from its smallest to its largest."""
    if len(orbit) <= _HAND:
        return orbit
    kinds = sorted(set(orbit), key=lambda card: (abs(ORBIT_CARDS[card]), card))
    if len(kinds) >= _HAND:
        return tuple(kinds[place * (len(kinds) - 1) // (_HAND - 1)] for place in range(_HAND))
    copies = [card for copy in range(_HAND) for card in kinds if orbit.count(card) > copy]
    return tuple(copies[:_HAND])


def _push(
    seat: int, orbit: Orbit, showing: Showing, numbers: Numbers, powers: str
) -> Iterator[tuple[Plan, Verdict]]:
    """Long plans that the search would miss: the largest cards first, until its alien is top."""
    rivals = {other: n for other, n in enumerate(numbers) if n is not None and other != seat}
    own = numbers[seat]
    if own is None or not rivals:
        return
    plan: Plan = ()
    for card in sorted(orbit, key=lambda card: -abs(ORBIT_CARDS[card])):
        top, by = max(rivals, key=rivals.__getitem__), ORBIT_CARDS[card]
        if own > rivals[top]:
            return
        if by > 0:
            own += by
        else:
            rivals[top] += by
        on = seat if by > 0 else top
        plan, numbers = (*plan, (card, on)), changed(numbers, on, by)
        yield plan, judge(showing, numbers, powers)


def _within(part: Plan, whole: Plan) -> bool:
    return all(part.count(step) <= whole.count(step) for step in part)


def _played(position: Position, seat: int, plan: Plan) -> Position:
    if not plan:
        return position
    numbers, orbits = position
    orbit = list(orbits[seat])
    for card, on in plan:
        orbit.remove(card)
        numbers = changed(numbers, on, ORBIT_CARDS[card])
    return Position(numbers, (*orbits[:seat], tuple(orbit), *orbits[seat + 1 :]))
