"""What a seat may know. It is the same for all: nobody may look at their own pile."""

from saucer.engine.types import BaseView, Json
from saucer.games.hotshots.rules.state import HotshotsState


class HotshotsView(BaseView):
    """docs/library.md says what each key means."""

    round: int
    wars: int
    center: int
    gone: int
    face_down: list[int]
    used: list[list[object]]
    window: Json | None
    auction: Json | None


def view(state: HotshotsState, seat: int | None) -> HotshotsView:
    auction = state.auction
    return {
        "game": state.game,
        "seat": seat,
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
        "auction": {**auction._asdict(), "waiting": [*auction.waiting]} if auction else None,
        "seats": [
            {
                "pile": len(state.piles[owner]),
                "won": len(state.won[owner]),
                "orbit": [*state.orbits[owner]],
                "showing": state.showing[owner],
                "number": state.numbers[owner],
            }
            for owner in state.seats
        ],
    }
