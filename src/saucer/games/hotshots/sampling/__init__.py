"""Samples of Alien Hotshots.

`position` reads all that a view shows. With only a view, the cards that it does not show are dealt
at random to the places that it counts. With events, `card_tracker` follows each card through the
shuffles, and leaves open only those that were drawn unseen. Their faces come from `exact`, or from
`mcmc` if there are too many ways to count.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, cast

from saucer.engine.chance import Chance
from saucer.engine.game import Game
from saucer.engine.sampling import Move, Sampler, random_numbers, take
from saucer.engine.state import State
from saucer.engine.types import Event, View
from saucer.games.hotshots.rules.game import Hotshots
from saucer.games.hotshots.sampling.card_tracker import Card, CardTracker
from saucer.games.hotshots.sampling.exact import ExactDrawer, TooManyWays
from saucer.games.hotshots.sampling.mcmc import McmcDrawer
from saucer.games.hotshots.sampling.position import Position


class HotshotsSampler(Sampler):
    def __init__(self, game: Game, start: State, view: View, events: list[Event] | None) -> None:
        super().__init__(game, start, view, events)
        self._position = Position(cast(Hotshots, start), view)
        self._tracker = None if events is None else CardTracker(self._position.state, events)
        if self._tracker is not None:
            self._drawer: ExactDrawer | McmcDrawer
            try:
                self._drawer = ExactDrawer(self._tracker.unseen)
            except TooManyWays:
                self._drawer = McmcDrawer(self._tracker.unseen)

    def draw(self, seed: str) -> Hotshots:
        state = self._position.state.copy()
        state.chance = Chance(seed)
        if self._tracker is None:
            self._deal(state, seed)
        else:
            tracker, faces = self._tracker, self._drawer.draw(Random(seed))
            state.piles = [_named(pile, faces) for pile in tracker.piles]
            state.won = [_named(heap, faces) for heap in tracker.won]
            state.centre = _named(tracker.centre, faces)
            state.holders = tuple(sorted(tracker.holders))
        return state

    def resample_history(self, moves: Sequence[Move], seed: str) -> list[Any] | None:
        if self._tracker is None:
            return None
        drawn = _named(self._tracker.drawn, self._drawer.draw(Random(seed)))
        # From the end, since the tracker lacks the first filling of the hands, which all can see.
        backwards = [drawn.pop() if seat is None and drawn else move for seat, move in moves[::-1]]
        return backwards[::-1]

    def _deal(self, state: Hotshots, seed: str) -> None:
        position = self._position
        unshown, dealt = position.unshown.copy(), len(state.centre) - len(position.face_up)
        cards = take(unshown, random_numbers(seed, len(unshown) - state.gone))
        state.centre = position.face_up + cards[:dealt]
        for place in (*state.piles, *state.won):
            place[:] = cards[dealt : dealt + len(place)]
            dealt += len(place)
        if position.perhaps_holders:
            state.holders = position.draw_holders(Random(seed))


def _named(cards: Iterable[Card], faces: Sequence[str]) -> list[str]:
    return [faces[card] if isinstance(card, int) else card for card in cards]
