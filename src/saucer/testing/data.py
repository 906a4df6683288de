"""Checks that views, events and legal actions are well formed, and safe for a caller to change."""

import json
from collections.abc import Sequence
from typing import Any

from saucer.engine.errors import quote
from saucer.engine.game import Game, for_options
from saucer.engine.state import State
from saucer.engine.types import BASE_KEYS, Event, Json, copy_json
from saucer.testing.promise import difference, promise, require


def viewers(state: State) -> list[int | None]:
    return [None, *range(state.players)]


def viewer_name(viewer: int | None) -> str:
    return "a spectator" if viewer is None else f"seat {viewer}"


def known_to(state: State, viewer: int | None) -> Json:
    """All that the viewer can see of the position."""
    legal = [*state.legal(viewer)] if viewer is not None and viewer in state.to_act else []
    return {"view": copy_json(state.view(viewer)), "legal": legal}


def snapshot(state: State) -> Json:
    """All that anybody can see of the position."""
    return {viewer_name(viewer): known_to(state, viewer) for viewer in viewers(state)}


def require_same(name: str, problem: str, one: Any, other: Any) -> None:
    if one != other:
        require(name, False, f"{problem}: {difference(one, other)}")


def check_views(state: State) -> None:
    with promise("views"):
        for viewer in viewers(state):
            view: Json = state.view(viewer)  # type: ignore[assignment]  # A TypedDict is a dict.
            _require_json("views", "a view", view)
            missing = [key for key in BASE_KEYS if key not in view]
            require("views", not missing, f"a view lacks the keys {missing}")
            _check_base_keys(state, viewer, view)
            kept = copy_json(view)
            _clear(view)
            problem = "after one view was changed, the next was different"
            require_same("views", problem, kept, state.view(viewer))


def check_events(state: State, events: Sequence[Event]) -> None:
    _require_json("events", "an event", events)
    for event in events:
        named = isinstance(event, dict) and isinstance(event.get("type"), str)
        require("events", named, f"an event is a dict with a `type`, and {quote(event)} is not")
        slips = [key for key in event if key != "to" and key.strip("_ ").lower() == "to"]
        require("secrets", not slips, f"an event with {slips} goes to everybody. Write `to`")
        listener = event.get("to", 0)
        is_seat = type(listener) is int and 0 <= listener < state.players
        require("events", is_seat, f"an event's `to` is one seat, not {quote(listener)}")


def check_legal_actions(game: Game, state: State) -> None:
    name, seats = "legal actions", range(state.players)
    for what, listed in (("to_act", state.to_act), ("winners", state.winners)):
        valid = [*listed] == [seat for seat in seats if seat in listed]
        require(name, valid, f"`{what}` must list seats, each once, and is {quote(listed)}")
    require(name, not (state.winners and state.to_act), "it has winners, but is not over")
    for seat in state.to_act:
        legal = state.legal(seat)
        require(name, legal, f"seat {seat} may act, but has no legal action")
        texts = not isinstance(legal, str | set) and all(type(each) is str for each in legal)
        require(name, texts, f"they must be a list of strings, not {quote(legal)}")
        require(name, len({*legal}) == len(legal), f"{quote(legal)} lists an action twice")
        for action in game.forced:
            alone = action not in legal or len(legal) == 1
            require(name, alone, f"{action!r} is declared forced, but seat {seat} has a choice")
        if game.actions is not None:
            unlisted = {*legal} - {*for_options(game.actions, state.options), *game.forced}
            require(name, not unlisted, f"its `actions` do not list {sorted(unlisted)}")


def _check_base_keys(state: State, viewer: int | None, view: Json) -> None:
    expected = {
        "game": state.game,
        "seat": viewer,
        "options": state.options.public(),
        "to_act": [*state.to_act],
        "winners": [*state.winners],
    }
    problem = "a view must leave the keys that every view has as they are"
    require_same("views", problem, expected, {key: view[key] for key in expected})
    ends = isinstance(view["phase"], str) and (view["phase"] == "over") == (not state.to_act)
    require("views", ends, "`phase` is a string, which is 'over' at the end and only then")
    seats = view["seats"]
    one_each = len(seats) == state.players and all(isinstance(seat, dict) for seat in seats)
    require("views", one_each, f"`seats` must have a dict for each seat, and is {quote(seats)}")


def _require_json(name: str, what: str, value: object) -> None:
    try:
        again = json.loads(json.dumps(value, allow_nan=False))
    except (TypeError, ValueError) as error:
        require(name, False, f"{what} is not plain JSON data ({error})")
    require_same(name, f"{what} is not the same after a trip through JSON", value, again)


def _clear(value: object) -> None:
    """Clears every list and dict, as a caller may."""
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            _clear(item)
        value.clear()
