"""A match: one game being played, and the record of it."""

from collections.abc import Sequence
from typing import Any, Self

from saucer.engine import record
from saucer.engine.errors import IllegalAction, quote
from saucer.engine.state import State
from saucer.engine.types import Event, Json, View, copy_json, seen_by
from saucer.engine.values import as_whole, exact_str


class Match:
    """One game being played. Get one from `saucer.new` or `saucer.load`."""

    __slots__ = (
        "_actions",
        "_history",
        "_last_events",
        "_state",
        "game",
        "over",
        "players",
        "to_act",
    )

    game: str
    players: int
    over: bool
    to_act: tuple[int, ...]
    """The seats that may act now, ascending; empty once over."""

    def __init__(self, state: State) -> None:
        self.game = state.game
        self.players = state.options.players
        self.to_act = state.to_act
        self.over = not state.to_act
        self._state = state
        self._actions: list[tuple[int, str]] = []
        self._history: _History | None = None
        self._last_events: list[Event] = []

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty for a draw or an unfinished game."""
        return self._state.winners

    def legal(self, seat: int) -> list[str]:
        """This seat's actions; empty when it may not act."""
        if type(seat) is int:
            return [*self._state.legal(seat)] if seat in self.to_act else []
        number = as_whole(seat)
        return [] if number is None else self.legal(number)

    def play(self, seat: int, action: str) -> list[Event]:
        """Plays the action, or raises `IllegalAction`. Returns the events that the seat may see."""
        if type(seat) is not int or type(action) is not str or seat not in self.to_act:
            seat, action = self._check_arguments(seat, action)
        state = self._state
        events = state.play(seat, action)
        if events is None:
            raise state.refuse(seat, action)
        self._actions.append((seat, action))
        self.to_act = state.to_act
        self.over = not state.to_act
        self._last_events = events
        return events if state.actor_sees_all_events else seen_by(seat, events)

    def view(self, seat: int | None) -> View:
        """All that this seat may know, as plain JSON data. None is a spectator."""
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.players):
            seat = self._seat(seat)
        return self._state.view(seat)  # type: ignore[return-value]  # A TypedDict is a dict.

    def events(self, seat: int | None, since: int = 0) -> list[Event]:
        """The events that this seat may know, without the first `since` of them."""
        if seat is not None:
            seat = self._seat(seat)
        start = as_whole(since)
        if start is None or start < 0:
            raise ValueError(f"since must be a whole number, 0 or more, not {quote(since)}.")
        if self._history is None:
            self._history = _History(*self._origin())
        return [*map(copy_json, self._history.events(self._actions, seat)[start:])]

    def record(self) -> Json:
        """Plain JSON data from which `saucer.load` makes this match again. It holds the secrets."""
        state = self._state
        return record.write(self.game, state.options.record(), state.chance.seed, self._actions)

    def copy(self) -> Self:
        """An independent match in the same state."""
        clone = object.__new__(type(self))
        clone.game = self.game
        clone.players = self.players
        clone.to_act = self.to_act
        clone.over = self.over
        clone._state = self._state.copy()
        clone._actions = self._actions.copy()
        clone._history = None
        return clone

    __copy__ = copy

    def __deepcopy__(self, memo: dict[int, Any]) -> "Match":
        return self.copy()

    def __repr__(self) -> str:
        now = f"winners={self.winners}" if self.over else f"to_act={self.to_act}"
        return f"<Match {self.game}, {len(self._actions)} actions, {now}>"

    def _origin(self) -> tuple[State, Sequence[Event]]:
        """The position before the first of `_actions`, and the events that came before it."""
        return self._state.restart(), ()

    def _seat(self, seat: object, error: type[IllegalAction] | None = None) -> int:
        number = as_whole(seat)
        if number is not None and 0 <= number < self.players:
            return number
        message = f"There is no seat {quote(seat)}: the seats are 0 to {self.players - 1}."
        raise error("no-such-seat", message) if error else ValueError(message)

    def _check_arguments(self, seat: object, action: object) -> tuple[int, str]:
        """Converts NumPy's numbers and strings, and refuses any other seat or action."""
        if self.over:
            raise IllegalAction("game-over", "The game is over.")
        number = self._seat(seat, IllegalAction)
        if number not in self.to_act:
            waiting = " and ".join(f"seat {other}" for other in self.to_act)
            raise IllegalAction("not-your-turn", f"Seat {number} may not act now; {waiting} may.")
        if not isinstance(action, str):
            raise IllegalAction("not-legal", f"An action is a string, not {quote(action)}.")
        return number, exact_str(action)


def play_unfiltered(match: Match, seat: int, action: str) -> list[Event]:
    """Like `match.play`, but returns every seat's private events too, for a room to pass on."""
    match.play(seat, action)
    return match._last_events


class _History:
    """Replays a match to get its events, so that `play` and `copy` need not keep them."""

    def __init__(self, start: State, earlier: Sequence[Event]) -> None:
        self._state = start
        self._played = 0
        self._events: dict[int | None, list[Event]] = {
            seat: seen_by(seat, earlier) for seat in (None, *range(start.options.players))
        }

    def events(self, actions: list[tuple[int, str]], seat: int | None) -> list[Event]:
        for actor, action in actions[self._played :]:
            events = self._state.play(actor, action) or []
            for viewer, seen in self._events.items():
                seen += seen_by(viewer, events)
        self._played = len(actions)
        return self._events[seat]
