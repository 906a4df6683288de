"""The bots that an agent plays against, for one match."""

import random
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from saucer.engine.bot import Bot, choice_of
from saucer.engine.chance import Seed
from saucer.engine.errors import quote
from saucer.engine.state import State
from saucer.engine.types import Event, copy_json, seen_by
from saucer.engine.values import bad_option
from saucer.lab.bots import UserBot, is_user_bot, make_bot


class Opponents:
    """A new bot in each of the seats. The match's seed fixes all that they do."""

    def __init__(self, opponent: object, state: State, seats: Iterable[int]) -> None:
        seed: Seed = state.chance.seed
        self._state = state
        is_level = isinstance(opponent, str) and not is_user_bot(opponent)
        self._random_state = None if is_level else random.getstate()
        with self._own_random():
            self._bots = {seat: _make(state.game, opponent, f"{seed}/{seat}") for seat in seats}
        for bot in self._bots.values():
            if isinstance(bot, UserBot):
                bot.reseed_copy()

    def choose(self, seat: int, legal: Sequence[str], events: Sequence[Event]) -> str:
        """`events` is the whole match so far, with every seat's secrets."""
        bot, view = self._bots[seat], {**self._state.view(seat)}
        with self._own_random():
            return choice_of(bot, view, legal, lambda: copy_json(seen_by(seat, events)))

    def learn(self) -> None:
        with self._own_random():
            for seat, bot in self._bots.items():
                bot.learn({**self._state.view(seat)})

    @contextmanager
    def _own_random(self) -> Iterator[None]:
        """A user's bot has the `random` module seeded for it, which must not affect the agent."""
        if self._random_state is None:
            yield
            return
        agents = random.getstate()
        random.setstate(self._random_state)
        try:
            yield
        finally:
            self._random_state = random.getstate()
            random.setstate(agents)


def _make(game: str, opponent: Any, seed: str) -> Bot:
    if isinstance(opponent, str):
        return make_bot(game, opponent, seed)
    if not (callable(opponent) or hasattr(opponent, "choose")):
        kinds = "a level such as 'easy', a bot, its class, a choosing function or 'module:name'"
        raise bad_option("opponent", f"must be {kinds}, not {quote(opponent)}")
    return UserBot(getattr(opponent, "__name__", type(opponent).__name__), seed, opponent)
