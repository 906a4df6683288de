"""Who sits where at this keyboard: the people first, then the bots."""

from typing import NamedTuple

from saucer import registry
from saucer.engine.errors import Refusal
from saucer.engine.match import Match
from saucer.engine.types import Json
from saucer.lab.bots import is_user_bot
from saucer.rooms.limits import LONGEST_NAME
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
        bots = self._bots_by_seat(match.players)
        names: list[str | None] = [as_name(name) for name in self.names]
        names += [None] * (match.players - len(names))
        levels: list[str | None] = [None] * match.players
        for seat, bot in bots.items():
            # A file must never name code to run, so a user's bot is saved as a person would be.
            if is_user_bot(bot):
                names[seat] = name_of(bot)
            else:
                levels[seat] = bot.lower()
        return Saved(match, names, None, levels)

    def user_bots(self, seats: int) -> dict[int, str]:
        """Seat → `module:name`."""
        return {seat: bot for seat, bot in self._bots_by_seat(seats).items() if is_user_bot(bot)}

    def flags(self) -> list[str]:
        """The flags that seat everybody like this again."""
        names = ["--names", ",".join(self.names)] if self.names else []
        return [*names, "--bots", ",".join(self.bots)]

    def _bots_by_seat(self, seats: int) -> dict[int, str]:
        """With no names, one person plays, unless the bots fill every seat."""
        people = len(self.names) or int(len(self.bots) < seats)
        spare = seats - people - len(self.bots)
        if spare < 0:
            raise _wrong_size(seats, seats - spare)
        return dict(enumerate(self.bots + (self.bots[-1:] or ["easy"]) * spare, people))


def name_of(bot: str) -> str:
    """What the other players call a level, or a user's bot."""
    name = bot.rpartition(":")[2] or bot
    return (name[:1].upper() + name[1:])[:LONGEST_NAME]


def _wrong_size(seats: int, players: int) -> Refusal:
    message = f"This game has {seats} seats, so it is for {seats} players, not {players}."
    return Refusal("wrong-size", message, seats=seats, players=players)
