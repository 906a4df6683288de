"""Samples: matches made from a view, with all that it hides drawn at random."""

from collections.abc import Iterable, Sequence
from hashlib import shake_256
from struct import unpack
from typing import Any, NoReturn, Self, TypeVar

from saucer.engine.chance import Chance
from saucer.engine.errors import Refusal, first_difference, quote
from saucer.engine.game import Game
from saucer.engine.match import Match
from saucer.engine.state import State
from saucer.engine.types import Event, View, copy_json, seen_by

T = TypeVar("T")

Move = tuple[int | None, Any]
"""A seat and its action, or None and a result of chance."""

MALFORMED = (LookupError, TypeError, ValueError, AttributeError, OverflowError)
"""What reading data of the wrong shape raises."""


class Sampler:
    """Draws positions that fit one view and its events. This one calls the game's `sample`.

    Our own games subclass it, and do in `__init__` the work that all draws share.
    """

    def __init__(self, game: Game, start: State, view: View, events: list[Event] | None) -> None:
        """`start` is a new match with the view's options. Nothing may change it."""
        self.game, self.start, self.view, self.events = game, start, view, events

    def draw(self, seed: str) -> State:
        view, seats = copy_json(self.view), range(self.start.players)
        state = self.game.state(self.game.name, self.start.options, Chance(seed))
        state.phase = str(view["phase"])
        state.to_act = tuple(sorted(seats_in(view["to_act"], "to_act", seats)))
        state.winners = tuple(sorted(seats_in(view["winners"], "winners", seats)))
        if state.winners and state.to_act:
            raise bad_view("it has winners, but is not over")
        if self.game.sample is not None:
            self.game.sample(state, view, copy_json(self.events))
        return state

    def resample_history(self, moves: Sequence[Move], seed: str) -> list[Any] | None:
        """The moves that led to the view, with the hidden ones drawn anew. None if it cannot."""
        return None


class Sample(Match):
    """A match that begins at a drawn position, so that no record could replay it."""

    __slots__ = ("_earlier", "_first")

    def __init__(self, state: State, earlier: Sequence[Event]) -> None:
        super().__init__(state)
        self._first = state.copy()
        self._earlier = earlier

    def record(self) -> NoReturn:
        message = "A sample has no record: it was drawn from a view, and not played from the start."
        raise Refusal("no-record", message)

    def copy(self) -> Self:
        clone = super().copy()
        clone._first, clone._earlier = self._first, self._earlier
        return clone

    __copy__ = copy

    def _origin(self) -> tuple[State, Sequence[Event]]:
        return self._first.copy(), self._earlier


_latest: Sampler | None = None
"""A search asks for many samples of one view, so the last sampler is kept."""


def sample(game: Game, view: View, seed: str, events: Sequence[Event] | None) -> Match:
    try:
        sampler, state = _draw(game, view, seed, events)
    except Refusal:
        raise
    except MALFORMED as error:
        raise bad_view(describe_malformed(error)) from error
    return Sample(state, sampler.events or ())


def new_sampler(game: Game, start: State, view: View, events: list[Event] | None) -> Sampler:
    if not game.offers_samples:
        message = f"The game {game.name!r} cannot be sampled: its `Game` declares no `sample`."
        raise Refusal("missing-part", message)
    kind: type[Sampler] = game.sampler_class or Sampler
    return kind(game, start, view, events)


def _draw(
    game: Game, view: View, seed: str, events: Sequence[Event] | None
) -> tuple[Sampler, State]:
    global _latest
    last = _latest if _latest is not None and _latest.game is game else None
    if last and last.view == view and last.events == events:
        return last, last.draw(seed)

    same_options = last and last.view["options"] == view["options"]
    start = last.start if last and same_options else _start(game, view["options"])
    seat = None if view["seat"] is None else whole(view["seat"], "seat", 0, start.players - 1)
    sampler = new_sampler(
        game, start, view, None if events is None else _checked_copy(events, seat)
    )
    state = sampler.draw(seed)
    shown: Any = state.view(seat)
    if shown != view:
        place, given, possible = first_difference(view, shown)
        raise bad_view(f"{place} is {quote(given)}, where the rest of it gives {quote(possible)}")
    sampler.view = shown  # The caller may change its own.
    _latest = sampler
    return sampler, state


def _start(game: Game, options: object) -> State:
    if not isinstance(options, dict):
        raise bad_view(f"its 'options' must be a dict, not {quote(options)}")
    try:
        return game.start(0, options)
    except Refusal as refusal:
        raise bad_view(str(refusal).rstrip(".")) from None


def _checked_copy(events: object, seat: int | None) -> list[Event]:
    if not isinstance(events, list | tuple):
        raise bad_events(f"they must be a list, not {quote(events)}")
    for event in events:
        if not isinstance(event, dict) or not isinstance(event.get("type"), str):
            raise bad_events(f"an event is a dict with a 'type', and {quote(event)} is not")
    if len(seen_by(seat, events)) < len(events):
        raise bad_events("some of them are private to another seat")
    copied: list[Event] = copy_json(events)
    return copied


def bad_view(problem: str) -> Refusal:
    return Refusal("bad-view", f"This view cannot be sampled: {problem}.")


def bad_events(problem: str) -> Refusal:
    advice = "Give all of the seat's events, from the start of the match up to the view."
    return Refusal("bad-events", f"These events do not fit the view: {problem}. {advice}")


def describe_malformed(error: Exception) -> str:
    if isinstance(error, KeyError):
        return f"{quote(error.args[0] if error.args else None)} is missing or unknown"
    return f"a part is malformed ({str(error).rstrip('.')})"


def whole(value: object, name: str, least: int, most: int) -> int:
    """A number from a view."""
    if type(value) is not int or not least <= value <= most:
        wanted = f"a whole number from {least} to {most}"
        raise bad_view(f"its {name!r} must be {wanted}, not {quote(value)}")
    return value


def seats_in(value: object, name: str, seats: Sequence[int]) -> tuple[int, ...]:
    """A list of different seats from a view."""
    if type(value) is list:
        for seat in value:
            if type(seat) is not int or seat not in seats or value.count(seat) > 1:
                break
        else:
            return tuple(value)
    raise bad_view(f"its {name!r} must list different seats, not {quote(value)}")


def random_numbers(seed: str, count: int) -> tuple[int, ...]:
    """Numbers of 64 bits. Hashing the seed is several times as quick as seeding a `Random`."""
    return unpack(f"<{count}Q", shake_256(seed.encode()).digest(8 * count))


def take(items: list[T], numbers: Iterable[int]) -> list[T]:
    """Removes an item at random for each of the random numbers, and returns them."""
    return [items.pop(number % len(items)) for number in numbers]
