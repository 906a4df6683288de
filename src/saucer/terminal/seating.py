"""Who sits where at this keyboard: the people first, then the bots."""

from typing import NamedTuple

from saucer import registry
from saucer.engine.errors import Refusal
from saucer.engine.match import Match
from saucer.engine.types import Json
from saucer.rooms.names import as_name
from saucer.rooms.saved import Saved


class Seating(NamedTuple):
    names: list[str]
    bots: list[str]

    def deal(self, game: str, seed: int | None, options: Json, players: int | None) -> Saved:
        rules = registry.get(game)
        needed = max(rules.seats[0], (len(self.names) or 1) + len(self.bots))
        count = needed if players is None else players
        # Without `--players`, an option such as a stacked deal may decide the number of seats.
        if players is not None or count > rules.seats[0]:
            options = rules.with_seats(options, count)
        match = registry.start(game, seed, options)
        if players not in (None, match.players):
            raise _wrong_size(match.players, count)
        return self.seat(match)

    def seat(self, match: Match) -> Saved:
        """With no names, one person plays, unless the bots fill every seat."""
        people: list[str | None] = [as_name(name) for name in self.names]
        if not people and len(self.bots) < match.players:
            people = [None]
        spare = match.players - len(people) - len(self.bots)
        if spare < 0:
            raise _wrong_size(match.players, match.players - spare)
        levels = [level.lower() for level in self.bots + (self.bots[-1:] or ["easy"]) * spare]
        return Saved(match, people + [None] * len(levels), None, [*(None for _ in people), *levels])


def _wrong_size(seats: int, players: int) -> Refusal:
    message = f"This game has {seats} seats, so it is for {seats} players, not {players}."
    return Refusal("wrong-size", message, seats=seats, players=players)
