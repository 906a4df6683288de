"""Checks that no view or event gives a secret away.

No check can know what a game means to keep secret. So these compare matches that differ in one
choice or one result of chance. A viewer who is told the same events in both must see the same.
"""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from saucer.engine.chance import Chance
from saucer.engine.game import Game
from saucer.engine.state import State
from saucer.engine.types import Event, seen_by
from saucer.testing.data import known_to, require_same, viewer_name, viewers
from saucer.testing.promise import difference, require

_OTHER_ACTIONS = 3
_SETUP_RESULTS_VARIED = 60


class Branch(NamedTuple):
    """One possible continuation of a position."""

    label: str
    state: State
    events: Sequence[Event]


def has_secret(state: State, events: Sequence[Event]) -> bool:
    """Whether any seat knows more than a spectator."""
    public = state.view(None)
    differs = any({**state.view(seat), "seat": None} != public for seat in range(state.players))
    return differs or any("to" in event for event in events)


def check_seed_is_hidden(state: State, events: Sequence[Event]) -> None:
    shown = json.dumps([events, *map(state.view, viewers(state))])
    require("secrets", str(state.chance.seed) not in shown, "a view or an event shows the seed")


def check_next_action(state: State, seat: int, action: str, random: Random) -> None:
    branches = [*_branches(state, seat, action, random)]
    for viewer in viewers(state):
        first_told: dict[str, Branch] = {}
        for branch in branches:
            other = first_told.setdefault(json.dumps(seen_by(viewer, branch.events)), branch)
            if other is not branch:
                problem = (
                    f"{viewer_name(viewer)} gets the same events after {other.label} as after "
                    f"{branch.label}, but sees something different. Either a secret shows, or "
                    "an event is missing or lacks a fact"
                )
                seen = known_to(other.state, viewer), known_to(branch.state, viewer)
                require_same("secrets", problem, *seen)


def check_setup(game: Game, start: State) -> None:
    """Changes one result of the set-up at a time, and looks at who can tell."""
    usual, results = _set_up(game, start, None)
    seats, hidden = range(start.players), []
    for varied in range(min(results, _SETUP_RESULTS_VARIED)):
        other, _ = _set_up(game, start, varied)
        noticed = [seat for seat in seats if other.view(seat) != usual.view(seat)]
        if other.view(None) != usual.view(None):
            blind = [seat for seat in seats if seat not in noticed]
            where = difference(usual.view(None), other.view(None))
            problem = f"a spectator sees a part of the deal that seats {blind} do not: {where}"
            require("secrets", not blind, problem)
        elif noticed:
            hidden.append(noticed)
    problem = "every seat sees all of the deal that a spectator does not, so no seat has a secret"
    require("secrets", not hidden or any(len(seen) < len(seats) for seen in hidden), problem)


def _branches(state: State, seat: int, action: str, random: Random) -> Iterator[Branch]:
    yield Branch("no action", state, [])
    others = [each for each in state.legal(seat) if each != action]
    for each in (action, *random.sample(others, min(len(others), _OTHER_ACTIONS))):
        clone = state.copy()
        yield Branch(f"seat {seat}'s {each!r}", clone, clone.play(seat, each) or [])
    clone = state.copy()
    clone.chance = Chance(random.getrandbits(48))
    yield Branch("the same action with other luck", clone, clone.play(seat, action) or [])


def _set_up(game: Game, start: State, varied: int | None) -> tuple[State, int]:
    """Sets up a match with fixed results of chance, except that result number `varied` differs.

    Also returns how many results the set-up took.
    """
    results: list[Any] = []

    def choose(odds: Counter[Any]) -> Any:
        # Each draw ranks the results in its own fixed order, so one change seldom affects the next.
        ranked = sorted(odds, key=lambda result: Random(f"{len(results)}/{result}").random())
        results.append(ranked[-1 if len(results) == varied else 0])
        return results[-1]

    return game.state(game.name, start.options, Chance(0, choose)), len(results)
