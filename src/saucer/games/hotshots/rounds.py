"""A round: volleys of throws, Black Holes and a showdown, until a seat takes the centre."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from saucer.games.hotshots import orbit
from saucer.games.hotshots.cards import BLACK_HOLE, NUMBERS, ORBIT_CARDS
from saucer.games.hotshots.events import Ended, Event, showdown_event
from saucer.games.hotshots.table import WITHOUT, Table

FACE_DOWN = 2
SWALLOWED = 2


def play(table: Table, seat: int, action: str) -> list[Any] | None:
    """Plays any action. Nearly all are throws, so those are dealt with here, without a call."""
    if action != "throw" or table.phase != "throw":
        return _choose(table, seat, action)

    events: list[Event] = []
    if seat in table.face_down and not _lay_face_down(table, seat, events):
        events.append({"type": "dropped", "seat": seat})
    elif (card := table.draw(seat, events)) in ORBIT_CARDS:
        table.orbits[seat] += (card,)
        events.append({"type": "orbited", "seat": seat, "card": card})
        if table.piles[seat] or table.won[seat]:
            return events
        events.append({"type": "dropped", "seat": seat})
    else:
        table.centre.append(card)
        table.showing[seat] = card
        table.numbers[seat] = NUMBERS[card]
        events.append({"type": "threw", "seat": seat, "card": card})

    table.to_act = WITHOUT[table.to_act][seat]
    if table.to_act:
        return events
    if BLACK_HOLE in table.showing and _fire_black_holes(table, events):
        return events
    if not (any(table.orbits) and orbit.open_window(table)):
        _showdown(table, events)
    return events


def _choose(table: Table, seat: int, action: str) -> list[Event] | None:
    if action not in table.choices[seat]:
        return None
    events: list[Event] = []
    if not orbit.act(table, seat, action, events):
        _showdown(table, events)
    return events


def _lay_face_down(table: Table, seat: int, events: list[Event]) -> bool:
    """Returns whether the seat still has a card to throw."""
    table.face_down = WITHOUT[table.face_down][seat]
    laid = table.draw_up_to(FACE_DOWN, seat, events)
    table.centre += laid
    events.append({"type": "laid", "seat": seat, "count": len(laid)})
    return table.count(seat) > 0


def _fire_black_holes(table: Table, events: list[Event]) -> bool:
    """Returns whether anybody now throws again."""
    throwers = []
    while BLACK_HOLE in table.showing:
        thrower = table.showing.index(BLACK_HOLE)
        throwers.append(thrower)
        lost = [len(table.draw_up_to(SWALLOWED, seat, events)) for seat in table.seats]
        table.gone += sum(lost)
        table.showing[thrower] = None
        events.append({"type": "swallowed", "seat": thrower, "lost": lost})
    table.to_act = _able(table, throwers, events)
    return bool(table.to_act)


def _showdown(table: Table, events: list[Event]) -> None:
    event = showdown_event(table.showing, table.numbers, table.options.powers)
    events.append(event)
    table.showing, table.numbers = [*table.nothing], [*table.nothing]

    if event["result"] == "win":
        _end_round(table, event["seats"], "showdown", events)
    elif len(contenders := _able(table, event["seats"], events)) < 2:
        _end_round(table, contenders, "unopposed", events)
    else:
        table.to_act = contenders
        if event["result"] == "war":
            table.face_down = contenders
            table.wars += 1


def _able(table: Table, seats: Iterable[int], events: list[Event]) -> tuple[int, ...]:
    """Those of the seats that have a card to throw. The others drop out of the round."""
    able = []
    for seat in seats:
        if table.piles[seat] or table.won[seat]:
            able.append(seat)
        else:
            events.append({"type": "dropped", "seat": seat})
    return tuple(able)


def _end_round(
    table: Table, left: Sequence[int], why: Literal["showdown", "unopposed"], events: list[Event]
) -> None:
    """The one seat that is `left` in the round takes the centre. With none, the centre stays."""
    centre = table.centre
    if left:
        seat = left[0]
        events.append(
            {"type": "took", "round": table.round, "seat": seat, "count": len(centre), "why": why}
        )
        table.won[seat] += centre
        centre.clear()
    else:
        events.append({"type": "stayed", "round": table.round, "count": len(centre)})

    table.wars = 0
    if not all(table.piles):
        for seat in table.holders:
            if not (table.piles[seat] or table.won[seat]):
                table.holders = WITHOUT[table.holders][seat]
                events.append({"type": "out", "seat": seat})
    if len(table.holders) > 1 and table.round != table.options.rounds:
        table.round += 1
        table.to_act = table.holders
        return
    ended = _ending(table)
    table.phase, table.to_act = "over", ()
    table.winners = tuple(ended["winners"])
    events.append(ended)


def _ending(table: Table) -> Ended:
    if table.round == table.options.rounds:
        held = [table.count(seat) + len(table.orbits[seat]) for seat in table.seats]
        if most := max(held):
            winners = [seat for seat in table.seats if held[seat] == most]
            return {"type": "ended", "winners": winners, "why": "most"}
    elif table.holders:
        winners = [*table.holders]
        return {"type": "ended", "winners": winners, "why": "bystander" if table.centre else "last"}
    return {"type": "ended", "winners": [], "why": "draw"}
