"""The easy bot: it takes any showdown that its orbit cards can win, with no thought for later.

From a hand, it throws its weakest card that beats every throw, or else its weakest.
"""

from collections.abc import Sequence
from functools import lru_cache

from saucer.engine.quick_bot import QuickBot
from saucer.engine.types import View
from saucer.games.hotshots.bots.throws import card_values, cheapest_winner, restless
from saucer.games.hotshots.plans import Plan, faces, plans
from saucer.games.hotshots.rules.cards import ORBIT_CARDS
from saucer.games.hotshots.rules.hands import THROW_CARD
from saucer.games.hotshots.rules.orbit import BID, PASS, SELL, USE
from saucer.games.hotshots.rules.showdown import Numbers, Showing, changed, judge
from saucer.games.hotshots.rules.state import HotshotsState
from saucer.games.hotshots.rules.view import cards_of
from saucer.games.hotshots.sure_winners import Orbit, Volley, wins

# An orbit of up to six cards, as in our deck, is searched to the end. A larger one is not.
_LONGEST_PLAN = 6
_MOST_PLANS = 500
_HIGHEST_BID = 3
_CARDS_FOR_EACH_BID = 4


class Easy(QuickBot):
    def decide(self, view: View, legal: Sequence[str]) -> str:
        if view["phase"] != "throw":
            return use_or_trade(view, legal)
        if restless(view, self.random):
            return self.random.choice(legal)
        return THROW_CARD[cheapest_winner(Volley.of(view), card_values(view))]

    def decide_without_view(
        self, state: HotshotsState, seat: int, legal: Sequence[str]
    ) -> str | None:
        if state.phase != "orbit" or state.showing[seat] is None:
            return None
        showing, numbers = tuple(state.showing), tuple(state.numbers)
        return _use(seat, state.orbits[seat], showing, numbers, state.options.powers)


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
    if own["showing"] is None:
        return PASS
    return _use(view["seat"], tuple(own["orbit"]), *faces(view))


def _use(seat: int, orbit: Orbit, showing: Showing, numbers: Numbers, powers: str) -> str:
    """The first card of the shortest plan that wins. It passes if none is needed, or would do."""
    if wins(seat, judge(showing, numbers, powers)):
        return PASS
    for card, on in _winning_plan(seat, orbit, showing, numbers, powers):
        return USE[card][on]
    return PASS


@lru_cache(maxsize=8192)
def _winning_plan(seat: int, orbit: Orbit, showing: Showing, numbers: Numbers, powers: str) -> Plan:
    # Where only aliens show, nothing helps but to raise its own and to lower the others.
    only_aliens = showing.count(None) == numbers.count(None)
    if only_aliens and _is_out_of_reach(seat, orbit, numbers):
        return ()
    found = plans(orbit, showing, numbers, powers, seat if only_aliens else None)
    for tried, (plan, verdict) in enumerate(found, 1):
        if wins(seat, verdict):
            return plan
        if len(orbit) > _LONGEST_PLAN and (tried == _MOST_PLANS or len(plan) > _LONGEST_PLAN):
            return _greedy_plan(seat, orbit, showing, numbers, powers)
    return ()


def _is_out_of_reach(seat: int, orbit: Orbit, numbers: Numbers) -> bool:
    reach = (numbers[seat] or 0) + sum([abs(ORBIT_CARDS[card]) for card in orbit])
    return reach <= max([number for number in numbers if number is not None])


def _greedy_plan(seat: int, orbit: Orbit, showing: Showing, numbers: Numbers, powers: str) -> Plan:
    """For an orbit too large to search: largest first, + on its own alien and − on the highest."""
    rivals = [on for on, number in enumerate(numbers) if number is not None and on != seat]
    plan: Plan = ()
    if numbers[seat] is None or not rivals:
        return ()
    for card in sorted(orbit, key=lambda card: -abs(ORBIT_CARDS[card])):
        on = seat if ORBIT_CARDS[card] > 0 else max(rivals, key=lambda on: numbers[on] or 0)
        plan += ((card, on),)
        numbers = changed(numbers, on, ORBIT_CARDS[card])
        if wins(seat, judge(showing, numbers, powers)):
            return plan
    return ()
