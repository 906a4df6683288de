"""The hard bot's search of an orbit window: its plans, the answers to them, and so on.

The search has a budget of steps and not of time, so every machine chooses the same move.
"""

from collections.abc import Iterator, Set
from contextlib import suppress
from itertools import chain, count, islice
from typing import NamedTuple

from saucer.engine.types import View
from saucer.games.hotshots.bots.card_values import Weights
from saucer.games.hotshots.bots.evaluation import (
    Chances,
    Evaluator,
    Orbit,
    Orbits,
    weighted_average,
)
from saucer.games.hotshots.plans import Plan, faces, plans
from saucer.games.hotshots.rules.cards import ORBIT_CARDS
from saucer.games.hotshots.rules.showdown import Numbers, Showing, Verdict, changed, judge
from saucer.games.hotshots.sure_winners import replaced, wins

BUDGET = 1200
"""The steps allowed for one decision. Trying a plan is one step."""
_EVALUATION_COST = 3

# Limits for one orbit: the cards to combine, the plans to try, and the plans to keep for a result.
_MOST_CARDS = 6
_MOST_TRIED = 160
_MOST_KEPT = 6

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


class _OutOfBudget(Exception):
    pass


class Lookahead:
    def __init__(
        self, view: View, weights: Weights, budget: int = BUDGET, silent: Set[int] = frozenset()
    ) -> None:
        """The `silent` seats are expected to use no orbit card."""
        self._view, self._weights, self._budget, self._silent = view, weights, budget, silent
        self._seat: int = view["seat"]
        self._showing, numbers, self._powers = faces(view)
        self._now = Position(numbers, tuple(tuple(seat["orbit"]) for seat in view["seats"]))
        self._moves: dict[tuple[int, Numbers, Orbit], list[tuple[Plan, Verdict]]] = {}
        self._evaluated: dict[tuple[Position, int, int, int], Chances] = {}
        self._cut_short = False

    def moves(self, seat: int, position: Position | None = None) -> list[Move]:
        """Passing, then the plans that change the result and waste no card, the shortest first."""
        position = position or self._now
        key = (seat, position.numbers, position.orbits[seat])
        if key not in self._moves:
            self._moves[key] = self._useful_plans(*key)
        return [
            Move(plan, verdict, _played(position, seat, plan)) for plan, verdict in self._moves[key]
        ]

    def choices(self, seat: int) -> list[Choice]:
        """This seat's moves, each with its chances, searched as deep as the budget allows."""
        evaluator = Evaluator(self._view, self._weights, self._silent)
        moves = self.moves(seat)
        quiet = self._view["window"]["quiet"]
        found = [Choice(move, self._estimate(evaluator, move.after)) for move in moves]
        with suppress(_OutOfBudget):
            for depth in count(1):
                self._cut_short = False
                self._evaluated.clear()
                found = [
                    Choice(move, self._search(evaluator, move, seat, quiet, depth))
                    for move in moves
                ]
                if not self._cut_short:
                    break
        return found

    def chances(self, seat: int) -> Chances:
        """The chances of all, if this seat is the next to be asked."""
        if any(self._now.orbits) and sum(map(bool, self._showing)) > 1:
            return self._expected(seat, self.choices(seat))
        verdict = judge(self._showing, self._now.numbers, self._powers)
        return Evaluator(self._view, self._weights).after(verdict, self._now.orbits)

    def _search(
        self, evaluator: Evaluator, move: Move, mover: int, quiet: int, depth: int
    ) -> Chances:
        """The chances after this move, with up to `depth` more plans to come."""
        position, players = move.after, len(self._showing)
        seat, quiet = (mover + 1) % players, 1 if move.plan else quiet + 1
        key = (position, seat, quiet, depth)
        if key in self._evaluated:
            return self._evaluated[key]
        self._budget -= _EVALUATION_COST + len(position.orbits[seat]) // 8
        if self._budget < 0:
            raise _OutOfBudget
        if quiet >= players:
            chances = evaluator.after(move.verdict, position.orbits)
        elif depth == 0:
            self._cut_short = True
            chances = self._estimate(evaluator, position)
        else:
            answers = [
                Choice(m, self._search(evaluator, m, seat, quiet, depth - bool(m.plan)))
                for m in self.moves(seat, position)
            ]
            chances = self._expected(seat, answers)
        self._evaluated[key] = chances
        return chances

    def _expected(self, seat: int, answers: list[Choice]) -> Chances:
        optimal = best(seat, answers)
        greedy = next((one for one in answers if wins(seat, one.move.verdict)), answers[0])
        if seat == self._seat or greedy is optimal:
            return optimal.chances
        return weighted_average([(_GREED, greedy.chances), (1 - _GREED, optimal.chances)])

    def _estimate(self, evaluator: Evaluator, position: Position) -> Chances:
        """An estimate for where the search stops: a rival with a strong orbit may still win."""
        self._budget -= _EVALUATION_COST * len(self._showing)
        verdict = judge(self._showing, position.numbers, self._powers)
        reach = [evaluator.reach(seat, orbit) for seat, orbit in enumerate(position.orbits)]
        held = reach[verdict.seats[0]] if verdict.result == "win" else 0
        threats = [
            (reach[seat] ** 2, evaluator.taking(seat, position.orbits))
            for seat, card in enumerate(self._showing)
            if card and reach[seat] and not wins(seat, verdict)
        ]
        return weighted_average(
            [((held + 0.3) ** 2, evaluator.after(verdict, position.orbits)), *threats]
        )

    def _useful_plans(
        self, seat: int, numbers: Numbers, orbit: Orbit
    ) -> list[tuple[Plan, Verdict]]:
        now = judge(self._showing, numbers, self._powers)
        useful: list[tuple[Plan, Verdict]] = [((), now)]
        if not orbit or seat in self._silent:
            return useful
        tried = islice(
            plans(representative_cards(orbit), self._showing, numbers, self._powers), _MOST_TRIED
        )
        kept: dict[tuple[str, tuple[int, ...]], list[Plan]] = {(now.result, now.seats): [()]}
        for plan, verdict in chain(
            tried, _greedy_plans(seat, orbit, self._showing, numbers, self._powers)
        ):
            self._budget -= 1
            alike = kept.setdefault((verdict.result, verdict.seats), [])
            # Skip a plan that contains a shorter one: the extra card can be used after an answer.
            if len(alike) < _MOST_KEPT and not any(_is_subset(shorter, plan) for shorter in alike):
                alike.append(plan)
                useful.append((plan, verdict))
        return useful


def best(seat: int, choices: list[Choice]) -> Choice:
    """The choice with this seat's best chance. Of equals, the first, which spends least."""
    return max(choices, key=lambda choice: choice.chances[seat])


def representative_cards(orbit: Orbit, most: int = _MOST_CARDS) -> Orbit:
    """A few cards of an orbit that is too large to search, from its smallest to its largest."""
    if len(orbit) <= most:
        return orbit
    kinds = sorted(set(orbit), key=lambda card: (abs(ORBIT_CARDS[card]), card))
    if len(kinds) >= most:
        return tuple(kinds[place * (len(kinds) - 1) // (most - 1)] for place in range(most))
    copies = [card for copy in range(most) for card in kinds if orbit.count(card) > copy]
    return tuple(copies[:most])


def _greedy_plans(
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


def _is_subset(part: Plan, whole: Plan) -> bool:
    return all(part.count(step) <= whole.count(step) for step in part)


def _played(position: Position, seat: int, plan: Plan) -> Position:
    if not plan:
        return position
    numbers, orbits = position
    orbit = list(orbits[seat])
    for card, on in plan:
        orbit.remove(card)
        numbers = changed(numbers, on, ORBIT_CARDS[card])
    return Position(numbers, replaced(orbits, seat, tuple(orbit)))
