"""The plain ways to choose a card from a hand, which all the bots share."""

from random import Random

from saucer.engine.types import View
from saucer.games.hotshots.bots.card_values import CardValues, Weights, values_for
from saucer.games.hotshots.sure_winners import Volley, beats_every_throw

# With a hand, careful players can trade rounds for ever. From this round on, a bot throws at random
# more and more often, and from twice this round always, so that its games end.
_PATIENCE = 200


def restless(view: View, random: Random) -> bool:
    """Whether the game has gone on for so long that this move should not be a careful one."""
    overdue: int = view["round"] - _PATIENCE
    return overdue > 0 and random.random() < overdue / _PATIENCE


def card_values(view: View) -> CardValues:
    return values_for(tuple(view["options"]["deck"].items()), Weights())


def cheapest_winner(volley: Volley, values: CardValues) -> str:
    """For the seat to throw: its weakest card that beats every throw, or else its weakest."""
    cards = sorted(volley.choices(volley.due[0]), key=values.edge)
    return next((card for card in cards if beats_every_throw(volley, card)), cards[0])
