"""A classic round: volleys of throws, Black Holes and a showdown, until a seat takes the centre."""

from collections.abc import Iterable
from typing import Any

from saucer.games.hotshots.rules import hands, orbit
from saucer.games.hotshots.rules.cards import BLACK_HOLE, NUMBERS, ORBIT_CARDS
from saucer.games.hotshots.rules.events import Event
from saucer.games.hotshots.rules.outcomes import (
    FACE_DOWN,
    able,
    end_round,
    fire_black_holes,
    showdown,
)
from saucer.games.hotshots.rules.showdown import Result
from saucer.games.hotshots.rules.state import WITHOUT, HotshotsState


def play(state: HotshotsState, seat: int, action: str) -> list[Any] | None:
    """Plays any action. Nearly all are throws, so for speed those are handled inline."""
    if state.hand_size:
        return hands.play(state, seat, action)
    if action != "throw" or state.phase != "throw":
        return _choose(state, seat, action)

    events: list[Event] = []
    if seat in state.face_down and not _lay_face_down(state, seat, events):
        events.append({"type": "dropped", "seat": seat})
    elif (card := state.draw(seat, events)) in ORBIT_CARDS:
        state.orbits[seat] += (card,)
        events.append({"type": "orbited", "seat": seat, "card": card})
        if state.piles[seat] or state.won[seat]:
            return events
        events.append({"type": "dropped", "seat": seat})
    else:
        state.centre.append(card)
        state.showing[seat] = card
        state.numbers[seat] = NUMBERS[card]
        events.append({"type": "threw", "seat": seat, "card": card})

    state.to_act = WITHOUT[state.to_act][seat]
    if state.to_act:
        return events
    if BLACK_HOLE in state.showing:
        state.to_act = able(state, fire_black_holes(state, events), events)
        if state.to_act:
            return events
    if not (any(state.orbits) and orbit.open_window(state)):
        _showdown(state, events)
    return events


def _choose(state: HotshotsState, seat: int, action: str) -> list[Event] | None:
    if action not in state.choices[seat]:
        return None
    events: list[Event] = []
    if not orbit.act(state, seat, action, events):
        _showdown(state, events)
    return events


def _lay_face_down(state: HotshotsState, seat: int, events: list[Event]) -> bool:
    """Returns whether the seat still has a card to throw."""
    state.face_down = WITHOUT[state.face_down][seat]
    laid = state.give_up(FACE_DOWN, seat, events)
    state.centre += laid
    events.append({"type": "laid", "seat": seat, "count": len(laid)})
    return state.count(seat) > 0


def _showdown(state: HotshotsState, events: list[Event]) -> None:
    event = showdown(state, events)
    if event["result"] == "win":
        end_round(state, event["seats"], "showdown", events)
    else:
        _throw_again(state, event["result"], event["seats"], events)


def _throw_again(
    state: HotshotsState, result: Result, seats: Iterable[int], events: list[Event]
) -> None:
    """After a showdown that nobody won. The round ends, unless two of these seats have cards."""
    if len(contenders := able(state, seats, events)) < 2:
        end_round(state, contenders, "unopposed", events)
    else:
        state.to_act = contenders
        if result == "war":
            state.face_down = contenders
            state.wars += 1
