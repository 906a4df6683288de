"""What a seat may know. It is the same for all: nobody may look at their own pile."""

from saucer.engine.state import View
from saucer.games.hotshots.table import Table


def view(table: Table, viewer: int | None) -> View:
    auction = table.auction
    return {
        "game": "hotshots",
        "seat": viewer,
        "options": table.options.public(),
        "phase": table.phase,
        "to_act": [*table.to_act],
        "winners": [*table.winners],
        "round": table.round,
        "wars": table.wars,
        "center": len(table.centre),
        "gone": table.gone,
        "face_down": [*table.face_down],
        "used": [*map(list, table.used)],
        "window": None
        if table.phase in ("throw", "over")
        else {"quiet": table.quiet, "auctioned": [*table.auctioned]},
        "auction": auction and {**auction._asdict(), "waiting": [*auction.waiting]},
        "seats": [
            {
                "pile": len(table.piles[seat]),
                "won": len(table.won[seat]),
                "orbit": [*table.orbits[seat]],
                "showing": table.showing[seat],
                "number": table.numbers[seat],
            }
            for seat in table.seats
        ],
    }
