"""Our variant with a hand: filling, the lead, throwing in turn, and its wars.

The orbit window, the showdown and the end are the classic game's.
"""

from collections.abc import Iterable
from functools import lru_cache

from saucer.games.hotshots.rules import orbit, outcomes
from saucer.games.hotshots.rules.cards import BLACK_HOLE, CARDS, NUMBERS, ORBIT_CARDS
from saucer.games.hotshots.rules.events import Event
from saucer.games.hotshots.rules.options import MOST_PLAYERS
from saucer.games.hotshots.rules.state import Choices, Hand, HotshotsState

THROW_CARD = {card: f"throw {card}" for card in CARDS if card not in ORBIT_CARDS}
THROWN = {action: card for card, action in THROW_CARD.items()}
"""Action → its card."""


def begin(state: HotshotsState) -> None:
    """Fills the hands for round 1. A set-up has no events, and this may even end the game."""
    _begin_volley(state, state.seats, [])


def play(state: HotshotsState, seat: int, action: str) -> list[Event] | None:
    if action not in state.choices[seat]:
        return None
    events: list[Event] = []
    if state.phase == "throw":
        _throw(state, seat, THROWN[action], events)
    elif not orbit.act(state, seat, action, events):
        _showdown(state, events)
    return events


def in_turn(seats: Iterable[int], leader: int) -> tuple[int, ...]:
    """The seats in the order that they throw."""
    return tuple(sorted(seats, key=lambda seat: (seat - leader) % MOST_PLAYERS))


def _throw(state: HotshotsState, seat: int, card: str, events: list[Event]) -> None:
    hand = state.hands[seat]
    place = hand.index(card)
    state.hold(seat, hand[:place] + hand[place + 1 :])
    state.centre.append(card)
    state.showing[seat] = card
    state.numbers[seat] = NUMBERS[card]
    events.append({"type": "threw", "seat": seat, "card": card})

    state.due = state.due[1:]
    if not state.due and BLACK_HOLE in state.showing:
        state.due = _fill(state, outcomes.fire_black_holes(state, events), events)
    if state.due:
        ask(state)
    elif not (any(state.orbits) and orbit.open_window(state)):
        _showdown(state, events)


def _showdown(state: HotshotsState, events: list[Event]) -> None:
    event = outcomes.showdown(state, events)
    if event["result"] == "win":
        _end_round(state, event["seats"], "showdown", events)
    elif event["result"] == "nobody":
        _end_round(state, (), "unopposed", events)
    else:
        if event["result"] == "war":
            _lay_face_down(state, event["seats"], events)
        _begin_volley(state, event["seats"], events)


def _lay_face_down(state: HotshotsState, tied: Iterable[int], events: list[Event]) -> None:
    able = [seat for seat in tied if state.count(seat)]
    if len(able) < 2:
        return
    state.wars += 1
    for seat in able:
        if laid := state.give_up(min(outcomes.FACE_DOWN, state.count(seat) - 1), seat, events):
            state.centre += laid
            kept = state.count(seat)
            events.append({"type": "laid", "seat": seat, "count": len(laid), "kept": kept})


def _begin_volley(state: HotshotsState, contenders: Iterable[int], events: list[Event]) -> None:
    able = _fill(state, contenders, events)
    if len(able) < 2:
        _end_round(state, able, "unopposed", events)
    else:
        state.due = able
        ask(state)


def _end_round(
    state: HotshotsState, left: Iterable[int], why: outcomes.How, events: list[Event]
) -> None:
    if outcomes.end_round(state, [*left], why, events):
        state.leader = in_turn(state.holders, state.leader + 1)[0]
        events.append({"type": "led", "seat": state.leader})
        _begin_volley(state, state.holders, events)


def _fill(state: HotshotsState, throwers: Iterable[int], events: list[Event]) -> tuple[int, ...]:
    """Fills every seat's hand. Returns the throwers that hold a card, in turn; the rest drop."""
    size = state.hand_size
    for seat in state.seats:
        while len(state.hands[seat]) < size and (state.piles[seat] or state.won[seat]):
            card = state.draw(seat, events)
            if in_orbit := card in ORBIT_CARDS:
                state.orbits[seat] += (card,)
            else:
                state.hold(seat, (*state.hands[seat], card))
            events.append({"type": "drew", "seat": seat, "card": card, "orbit": in_orbit})
    return in_turn(outcomes.able(state, throwers, events), state.leader)


def ask(state: HotshotsState) -> None:
    state.to_act = state.due[:1]
    state.choices = _throws(state.hands[state.due[0]])


@lru_cache(maxsize=4096)
def _throws(hand: Hand) -> Choices:
    return (tuple(THROW_CARD[card] for card in dict.fromkeys(hand)),) * MOST_PLAYERS
