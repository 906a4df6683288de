"""A round: volleys of throws, Black Holes and a showdown, until a seat takes the centre."""

from saucer.games.hotshots import orbit
from saucer.games.hotshots.cards import ALIENS, BLACK_HOLE, ORBIT_CARDS
from saucer.games.hotshots.events import Ended, Event
from saucer.games.hotshots.showdown import judge, surprise
from saucer.games.hotshots.table import THROW, Table, without

FACE_DOWN = 2
SWALLOWED = 2


def throw(table: Table, seat: int, events: list[Event]) -> None:
    if seat in table.face_down:
        table.face_down = without(table.face_down, seat)
        laid = table.draw_up_to(FACE_DOWN, seat, events)
        table.centre += laid
        events.append({"type": "laid", "seat": seat, "count": len(laid)})

    if not (table.piles[seat] or table.won[seat]):
        events.append({"type": "dropped", "seat": seat})
    elif (card := table.draw(seat, events)) in ORBIT_CARDS:
        table.orbits[seat] += (card,)
        events.append({"type": "orbited", "seat": seat, "card": card})
        if table.count(seat):
            return
        events.append({"type": "dropped", "seat": seat})
    else:
        table.centre.append(card)
        table.showing[seat] = card
        table.numbers[seat] = ALIENS.get(card)
        events.append({"type": "threw", "seat": seat, "card": card})

    if len(table.to_act) > 1:
        table.to_act = without(table.to_act, seat)
    elif BLACK_HOLE in table.showing and _fire_black_holes(table, events):
        return
    elif not (any(table.orbits) and orbit.open_window(table)):
        showdown(table, events)


def _fire_black_holes(table: Table, events: list[Event]) -> bool:
    """Returns whether anybody now throws again."""
    throwers = tuple(seat for seat in table.seats if table.showing[seat] == BLACK_HOLE)
    for thrower in throwers:
        lost = [len(table.draw_up_to(SWALLOWED, seat, events)) for seat in table.seats]
        table.gone += sum(lost)
        table.showing[thrower] = None
        events.append({"type": "swallowed", "seat": thrower, "lost": lost})
    table.to_act = _able(table, throwers, events)
    return bool(table.to_act)


def showdown(table: Table, events: list[Event]) -> None:
    showing, numbers, powers = tuple(table.showing), tuple(table.numbers), table.options.powers
    result, seats, why, eaten = judge(showing, numbers, powers)
    events.append(
        {
            "type": "showdown",
            "result": result,
            "seats": [*seats],
            "why": why,
            "showing": table.showing,
            "numbers": table.numbers,
            "eaten": [*eaten],
            "surprise": surprise(showing, numbers, powers) if table.used else None,
        }
    )
    table.showing = [None] * len(showing)
    table.numbers = [None] * len(showing)
    table.used = ()
    table.phase, table.choices = "throw", THROW

    contenders = seats if result == "win" else _able(table, seats, events)
    if len(contenders) > 1:
        table.to_act = contenders
        if result == "war":
            table.face_down = contenders
            table.wars += 1
        return

    count = len(table.centre)
    if contenders:
        table.won[contenders[0]] += table.centre
        table.centre = []
        events.append(
            {
                "type": "took",
                "round": table.round,
                "seat": contenders[0],
                "count": count,
                "why": "showdown" if result == "win" else "unopposed",
            }
        )
    else:
        events.append({"type": "stayed", "round": table.round, "count": count})
    _end_round(table, events)


def _able(table: Table, seats: tuple[int, ...], events: list[Event]) -> tuple[int, ...]:
    """Those of the seats that have a card to throw. The others drop out of the round."""
    able = []
    for seat in seats:
        if table.count(seat):
            able.append(seat)
        else:
            events.append({"type": "dropped", "seat": seat})
    return tuple(able)


def _end_round(table: Table, events: list[Event]) -> None:
    table.wars = 0
    holders = table.holders
    for seat in table.seats:
        if not (table.piles[seat] or table.won[seat]) and seat in holders:
            holders = table.holders = without(holders, seat)
            events.append({"type": "out", "seat": seat})
    if len(holders) > 1 and table.round != table.options.rounds:
        table.round += 1
        table.to_act = holders
        return
    ended = _ending(table)
    table.phase, table.to_act, table.choices = "over", (), ()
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
