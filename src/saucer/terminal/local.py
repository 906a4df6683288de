"""A match at this keyboard, among people and bots."""

from collections.abc import Mapping
from dataclasses import dataclass

from saucer.engine.bot import Bot
from saucer.engine.match import Match
from saucer.engine.state import Event, View, seen_by
from saucer.terminal.display import TABLES
from saucer.terminal.screen import Screen


@dataclass
class LocalSeat:
    """A seat whose moves are not told until its turn is over, and any private screen is gone."""

    match: Match
    seat: int
    news: list[Event]

    @property
    def view(self) -> View:
        return self.match.view(self.seat)

    @property
    def legal(self) -> list[str]:
        return self.match.legal(self.seat)

    def play(self, action: str) -> None:
        self.news += seen_by(None, self.match.play(self.seat, action))


def play(screen: Screen, match: Match, bots: Mapping[int, Bot]) -> None:
    """Plays to the end. People act before bots, so that nothing scrolls by unasked."""
    screen.shared = match.players - len(bots) > 1
    table = TABLES[match.game](screen)
    while not match.over:
        seat = LocalSeat(match, min(match.to_act, key=bots.__contains__), [])
        if seat.seat in bots:
            seat.play(bots[seat.seat].choose(seat.view, seat.legal))
        else:
            table.turn(seat)
        for event in seat.news:
            table.tell(event)
