"""The orbit window, in which seats use or sell Plustoids and Minusaurs, and its auction.

Each function that moves the window on returns whether it is still open.
"""

from functools import lru_cache

from saucer.games.hotshots.cards import ALIENS, MOST_CARDS, ORBIT_CARDS
from saucer.games.hotshots.events import Event
from saucer.games.hotshots.options import MOST_PLAYERS
from saucer.games.hotshots.table import THROW, Auction, Choices, Table

PASS = "pass"
USE = {card: [f"use {card} on {seat}" for seat in range(MOST_PLAYERS)] for card in ORBIT_CARDS}
SELL = {card: f"sell {card}" for card in ORBIT_CARDS}
BID = tuple(f"bid {count}" for count in range(MOST_CARDS))

USES = {action: (card, seat) for card, uses in USE.items() for seat, action in enumerate(uses)}
"""Action → the card, and the seat whose alien it goes on."""


def open_window(table: Table) -> bool:
    players = len(table.seats)
    if players - table.showing.count(None) < 2:
        return False
    table.quiet = 0
    table.auctioned = ()
    return _ask(table, (table.round - 1) % players)


def act(table: Table, seat: int, action: str, events: list[Event]) -> bool:
    if table.auction is not None:
        return _bid(table, table.auction, seat, action, events)
    if action == PASS:
        events.append({"type": "passed", "seat": seat})
        table.quiet += 1
        return _ask(table, (seat + 1) % len(table.seats))
    if action in USES:
        return _use(table, seat, *USES[action], events)
    card = action.removeprefix("sell ")
    events.append({"type": "offered", "seat": seat, "card": card})
    table.auctioned += (seat,)
    others = table.seats[seat + 1 :] + table.seats[:seat]
    return _ask_for_bid(table, Auction(seat, card, others), events)


def _ask(table: Table, seat: int) -> bool:
    """Gives the turn to the first seat from this one on that can do more than pass."""
    players = len(table.seats)
    while table.quiet < players:
        if orbit := table.orbits[seat]:
            may_sell = table.showing[seat] is None and _may_sell(table, seat)
            is_alien = tuple(map(ALIENS.__contains__, table.showing))
            if choices := _choices(orbit, is_alien, may_sell):
                table.phase, table.to_act, table.choices = "orbit", (seat,), choices
                return True
        table.quiet += 1
        seat = (seat + 1) % players
    table.phase, table.choices, table.used = "throw", THROW, ()
    return False


@lru_cache(maxsize=4096)
def _choices(orbit: tuple[str, ...], is_alien: tuple[bool, ...], may_sell: bool) -> Choices:
    """Empty if the seat could only pass."""
    cards = dict.fromkeys(orbit)
    aliens = [owner for owner, alien in enumerate(is_alien) if alien]
    actions = [USE[card][owner] for card in cards for owner in aliens]
    actions += [SELL[card] for card in cards if may_sell]
    return ((PASS, *actions),) * len(is_alien) if actions else ()


def _may_sell(table: Table, seat: int) -> bool:
    if table.count(seat) or seat in table.auctioned:
        return False
    return any(_bids(table, other, 0) for other in table.seats)


def _use(table: Table, seat: int, card: str, on: int, events: list[Event]) -> bool:
    before = table.numbers[on] or 0
    number = table.numbers[on] = before + ORBIT_CARDS[card]
    _leave_orbit(table, seat, card)
    table.centre.append(card)
    table.used += ((card, on),)
    events.append(
        {"type": "used", "seat": seat, "card": card, "on": on, "before": before, "number": number}
    )
    table.quiet = 0
    return _ask(table, seat)


def _leave_orbit(table: Table, seat: int, card: str) -> None:
    cards = table.orbits[seat]
    place = cards.index(card)
    table.orbits[seat] = cards[:place] + cards[place + 1 :]


def _bids(table: Table, seat: int, best: int) -> tuple[str, ...]:
    """More than the best bid, and fewer than the seat has."""
    return BID[best + 1 : table.count(seat)]


def _bid(table: Table, auction: Auction, seat: int, action: str, events: list[Event]) -> bool:
    waiting = auction.waiting[1:]
    if action == PASS:
        events.append({"type": "left", "seat": seat})
        return _ask_for_bid(table, auction._replace(waiting=waiting), events)
    count = int(action.removeprefix("bid "))
    events.append({"type": "bid", "seat": seat, "count": count})
    if auction.bidder is not None:
        players = len(table.seats)
        still_in = (*waiting, auction.bidder)
        waiting = tuple(sorted(still_in, key=lambda other: (other - seat) % players))
    return _ask_for_bid(table, auction._replace(waiting=waiting, bid=count, bidder=seat), events)


def _ask_for_bid(table: Table, auction: Auction, events: list[Event]) -> bool:
    seller, card, waiting, price, buyer = auction
    if waiting := tuple(seat for seat in waiting if _bids(table, seat, price)):
        table.auction = auction._replace(waiting=waiting)
        table.phase, table.to_act = "auction", waiting[:1]
        table.choices = ((PASS, *_bids(table, waiting[0], price)),) * len(table.seats)
        return True

    table.auction = None
    if buyer is None:
        events.append({"type": "unsold", "seat": seller, "card": card})
    else:
        table.won[seller] += table.draw_up_to(price, buyer, events)
        _leave_orbit(table, seller, card)
        table.orbits[buyer] += (card,)
        table.holders = tuple(sorted({*table.holders, seller}))
        table.quiet = 0
        events.append(
            {"type": "sold", "seat": seller, "buyer": buyer, "card": card, "count": price}
        )
    return _ask(table, seller)
