"""The gentle bot, for a first game: it tries when it is behind, and helps when it is ahead."""

from collections.abc import Sequence

from saucer.engine.table_bot import TableBot
from saucer.engine.types import Event, View
from saucer.games.hotshots.bots import easy
from saucer.games.hotshots.bots.throws import card_values, cheapest_winner, restless
from saucer.games.hotshots.plans import outcome
from saucer.games.hotshots.rules.hands import THROW_CARD
from saucer.games.hotshots.rules.orbit import PASS, USES
from saucer.games.hotshots.rules.view import cards_of
from saucer.games.hotshots.sure_winners import Volley, beats_every_throw, wins

# It helps a player who has less than this share of its own cards, and spends for itself once it has
# less than this share of the leader's.
_HELP_BELOW = 0.9
_TRY_BELOW = 0.25
# With a hand: how often it throws as easy does, while it is behind.
_CARE = 0.7


class Gentle(TableBot):
    def decide(self, view: View, legal: Sequence[str]) -> str:
        held = _held(view)
        own = held[view["seat"]]
        if restless(view, self.random):
            return self.random.choice(legal)
        if view["phase"] == "throw":
            return THROW_CARD[self._card(view, behind=own < max(held))]
        if view["phase"] == "auction" or own < _TRY_BELOW * max(held):
            return easy.use_or_trade(view, legal)
        if behind := [seat for seat, count in enumerate(held) if count < _HELP_BELOW * own]:
            return next((action for action in legal if _helped(view, action) in behind), PASS)
        return PASS

    def _card(self, view: View, behind: bool) -> str:
        volley = Volley.of(view)
        cards = volley.choices(view["seat"])
        if not behind:
            beatable = [card for card in cards if not beats_every_throw(volley, card)]
            return self.random.choice(beatable or cards)
        if self.random.random() < _CARE:
            return cheapest_winner(volley, card_values(view))
        return self.random.choice(cards)

    @staticmethod
    def remark(view: View, action: str) -> Event | None:
        friend = _helped(view, action)
        if friend is None:
            return None
        return {"type": "helped", "seat": view["seat"], "friend": friend, "card": USES[action][0]}


def _helped(view: View, action: str) -> int | None:
    """The seat that this action puts in the lead, if it has fewer cards than the viewer."""
    if action not in USES:
        return None
    after = outcome(view, [USES[action]])
    friend = after.seats[0]
    if not wins(friend, after) or wins(friend, outcome(view, ())):
        return None
    held = _held(view)
    return friend if held[friend] < held[view["seat"]] else None


def _held(view: View) -> list[int]:
    """Each seat's cards, with the one that it shows."""
    return [cards_of(seat) + (seat["showing"] is not None) for seat in view["seats"]]
