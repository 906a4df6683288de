"""A round: volleys of throws, Black Holes and a showdown, until a seat takes the centre."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from saucer.games.hotshots.rules import orbit
from saucer.games.hotshots.rules.cards import BLACK_HOLE, NUMBERS, ORBIT_CARDS
from saucer.games.hotshots.rules.events import Ended, Event, showdown_event
from saucer.games.hotshots.rules.state import WITHOUT, HotshotsState

FACE_DOWN = 2
SWALLOWED = 2


def play(state: HotshotsState, seat: int, action: str) -> list[Any] | None:
    """Plays any action. Nearly all are throws, so for speed those are handled inline."""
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
    if BLACK_HOLE in state.showing and _fire_black_holes(state, events):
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
    laid = state.draw_up_to(FACE_DOWN, seat, events)
    state.centre += laid
    events.append({"type": "laid", "seat": seat, "count": len(laid)})
    return state.count(seat) > 0


def _fire_black_holes(state: HotshotsState, events: list[Event]) -> bool:
    """Returns whether anybody now throws again."""
    throwers = []
    while BLACK_HOLE in state.showing:
        thrower = state.showing.index(BLACK_HOLE)
        throwers.append(thrower)
        lost = [len(state.draw_up_to(SWALLOWED, seat, events)) for seat in state.seats]
        state.gone += sum(lost)
        state.showing[thrower] = None
        events.append({"type": "swallowed", "seat": thrower, "lost": lost})
    state.to_act = _able(state, throwers, events)
    return bool(state.to_act)


def _showdown(state: HotshotsState, events: list[Event]) -> None:
    event = showdown_event(state.showing, state.numbers, state.options.powers)
    events.append(event)
    state.showing, state.numbers = [*state.nothing], [*state.nothing]

    if event["result"] == "win":
        _end_round(state, event["seats"], "showdown", events)
    elif len(contenders := _able(state, event["seats"], events)) < 2:
        _end_round(state, contenders, "unopposed", events)
    else:
        state.to_act = contenders
        if event["result"] == "war":
            state.face_down = contenders
            state.wars += 1


def _able(state: HotshotsState, seats: Iterable[int], events: list[Event]) -> tuple[int, ...]:
    """Those of the seats that have a card to throw. The others drop out of the round."""
    able = []
    for seat in seats:
        if state.piles[seat] or state.won[seat]:
            able.append(seat)
        else:
            events.append({"type": "dropped", "seat": seat})
    return tuple(able)


def _end_round(
    state: HotshotsState,
    left: Sequence[int],
    why: Literal["showdown", "unopposed"],
    events: list[Event],
) -> None:
    """The one seat that is `left` in the round takes the centre. With none, the centre stays."""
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
            if not (state.piles[seat] or state.won[seat]):
                state.holders = WITHOUT[state.holders][seat]
                events.append({"type": "out", "seat": seat})
    if len(state.holders) > 1 and state.round != state.options.rounds:
        state.round += 1
        state.to_act = state.holders
        return
    ended = _ending(state)
    state.phase, state.to_act = "over", ()
    state.winners = tuple(ended["winners"])
    events.append(ended)


def _ending(state: HotshotsState) -> Ended:
    if state.round == state.options.rounds:
        held = [state.count(seat) + len(state.orbits[seat]) for seat in state.seats]
        if most := max(held):
            winners = [seat for seat in state.seats if held[seat] == most]
            return {"type": "ended", "winners": winners, "why": "most"}
    elif state.holders:
        winners = [*state.holders]
        return {"type": "ended", "winners": winners, "why": "bystander" if state.centre else "last"}
    return {"type": "ended", "winners": [], "why": "draw"}
