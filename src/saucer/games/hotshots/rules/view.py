"""What a seat may know. It is the same for all: nobody may look at their own pile."""

from typing import NotRequired

from saucer.engine.types import BaseView, Json
from saucer.games.hotshots.rules.state import HotshotsState


class HotshotsView(BaseView):
    """docs/program/library.md says what each key means."""

    round: int
    wars: int
    center: int
    gone: int
    face_down: list[int]
    used: list[list[object]]
    window: Json | None
    auction: Json | None
    leader: NotRequired[int]
    due: NotRequired[list[int]]


def view(state: HotshotsState, seat: int | None) -> HotshotsView:
    auction = state.auction
    seen: HotshotsView = {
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
    if state.hand_size:
        seen["leader"], seen["due"] = state.leader, [*state.due]
        seen["seats"] = [
            {**place, "hand": [*hand]}
            for place, hand in zip(seen["seats"], state.hands, strict=True)
        ]
    return seen


def cards_of(place: Json) -> int:
    """How many cards this entry of a view's `seats` has. Those in orbit are not among them."""
    count: int = place["pile"] + place["won"] + len(place.get("hand", ()))
    return count
