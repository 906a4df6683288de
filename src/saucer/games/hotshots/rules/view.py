"""What a seat may know. It is the same for all: nobody may look at their own pile."""

from saucer.engine.state import View
from saucer.games.hotshots.rules.state import HotshotsState


def view(state: HotshotsState, viewer: int | None) -> View:
    auction = state.auction
    return {
        "game": "hotshots",
        "seat": viewer,
        "options": state.options.public(),
        "phase": state.phase,
        "to_act": [*state.to_act],
        "winners": [*state.winners],
        "round": state.round,
        "wars": state.wars,
        "center": len(state.centre),
        "gone": state.gone,
        "face_down": [*state.face_down],
        "used": [*map(list, state.used)],
        "window": None
        if state.phase in ("throw", "over")
        else {"quiet": state.quiet, "auctioned": [*state.auctioned]},
        "auction": auction and {**auction._asdict(), "waiting": [*auction.waiting]},
        "seats": [
            {
                "pile": len(state.piles[seat]),
                "won": len(state.won[seat]),
                "orbit": [*state.orbits[seat]],
                "showing": state.showing[seat],
                "number": state.numbers[seat],
            }
            for seat in state.seats
        ],
    }
