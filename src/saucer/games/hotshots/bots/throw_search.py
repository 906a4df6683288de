"""The hard bot's choice from a hand: each card, the throws that may follow, and their window."""

from saucer.engine.types import View
from saucer.games.hotshots.bots.card_values import Weights
from saucer.games.hotshots.bots.evaluation import Chances, weighted_average
from saucer.games.hotshots.bots.lookahead import Lookahead, representative_cards
from saucer.games.hotshots.bots.throws import card_values, cheapest_winner
from saucer.games.hotshots.rules.cards import BLACK_HOLE
from saucer.games.hotshots.rules.hands import in_turn
from saucer.games.hotshots.sure_winners import Volley, printed, replaced

# Limits on the work: the windows to rate, the steps for all of them, and the cards of one orbit.
_MOST_WINDOWS = 30
_BUDGET = 700
_MOST_ORBIT_CARDS = 2

# How often a rival throws its cheapest winner, as most people do, and does not think ahead.
_PLAIN = 0.7


class ThrowSearch:
    def __init__(self, view: View, weights: Weights, silent: frozenset[int]) -> None:
        self._view, self._weights, self._silent = view, weights, silent
        self._seat: int = view["seat"]
        self._values = card_values(view)
        self._now = now = Volley.of(view)
        self._orbits = [representative_cards(orbit, _MOST_ORBIT_CARDS) for orbit in now.orbits]
        self._cards = sorted(now.choices(self._seat), key=self._values.edge)
        self._windows = 0
        # Only a lone rival's every reply is tried. In a larger game, each makes the plain one.
        self._duel = len(now.due) + sum(map(bool, now.showing)) == 2
        replies = len(now.choices(now.due[-1])) if self._duel and now.due[1:] else 1
        self._budget = _BUDGET // (len(self._cards) * replies + 2)

    def best(self) -> str:
        """Of equally good cards, the weakest."""
        return max(self._cards, key=lambda card: self._after(self._now, card)[self._seat])

    def _after(self, volley: Volley, card: str) -> Chances:
        volley = _thrown(volley, card)
        if not volley.due:
            return self._window(volley)
        seat = volley.due[0]
        plain = cheapest_winner(volley, self._values)
        if self._windows >= _MOST_WINDOWS or not (self._duel or seat == self._seat):
            return self._after(volley, plain)
        replies = {reply: self._after(volley, reply) for reply in volley.choices(seat)}
        best = max(replies.values(), key=lambda chances: chances[seat])
        if seat == self._seat:
            return best
        return weighted_average([(_PLAIN, replies[plain]), (1 - _PLAIN, best)])

    def _window(self, volley: Volley) -> Chances:
        """The chances as the orbit window opens on these cards."""
        self._windows += 1
        view, numbers = self._view, printed(volley.showing)
        seats = [
            {
                "pile": place["pile"],
                "won": place["won"] + len(place["orbit"]) - len(self._orbits[seat]),
                "hand": volley.hands[seat],
                "orbit": self._orbits[seat],
                "showing": volley.showing[seat],
                "number": numbers[seat],
            }
            for seat, place in enumerate(view["seats"])
        ]
        thrown = sum(map(len, self._now.hands)) - sum(map(len, volley.hands))
        then = {**view, "seats": seats, "center": view["center"] + thrown, "window": {"quiet": 0}}
        opener = (view["round"] - 1) % len(seats)
        return Lookahead(then, self._weights, self._budget, self._silent).chances(opener)


def _thrown(volley: Volley, card: str) -> Volley:
    """Takes the card from its hand. A Black Hole's thrower goes again, with what it has left."""
    seat = volley.due[0]
    hand = [*volley.hands[seat]]
    hand.remove(card)
    hands = replaced(volley.hands, seat, tuple(hand))
    volley = volley.after(card)._replace(hands=hands)
    if volley.due or BLACK_HOLE not in volley.showing:
        return volley
    throwers = volley.black_holes()
    return volley._replace(
        showing=tuple(None if card == BLACK_HOLE else card for card in volley.showing),
        due=tuple(seat for seat in in_turn(throwers, volley.leader) if hands[seat]),
    )
