"""The hard bot, which weighs the centre, the answers to expect and the worth of keeping a card.

A hint is its move, with the reason.
"""

from collections.abc import Sequence

from saucer.engine.game import Hint
from saucer.engine.table_bot import TableBot
from saucer.engine.types import Json, View
from saucer.games.hotshots.bots import habits
from saucer.games.hotshots.bots.card_values import Weights
from saucer.games.hotshots.bots.lookahead import BUDGET, Lookahead, Move, best
from saucer.games.hotshots.bots.throw_search import ThrowSearch
from saucer.games.hotshots.bots.throws import restless
from saucer.games.hotshots.outlooks import explained
from saucer.games.hotshots.rules.cards import ORBIT_CARDS
from saucer.games.hotshots.rules.hands import THROW_CARD
from saucer.games.hotshots.rules.orbit import BID, PASS, SELL, USE
from saucer.games.hotshots.rules.view import cards_of
from saucer.games.hotshots.sure_winners import Volley, wins

# Caps a bid. The card values are fitted to ordinary play, so they miss that a single war can ruin
# a seat that has paid nearly all its cards.
_CARDS_FOR_EACH_BID = 3


class Hard(TableBot):
    weights = Weights()
    notice = staticmethod(habits.notice)

    def decide(self, view: View, legal: Sequence[str]) -> str:
        self.notes = self.notice(self.notes, view)
        silent = self.notes.silent()
        if view["phase"] != "throw":
            return _advise(view, legal, self.weights, silent).action
        if restless(view, self.random):
            return self.random.choice(legal)
        return THROW_CARD[ThrowSearch(view, self.weights, silent).best()]

    def learn(self, view: View) -> None:
        self.notes = None


def hint(view: View, legal: Sequence[str]) -> Hint:
    if view["phase"] != "throw":
        return _advise(view, legal, Hard.weights, frozenset())
    if "leader" not in view:
        return Hint(legal[0], "throw", {})
    card = ThrowSearch(view, Hard.weights, frozenset()).best()
    return Hint(THROW_CARD[card], "choose", explained(Volley.of(view), card))


def _advise(view: View, legal: Sequence[str], weights: Weights, silent: frozenset[int]) -> Hint:
    if view["phase"] == "auction":
        return _bid(view, weights)
    seat = view["seat"]
    # Any sale brings it back into the game, where its stronger cards will be needed.
    weakest = min(view["seats"][seat]["orbit"], key=lambda card: abs(ORBIT_CARDS[card]))
    if SELL[weakest] in legal:
        return Hint(SELL[weakest], "sell", {"card": weakest})

    lookahead = Lookahead(view, weights, silent=silent)
    moves = lookahead.moves(seat)
    move = best(seat, lookahead.choices(seat)).move if len(moves) > 1 else moves[0]
    if not move.plan:
        return Hint(PASS, _why_pass(view, lookahead, moves), {"count": view["center"]})
    return _use(view, move)


def _use(view: View, move: Move) -> Hint:
    seat, verdict = view["seat"], move.verdict
    card, on = move.plan[0]
    facts: Json = {"card": card, "on": on, "own": on == seat, "more": len(move.plan) - 1}
    if wins(seat, verdict):
        why = "win"
    elif verdict.result == "win":
        why, facts["ally"] = "ally", verdict.seats[0]
    elif seat in verdict.seats:
        why = "war" if verdict.result == "war" else "again"
    else:
        why, facts["seats"] = "stir", [*verdict.seats]
    return Hint(USE[card][on], why, facts)


def _why_pass(view: View, lookahead: Lookahead, moves: list[Move]) -> str:
    seat = view["seat"]
    if wins(seat, moves[0].verdict):
        return "winning"
    if view["seats"][seat]["showing"] is None:
        return "watch"
    winning = next((move for move in moves if wins(seat, move.verdict)), None)
    if winning is None:
        return "cannot-win"
    rivals = [rival for rival in range(len(view["seats"])) if rival != seat]
    if any(wins(r, m.verdict) for r in rivals for m in lookahead.moves(r, winning.after)):
        return "answer"
    return "save"


def _bid(view: View, weights: Weights) -> Hint:
    """One card more than the best bid, or nothing."""
    own, price = view["seats"][view["seat"]], view["auction"]["bid"] + 1
    facts = {"card": view["auction"]["card"], "count": price}
    affordable = max(1, cards_of(own) // _CARDS_FOR_EACH_BID)
    if price <= affordable and _would_buy(view, price, weights):
        return Hint(BID[price], "bid", facts)
    return Hint(PASS, "too-dear", facts)


def _would_buy(view: View, price: int, weights: Weights) -> bool:
    """Whether buying beats what passing would leave: another buyer, or none."""
    seat, auction = view["seat"], view["auction"]

    def chance(buyer: int | None, paid: int) -> float:
        seller = auction["seller"]
        choices = Lookahead(_sold(view, buyer, paid), weights, BUDGET // 3).choices(seller)
        return best(seller, choices).chances[seat]

    if auction["bidder"] is None and len(auction["waiting"]) > 1:
        otherwise = chance(auction["waiting"][1], price)
    else:
        otherwise = chance(auction["bidder"], auction["bid"])
    return chance(seat, price) > otherwise


def _sold(view: View, buyer: int | None, price: int) -> View:
    """The view as it would be after this end of the auction."""
    if buyer is None:
        return view
    card = view["auction"]["card"]
    seats = [{**seat, "orbit": [*seat["orbit"]]} for seat in view["seats"]]
    seller = seats[view["auction"]["seller"]]
    seller["orbit"].remove(card)
    seller["won"] += price
    seats[buyer]["orbit"].append(card)
    stacked = seats[buyer]["pile"] + seats[buyer]["won"] - price
    seats[buyer].update(pile=max(0, stacked), won=0)
    if stacked < 0:
        seats[buyer]["hand"] = seats[buyer]["hand"][-stacked:]
    return {**view, "seats": seats, "window": {"quiet": 0}}
