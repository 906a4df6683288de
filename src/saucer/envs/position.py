"""A game in which the caller, and not a seed, says what each draw brings.

The engine draws in the middle of an action. So the action is tried on a copy, with the cards chosen
so far; if it needs one more, the position is a chance node, and the action is tried again later.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

from saucer.engine.state import Event, State, seen_by
from saucer.games.hotshots.rules.state import HotshotsState


class _Undrawn(Exception):
    def __init__(self, cards: Counter[str]) -> None:
        self.cards = cards


@dataclass(frozen=True)
class Position:
    """It never changes, so a clone can share it. Throws, which hold no choice, play themselves."""

    state: State
    """After the last action that is complete."""
    stories: dict[int | None, str]
    """For each seat and the spectator: all that it has seen, an event a line."""
    cards: Counter[str] | None = None
    """At a chance node: the cards that the draw could bring, with their counts."""
    action: str = ""
    drawn: tuple[str, ...] = ()
    """The action that waits for the draw, and the cards that it has had so far."""

    @staticmethod
    def first(state: State) -> "Position":
        return _settled(state, dict.fromkeys((None, *range(state.options.players)), ""))

    def play(self, action: str) -> "Position":
        """After the lowest seat that may act has played this."""
        return self._try(action, ())

    def draw(self, card: str) -> "Position":
        if self.cards is None or card not in self.cards:
            raise ValueError(f"No {card} can be drawn now.")
        return self._try(self.action, (*self.drawn, card))

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def _try(self, action: str, drawn: tuple[str, ...]) -> "Position":
        state, seat = self.state.copy(), self.state.to_act[0]
        if isinstance(state, HotshotsState):
            state.chance = partial(_next_card, iter(drawn))
        try:
            events = state.play(seat, action)
        except _Undrawn as undrawn:
            return Position(self.state, self.stories, undrawn.cards, action, drawn)
        if events is None:
            raise state.refuse(seat, action)
        if isinstance(state, HotshotsState):
            state.chance = None
        stories = {
            listener: story + "".join(map(_line, seen_by(listener, events)))
            for listener, story in self.stories.items()
        }
        return _settled(state, stories)


def _settled(state: State, stories: dict[int | None, str]) -> Position:
    position = Position(state, stories)
    must_throw = state.to_act and "throw" in state.choices[state.to_act[0]]
    return position.play("throw") if must_throw else position


def _next_card(drawn: Iterator[str], cards: Counter[str]) -> str:
    for card in drawn:
        return card
    raise _Undrawn(cards)


def _line(event: Event) -> str:
    if event["type"] == "showdown":  # It is long, and follows from the lines before it.
        return ""
    return " ".join(str(fact) for name, fact in event.items() if name != "to") + "\n"
