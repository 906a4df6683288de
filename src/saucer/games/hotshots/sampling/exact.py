"""Draws the carried cards at their exact odds, by counting every way that they could have gone.

The cards get their faces one after another. Ways that leave the same spare cards, in the stocks
that still matter, are merged into one state. A draw then runs backwards from the last card.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from random import Random

from saucer.games.hotshots.sampling.unseen import Unseen, impossible

MOST_STEPS = 20_000

# For speed a state is one integer, with a field of bits for each stock and face. A field holds the
# spare count plus `_ZERO`, since a count may be negative.
_BITS = 10
_FIELD, _ZERO = 2**_BITS - 1, 2 ** (_BITS - 1)

_Layer = dict[int, list[tuple[float, int, str]]]
"""For one card: each state after it → the ways there, as (weight, state before, face)."""


class TooManyWays(Exception):
    """Counting would take more than `MOST_STEPS`."""


class ExactDrawer:
    def __init__(self, unseen: Unseen) -> None:
        self._unseen, self._spare = unseen, unseen.spare()
        self._width = _BITS * len(unseen.faces)
        self._layers: list[tuple[int, _Layer]] = []
        counts = (count for stock in self._spare for count in stock.values())
        reached = {sum(_ZERO + count << _BITS * n for n, count in enumerate(counts)): 1.0}
        last_cards = {}
        for card, target in unseen.targets.items():
            last_cards[unseen.sources[card]] = last_cards[target] = card
        steps = 0
        for card in unseen.targets:
            finished = (stock for stock, last in last_cards.items() if last == card)
            kept = ~sum(2**self._width - 1 << self._width * stock for stock in finished)
            layer: _Layer = defaultdict(list)
            for state, face, odds, after in self._choices(card, reached):
                layer[after & kept].append((reached[state] * odds, state, face))
                if (steps := steps + 1) > MOST_STEPS:
                    raise TooManyWays
            if not layer:
                raise impossible()
            self._layers.append((card, layer))
            weights = {state: sum(way[0] for way in ways) for state, ways in layer.items()}
            total = sum(weights.values())
            reached = {state: weight / total for state, weight in weights.items()}
        [self._end] = reached

    def draw(self, random: Random) -> list[str]:
        """The face of every unseen card."""
        state, carried = self._end, {}
        for card, layer in reversed(self._layers):
            ways = layer[state]
            [way] = random.choices(ways, [way[0] for way in ways]) if len(ways) > 1 else ways
            _, state, carried[card] = way
        return self._unseen.complete(self._spare, carried, random)

    def _choices(self, card: int, states: Iterable[int]) -> Iterator[tuple[int, str, float, int]]:
        """Each state with each face that the card may have there, its weight and the next state."""
        unseen, width = self._unseen, self._width
        source, target = width * unseen.sources[card], width * unseen.targets[card]
        stock, one_stock = unseen.stocks[unseen.targets[card]], 2**width - 1
        to_come = len(stock.carried) - stock.carried.index(card)
        shifts = range(0, width, _BITS)
        moved = [(1 << target) - (1 << source) << shift for shift in shifts]

        @cache
        def offered(fields: int) -> list[tuple[int, int]]:
            counts = ((fields >> shift & _FIELD) - _ZERO for shift in shifts)
            return [(n, count) for n, count in enumerate(counts) if count > 0]

        @cache
        def evidence(fields: int) -> list[float]:
            """By face: how much likelier one more makes it that the seen cards were turned up."""
            counts = [(fields >> shift & _FIELD) - _ZERO for shift in shifts]
            # If the stock lacks as many cards as are still to come, this must be one of those.
            if -sum(count for count in counts if count < 0) == to_come:
                return [count < 0 for count in counts]
            faces = zip(unseen.faces, counts, strict=True)
            return [1 if n < 0 else 1 + stock.seen.get(face, 0) / (n + 1) for face, n in faces]

        for state in states:
            likelier = evidence(state >> target & one_stock)
            for n, count in offered(state >> source & one_stock):
                if likelier[n]:
                    yield state, unseen.faces[n], count * likelier[n], state + moved[n]
