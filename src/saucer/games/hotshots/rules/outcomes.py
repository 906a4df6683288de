"""What follows the throws, with a hand or without: Black Holes, the showdown, a round's end."""

from collections.abc import Iterable, Sequence
from typing import Literal

from saucer.games.hotshots.rules.cards import BLACK_HOLE
from saucer.games.hotshots.rules.events import Ended, Event, Showdown, showdown_event
from saucer.games.hotshots.rules.state import WITHOUT, HotshotsState

FACE_DOWN = 2
SWALLOWED = 2

How = Literal["showdown", "unopposed"]


def fire_black_holes(state: HotshotsState, events: list[Event]) -> list[int]:
    """Returns their throwers."""
    throwers = []
    while BLACK_HOLE in state.showing:
        thrower = state.showing.index(BLACK_HOLE)
        throwers.append(thrower)
        lost = [len(state.give_up(SWALLOWED, seat, events)) for seat in state.seats]
        state.gone += sum(lost)
        state.showing[thrower] = None
        events.append({"type": "swallowed", "seat": thrower, "lost": lost})
    return throwers


def showdown(state: HotshotsState, events: list[Event]) -> Showdown:
    event = showdown_event(state.showing, state.numbers, state.options.powers)
    events.append(event)
    state.showing, state.numbers = [*state.nothing], [*state.nothing]
    return event


def able(state: HotshotsState, seats: Iterable[int], events: list[Event]) -> tuple[int, ...]:
    """Those of the seats that have a card to throw. The others drop out of the round."""
    found = []
    for seat in seats:
        if state.piles[seat] or state.won[seat] or state.hands[seat]:
            found.append(seat)
        else:
            events.append({"type": "dropped", "seat": seat})
    return tuple(found)


def end_round(state: HotshotsState, left: Sequence[int], why: How, events: list[Event]) -> bool:
    """The one seat that is `left` in the round takes the centre. With none, the centre stays.

    Returns whether another round begins, among `state.holders`.
    """
    centre = state.centre
    if left:
        seat = left[0]
        events.append(
            {"type": "took", "round": state.round, "seat": seat, "count": len(centre), "why": why}
        )
        state.won[seat] += centre
        centre.clear()
    else:
        events.append({"type": "stayed", "round": state.round, "count": len(centre)})

    state.wars = 0
    if not all(state.piles):
        for seat in state.holders:
            if not (state.piles[seat] or state.won[seat] or state.hands[seat]):
                state.holders = WITHOUT[state.holders][seat]
                events.append({"type": "out", "seat": seat})
    if len(state.holders) > 1 and state.round != state.options.rounds:
        state.round += 1
        state.to_act = state.holders
        return True
    ended = ending(state)
    state.phase, state.to_act = "over", ()
    state.winners = tuple(ended["winners"])
    events.append(ended)
    return False


def ending(state: HotshotsState) -> Ended:
    if state.round == state.options.rounds:
        held = [state.count(seat) + len(state.orbits[seat]) for seat in state.seats]
        if most := max(held):
            winners = [seat for seat in state.seats if held[seat] == most]
            return {"type": "ended", "winners": winners, "why": "most"}
    elif state.holders:
        winners = [*state.holders]
        return {"type": "ended", "winners": winners, "why": "bystander" if state.centre else "last"}
    return {"type": "ended", "winners": [], "why": "draw"}
