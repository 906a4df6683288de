"""The easy bot: it takes any showdown that its orbit cards can win, with no thought for later.

From a hand, it throws its weakest card that beats every throw, or else its weakest.
"""

from collections.abc import Sequence

from saucer.engine.bot import Bot
from saucer.engine.types import View
from saucer.games.hotshots.bots.throws import card_values, cheapest_winner, restless
from saucer.games.hotshots.plans import Plan, faces, outcome, plans_with
from saucer.games.hotshots.rules.cards import ORBIT_CARDS
from saucer.games.hotshots.rules.hands import THROW_CARD
from saucer.games.hotshots.rules.orbit import BID, PASS, SELL, USE
from saucer.games.hotshots.rules.view import cards_of
from saucer.games.hotshots.sure_winners import Volley, wins

# An orbit of up to six cards, as in our deck, is searched to the end. A larger one is not.
_LONGEST_PLAN = 6
_MOST_PLANS = 500
_HIGHEST_BID = 3
_CARDS_FOR_EACH_BID = 4


class Easy(Bot):
    def decide(self, view: View, legal: Sequence[str]) -> str:
        if view["phase"] != "throw":
            return use_or_trade(view, legal)
        if restless(view, self.random):
            return self.random.choice(legal)
        return THROW_CARD[cheapest_winner(Volley.of(view), card_values(view))]


def use_or_trade(view: View, legal: Sequence[str]) -> str:
    """Its action in an orbit window or an auction."""
    own = view["seats"][view["seat"]]
    if view["phase"] == "auction":
        bid: int = view["auction"]["bid"] + 1
        limit = min(_HIGHEST_BID, cards_of(own) // _CARDS_FOR_EACH_BID)
        return BID[bid] if bid <= limit else PASS
    strongest = max(own["orbit"], key=lambda card: abs(ORBIT_CARDS[card]))
    if SELL[strongest] in legal:
        return SELL[strongest]
    if own["showing"] is not None and (plan := _winning_plan(view)):
        card, on = plan[0]
        return USE[card][on]
    return PASS


def _winning_plan(view: View) -> Plan:
    """The fewest cards that win. Empty if none are needed, or none would do."""
    seat, (showing, numbers, powers) = view["seat"], faces(view)
    orbit = view["seats"][seat]["orbit"]
    # Where only aliens show, nothing helps but to raise its own and to lower the others.
    only_aliens = showing.count(None) == numbers.count(None)
    found = plans_with(orbit, showing, numbers, powers, seat if only_aliens else None)
    for tried, (plan, verdict) in enumerate(found, 1):
        if wins(seat, verdict):
            return plan
        if len(orbit) > _LONGEST_PLAN and (tried == _MOST_PLANS or len(plan) > _LONGEST_PLAN):
            return _greedy_plan(view)
    return ()


def _greedy_plan(view: View) -> Plan:
    """For an orbit too large to search: largest first, + on its own alien and − on the highest."""
    seat = view["seat"]
    numbers = {
        owner: other["number"]
        for owner, other in enumerate(view["seats"])
        if other["number"] is not None
    }
    own = numbers.pop(seat, None)
    plan: Plan = ()
    if own is None or not numbers:
        return ()
    for card in sorted(view["seats"][seat]["orbit"], key=lambda card: -abs(ORBIT_CARDS[card])):
        on = seat if ORBIT_CARDS[card] > 0 else max(numbers, key=numbers.__getitem__)
        if on != seat:
            numbers[on] += ORBIT_CARDS[card]
        plan += ((card, on),)
        if wins(seat, outcome(view, plan)):
            return plan
    return ()
