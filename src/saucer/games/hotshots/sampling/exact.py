"""Draws the carried cards at their exact odds, by counting every way that they could have gone.

The cards get their faces one after another. Ways that leave the same spare cards, in the stocks
that still matter, are merged into one state. A draw then runs backwards from the last card.
"""

from collections import defaultdict
from collections.abc import Iterator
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


class Exact:
    def __init__(self, unseen: Unseen) -> None:
        self._unseen, self._spare = unseen, unseen.spare()
        self._width = _BITS * len(unseen.faces)
        self._layers: list[tuple[int, _Layer]] = []
        counts = (count for stock in self._spare for count in stock.values())
        reached = {sum(_ZERO + count << _BITS * n for n, count in enumerate(counts)): 1.0}
        last_cards = {
            s: c for c, target in unseen.targets.items() for s in (unseen.sources[c], target)
        }
        steps = 0
        for card in unseen.targets:
            finished = (stock for stock, last in last_cards.items() if last == card)
            kept = ~sum(2**self._width - 1 << self._width * stock for stock in finished)
            layer: _Layer = defaultdict(list)
            for state, weight in reached.items():
                for face, odds, after in self._choices(card, state):
                    layer[after & kept].append((weight * odds, state, face))
                    steps += 1
                if steps > MOST_STEPS:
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

    def _choices(self, card: int, state: int) -> Iterator[tuple[str, float, int]]:
        """Each face that the card may have, with its weight and the state after it."""
        unseen = self._unseen
        source, target = unseen.sources[card], unseen.targets[card]
        stock, had = unseen.stocks[target], self._counts(state, target)
        # If the stock lacks as many cards as are still to come, this must be one of those.
        to_come = len(stock.carried) - stock.carried.index(card)
        must_help = -sum(count for count in had if count < 0) == to_come
        for n, count in enumerate(self._counts(state, source)):
            if count > 0 and (had[n] < 0 or not must_help):
                face = unseen.faces[n]
                # One more of a face makes it this much likelier that the seen ones were turned up.
                evidence = 1 + stock.seen.get(face, 0) / (had[n] + 1) if had[n] >= 0 else 1
                moved = (1 << self._width * target) - (1 << self._width * source) << _BITS * n
                yield face, count * evidence, state + moved

    def _counts(self, state: int, stock: int) -> list[int]:
        fields = state >> self._width * stock & (1 << self._width) - 1
        return [(fields >> shift & _FIELD) - _ZERO for shift in range(0, self._width, _BITS)]
