"""What a room keeps of a match that has ended. The match itself stays in the log alone."""

from collections.abc import Sequence
from typing import NamedTuple

from saucer import registry
from saucer.engine.match import Match
from saucer.engine.types import Json
from saucer.rooms.entries import Entry
from saucer.rooms.saved import Saved
from saucer.rooms.seat import STAND_IN, Seat


class Result(NamedTuple):
    players: tuple[Seat, ...]
    """Copies of the seats as the match ended, with the score after it and no memories."""
    winners: tuple[int, ...]
    resigned: int | None
    stopped: bool
    """Whether it grew too long."""
    called_off: bool
    """Whether a host ended it. It then counts for nobody."""
    entries: range
    """The numbers of its entries in the log, from its `start` on."""
    ended: int

    @property
    def teaches_bots(self) -> bool:
        played_out = self.resigned is None and not (self.stopped or self.called_off)
        return played_out and any(player.in_person for player in self.players)

    def saved(self, match: Match) -> Saved:
        """The seat of a person who gave up is saved as that of the bot which finished for them."""
        names = [None if player.gave_up else player.name for player in self.players]
        bots = [STAND_IN if player.gave_up else player.level for player in self.players]
        return Saved(match, names, self.resigned, bots)


def rebuild_match(game: str, options: Json, entries: Sequence[Entry]) -> Match:
    """Plays a match again from its entries, of which the first is its `start`."""
    match = registry.start(game, entries[0]["seed"], options)
    for entry in entries:
        for action in entry["actions"] if entry["type"] == "move" else ():
            match.play(entry["seat"], action)
    return match
