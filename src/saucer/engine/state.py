"""The base class of a game's rules."""

import copy
from collections.abc import Collection, Iterable, Mapping
from typing import Any, ClassVar, Self, cast

from saucer.engine.chance import Chance
from saucer.engine.errors import IllegalAction, quote
from saucer.engine.options import Options
from saucer.engine.types import BaseView, Event, copy_json

_MOST_ACTIONS_LISTED = 10


class State:
    """The position of one match, and the rules that change it.

    A game writes `setup`, `legal`, `apply` and `describe`. The rest of Saucer calls `play`, `view`
    and `copy`, which are built from those. Our own games override them, for speed.
    """

    __slots__ = ("chance", "game", "options", "phase", "to_act", "winners")

    actor_sees_all_events: ClassVar[bool] = False
    """True if no action makes a private event for another seat. `Match` then skips filtering."""

    def __init__(self, game: str, options: Options, chance: Chance) -> None:
        self.game = game
        self.options: Any = options
        self.chance = chance
        self.phase = "play"
        self.to_act: tuple[int, ...] = (0,)
        """The seats that may act now. The game is over when there are none."""
        self.winners: tuple[int, ...] = ()
        self.setup()
        self._sort_seats()

    @property
    def players(self) -> int:
        """The number of seats."""
        return int(self.options.players)

    def setup(self) -> None:
        """Sets the position at the start of a match."""

    def legal(self, seat: int) -> Collection[str]:
        """The actions of a seat that may act."""
        raise NotImplementedError

    def apply(self, seat: int, action: str) -> Iterable[Event]:
        """Carries out a legal action, and returns what happened."""
        raise NotImplementedError

    def describe(self, seat: int | None) -> Mapping[str, Any]:
        """The game's own keys of this seat's view, `seats` among them. None is a spectator."""
        raise NotImplementedError

    def play(self, seat: int, action: str) -> list[Event] | None:
        """Plays an action and returns all its events. If it is illegal, only returns None."""
        if action not in self.legal(seat):
            return None
        happened = self.apply(seat, action)
        if not isinstance(happened, Iterable) or isinstance(happened, Mapping):
            raise TypeError(f"`apply` must return a list of events, not {quote(happened)}.")
        events: list[Event] = copy_json([*happened])
        self._sort_seats()
        return events

    def refuse(self, seat: int, action: str) -> IllegalAction:
        """Says why the action is not legal, using only what this seat may know."""
        legal = [*map(repr, self.legal(seat))]
        listed = ", ".join(legal[:_MOST_ACTIONS_LISTED])
        more = " and more" if len(legal) > _MOST_ACTIONS_LISTED else ""
        message = f"{quote(action)} is not legal now: seat {seat} may say {listed}{more}."
        return IllegalAction("not-legal", message)

    def view(self, seat: int | None) -> BaseView:
        base: BaseView = {
            "game": self.game,
            "seat": seat,
            "options": self.options.public(),
            "phase": self.phase if self.to_act else "over",
            "to_act": [*self.to_act],
            "winners": [*self.winners],
            "seats": [{} for _ in range(self.players)],
        }
        return cast(BaseView, {**base, **copy_json({**self.describe(seat)})})

    def copy(self) -> Self:
        """An independent state. It shares only the options, which never change."""
        return copy.deepcopy(self, {id(self.options): self.options})

    def restart(self) -> Self:
        """The same match before its first action."""
        return type(self)(self.game, self.options, Chance(self.chance.seed))

    def _sort_seats(self) -> None:
        for name in ("to_act", "winners"):
            seats = getattr(self, name)
            if not isinstance(seats, Iterable):
                raise TypeError(f"`{name}` is a list of seats, such as [0], not {quote(seats)}.")
            setattr(self, name, tuple(sorted(seats)))
