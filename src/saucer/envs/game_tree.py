"""A game as a tree in which each roll or draw is a chance node, as OpenSpiel needs it.

The rules roll and draw in the middle of an action. So the action is tried on a copy of the state,
with the results chosen so far. If it needs one more, the node is a chance node, and the action is
tried again once that result is chosen. The set-up of a match is handled in the same way.
"""

import json
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

from saucer.engine.chance import Chance
from saucer.engine.game import Game
from saucer.engine.state import State
from saucer.engine.types import Event, seen_by

_FORCED = ""
"""Stands for whichever forced action is legal."""


@dataclass(frozen=True)
class Node:
    """A position in the tree. It never changes, so clones of an OpenSpiel state can share it."""

    state: State
    """The state after the last complete action. It is a placeholder until the set-up is done."""
    histories: dict[int | None, str]
    """For each seat and the spectator: the events that it has seen, one on each line."""
    events: tuple[Event, ...] = ()
    """All the events so far, the private ones of every seat included."""
    odds: Counter[Any] | None = None
    """At a chance node: each possible result, with its weight."""
    action: str | None = None
    """At a chance node: the action that waits for the result, or None for the set-up."""
    results: tuple[Any, ...] = ()
    """At a chance node: the results already chosen for that action or set-up."""

    @property
    def in_setup(self) -> bool:
        return self.odds is not None and self.action is None

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self


class _NeedsResult(BaseException):
    """Interrupts the rules. It is not an `Exception`, so that they cannot catch it by accident."""

    def __init__(self, odds: Counter[Any]) -> None:
        self.odds = odds


class GameTree:
    """The lowest seat that may act moves next, and forced actions play themselves."""

    def __init__(self, game: Game, start: State, implied_events: Collection[str]) -> None:
        self._game = game
        self._implied_events = implied_events
        self.root = self._set_up(Node(start, dict.fromkeys((None, *range(start.players)), "")), ())

    def play(self, node: Node, action: str) -> Node:
        return self._try_action(node, action, ())

    def resolve(self, node: Node, result: object) -> Node:
        """The node that follows this result at a chance node."""
        if node.odds is None or result not in node.odds:
            raise ValueError(f"No {result} can be drawn now.")
        results = (*node.results, result)
        if node.action is None:
            return self._set_up(node, results)
        return self._try_action(node, node.action, results)

    def with_state(self, node: Node, state: State, seat: int) -> Node:
        """A node like this one for that seat, with a sampled state in place of its own."""
        histories = node.histories.copy()
        if not self._game.open_table:
            # What the others were told in private is unknown, so their views stand in for it.
            for other in {*range(state.players)} - {seat}:
                histories[other] = f"{histories[None]}{view_text(state, other)}\n"
        sampled = Node(state, histories, (*seen_by(seat, node.events),))
        if node.action and node.action in state.legal(state.to_act[0]):
            return self.play(sampled, node.action)
        return self._play_forced(sampled)

    def _set_up(self, node: Node, results: tuple[Any, ...]) -> Node:
        try:
            state = self._game.state(self._game.name, node.state.options, _scripted(results))
        except _NeedsResult as needed:
            return replace(node, odds=needed.odds, results=results)
        # The set-up has no events, so a history starts with the view, which shows what was dealt.
        histories = {
            viewer: f"{view_text(state, viewer)}\n" if results else "" for viewer in node.histories
        }
        return self._play_forced(Node(state, histories))

    def _try_action(self, node: Node, action: str, results: tuple[Any, ...]) -> Node:
        state, seat = node.state.copy(), node.state.to_act[0]
        state.chance = _scripted(results)
        try:
            if action == _FORCED:
                events = self._game.play_forced(state, 1, [])
            else:
                events = state.play(seat, action)
        except _NeedsResult as needed:
            return Node(node.state, node.histories, node.events, needed.odds, action, results)
        if events is None and action == _FORCED:
            return node
        if events is None:
            raise state.refuse(seat, action)
        histories = {
            viewer: history + "".join(map(self._event_line, seen_by(viewer, events)))
            for viewer, history in node.histories.items()
        }
        return self._play_forced(Node(state, histories, node.events + tuple(events)))

    def _play_forced(self, node: Node) -> Node:
        node.state.chance = Chance(0)
        return self.play(node, _FORCED) if self._game.forced and node.state.to_act else node

    def _event_line(self, event: Event) -> str:
        if event["type"] in self._implied_events:
            return ""
        return " ".join(str(fact) for name, fact in event.items() if name != "to") + "\n"


def view_text(state: State, seat: int | None) -> str:
    """The view as JSON, without the keys that never change."""
    view = state.view(seat).items()
    return json.dumps({key: value for key, value in view if key not in ("game", "options")})


def _scripted(results: tuple[Any, ...]) -> Chance:
    return Chance(0, partial(_next_result, iter(results)))


def _next_result(results: Iterator[Any], odds: Counter[Any]) -> Any:
    for result in results:
        return result
    raise _NeedsResult(odds)
