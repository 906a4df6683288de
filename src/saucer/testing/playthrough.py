"""One match between bots, with every promise checked along the way."""

import json
import pickle
from collections import Counter
from random import Random
from typing import Any

from saucer import registry
from saucer.engine.bot import ask
from saucer.engine.chance import Chance
from saucer.engine.encoding import Encoding, encoding_of
from saucer.engine.errors import IllegalAction, quote
from saucer.engine.game import Game, for_options
from saucer.engine.match import Match, play_unfiltered
from saucer.engine.types import Event, Json, seen_by
from saucer.testing import data, secrets
from saucer.testing.data import require_same, snapshot
from saucer.testing.promise import promise, require
from saucer.testing.text import TextCheck

_MOST_ACTIONS = 5_000
# The slow checks run on each of a match's first actions, and then on a sample.
_ALWAYS_CHECKED, _SHARE_CHECKED = 40, 0.1


class Playthrough:
    def __init__(self, game: Game, options: Json, seed: str, level: str, text: TextCheck) -> None:
        self.had_secret = False
        self._game = game
        self._options = options
        self._seed = seed
        self._level = level
        self._text = text
        self._random = Random(seed)
        self._events: list[Event] = []
        self.played: list[tuple[int, str]] = []
        self._trying = ""
        self._encoding: Encoding | None = None
        self._once_legal: dict[str, None] = {}

    def where(self, actions: int | None = None) -> str:
        """How to get to the position in which a promise was broken, if not the latest."""
        played = self.played[:actions]
        arguments = {"seed": self._seed, **self._options}
        call = ", ".join([repr(self._game.name), *(f"{k}={v!r}" for k, v in arguments.items())])
        last = f", ending in {played[-8:]}" if played else ""
        return f"That was in saucer.new({call}), after {len(played)} actions{last}{self._trying}."

    def run(self) -> None:
        with promise("a start"):
            self._state = self._game.start(self._seed, self._options)
            self.match = Match(self._state)
        self._check_start()
        with promise("bots"):
            seats = range(self.match.players)
            bots = [registry.bot(self._game.name, self._level, f"{self._seed}/{n}") for n in seats]
        while not self.match.over and len(self.played) < _MOST_ACTIONS:
            with promise("legal actions"):
                data.check_legal_actions(self._game, self._state)
            seat = self._random.choice(self.match.to_act)
            with promise("bots"):
                legal = self.match.legal(seat)
                action = ask(bots[seat], self.match, seat, legal)
                if len(self.played) < _ALWAYS_CHECKED:
                    self._check_seeded(seat)
                problem = f"the {self._level} bot chose {quote(action)}, which is not legal"
                require("bots", action in legal, problem)
            self._once_legal.update(dict.fromkeys(legal))
            self._trying = f", at seat {seat}'s {action!r}"
            self._step(seat, action)
            self._trying = ""
        self._check_position([])
        self._check_replay()
        with promise("bots"):
            for seat, bot in enumerate(bots):
                bot.learn(self.match.view(seat))
                memory = json.loads(json.dumps(bot.memory()))
                registry.bot(self._game.name, self._level, memory=memory)

    def _step(self, seat: int, action: str) -> None:
        run_slow_checks = (
            len(self.played) < _ALWAYS_CHECKED or self._random.random() < _SHARE_CHECKED
        )
        if run_slow_checks:
            with promise("copies"):
                self._check_copy(seat, action)
            with promise("refusals"):
                self._check_refusals(seat)
            with promise("legal actions"):
                self._check_chance(seat, action)
        with promise("legal actions"):
            before = self._state.copy() if run_slow_checks else None
            events = play_unfiltered(self.match, seat, action)
        self.played.append((seat, action))
        self._events += events
        with promise("events"):
            data.check_events(self._state, events)
            hidden = self._state.actor_sees_all_events and seen_by(seat, events) != events
            require("secrets", not hidden, f"seat {seat} gets an event that is for another seat")
        with promise("words"):
            self._text.check_events(events)
        if before is not None:
            self._check_position(events)
            with promise("secrets"):
                secrets.check_next_action(before, seat, action, self._random)

    def _check_seeded(self, seat: int) -> None:
        legal = self.match.legal(seat)
        twins = (registry.bot(self._game.name, self._level, self._seed) for _ in range(2))
        problem = f"two {self._level} bots with one seed chose differently. Use `self.random`"
        require("bots", len({ask(twin, self.match, seat, legal) for twin in twins}) == 1, problem)

    def _check_start(self) -> None:
        self._check_position([])
        with promise("environments"):
            declared = self._game.encoding or self._game.actions is not None
            self._encoding = encoding_of(self._game, self._state) if declared else None
        with promise("replay"):
            again = self._game.start(self._seed, self._options)
            problem = "two matches with one seed start differently. Use only `self.chance` for luck"
            require_same("replay", problem, snapshot(self._state), snapshot(again))
        with promise("a start"):
            require("a start", not self.match.over, "a new match has no seat to act")
            self._game.state(self._game.name, self._state.options, self._declared_chance())
        with promise("secrets"):
            secrets.check_setup(self._game, self._state)

    def _check_position(self, events: list[Event]) -> None:
        state = self._state
        data.check_views(state)
        with promise("legal actions"):
            data.check_legal_actions(self._game, state)
        with promise("secrets"):
            secrets.check_seed_is_hidden(state, events)
            self.had_secret |= secrets.has_secret(state, events)
            problem = "it is declared `open_table`, but a seat knows more than a spectator"
            require("secrets", not (self._game.open_table and self.had_secret), problem)
        with promise("words"):
            self._text.check_position(state)
        for seat in state.to_act:
            legal = self.match.legal(seat)
            with promise("bots"):
                hint = self._game.advise(self.match.view(seat), legal)
                require("bots", hint.action in legal, f"a hint, {quote(hint.action)}, is not legal")
                json.dumps([hint.facts, self._game.aids(self.match.view(seat), legal)])
            with promise("words"):
                self._text.check_actions(legal)
                self._text.check_hint(hint)
            if self._encoding is not None:
                with promise("environments"):
                    self._encoding.fill([0.0] * self._encoding.size, state, seat)

    def _check_copy(self, seat: int, action: str) -> None:
        before = snapshot(self._state)
        first, second = self._state.copy(), pickle.loads(pickle.dumps(self._state))
        require_same("copies", "a copy differs from its match", before, snapshot(first))
        with promise("legal actions"):
            events = first.play(seat, action)
            require("legal actions", events is not None, f"{action!r} is listed, but is refused")
        problem = "playing on a copy changed the match"
        require_same("copies", problem, before, snapshot(self._state))
        problem = (
            f"{action!r} went differently in two copies of one position. Use only `self.chance` "
            "for luck, and keep all state on `self`"
        )
        require_same("replay", problem, events, second.play(seat, action))
        require_same("replay", problem, snapshot(first), snapshot(second))

    def _check_refusals(self, seat: int) -> None:
        match, before = self.match, (snapshot(self._state), self.match.record())
        stale = [action for action in self._once_legal if action not in match.legal(seat)]
        tries = [(seat, action) for action in ("", "no such action", *stale[:2], *stale[-2:])]
        waiting = [other for other in range(match.players) if other not in match.to_act]
        for actor, action in [*tries, *((other, match.legal(seat)[0]) for other in waiting)]:
            try:
                match.play(actor, action)
            except IllegalAction:
                continue
            require("refusals", False, f"seat {actor} could play {action!r}, which is not legal")
        problem = "a refused action changed the match"
        require_same("refusals", problem, [*before], [snapshot(self._state), match.record()])

    def _check_chance(self, seat: int, action: str) -> None:
        clone = self._state.copy()
        clone.chance = self._declared_chance()
        clone.play(seat, action)

    def _declared_chance(self) -> Chance:
        """A `Chance` that checks that the game declares every possible result."""
        declared = {*for_options(self._game.chance, self._state.options)}

        def choose(odds: Counter[Any]) -> Any:
            unlisted = [result for result in odds if result not in declared]
            require("chance", not unlisted, f"its `chance` does not list {quote(unlisted)}")
            return self._random.choice([*odds.elements()])

        return Chance(self._seed, choose)

    def _check_replay(self) -> None:
        with promise("replay"):
            again = registry.load(json.loads(json.dumps(self.match.record())))
            problem = "a match that was loaded from its record differs"
            for viewer in data.viewers(self._state):
                require_same("replay", problem, self.match.view(viewer), again.view(viewer))
                require_same("replay", problem, seen_by(viewer, self._events), again.events(viewer))
