"""A match at this keyboard, among people and bots."""

from collections.abc import Mapping
from dataclasses import dataclass

from saucer.engine.bot import Bot
from saucer.engine.match import Match, play_unfiltered
from saucer.engine.types import Event, View, seen_by
from saucer.terminal.display import display_for
from saucer.terminal.screen import Screen


@dataclass
class LocalSeat:
    """Collects the events of a turn, to be told once any private screen has closed."""

    match: Match
    seat: int
    events: list[Event]

    @property
    def view(self) -> View:
        return self.match.view(self.seat)

    @property
    def legal(self) -> list[str]:
        return self.match.legal(self.seat)

    def play(self, action: str) -> None:
        self.events += play_unfiltered(self.match, self.seat, action)


def play(screen: Screen, match: Match, bots: Mapping[int, Bot]) -> None:
    """Plays to the end. People act before bots, so that nothing scrolls by unread."""
    screen.shared = match.players - len(bots) > 1
    display = display_for(screen, match.game)
    people = [seat for seat in range(match.players) if seat not in bots]
    # A shared terminal tells only what everybody may know.
    viewer = people[0] if len(people) == 1 else None
    while not match.over:
        seat = LocalSeat(match, min(match.to_act, key=bots.__contains__), [])
        if seat.seat in bots:
            seat.play(bots[seat.seat].choose(seat.view, seat.legal))
        else:
            display.turn(seat)
        for event in seen_by(viewer, seat.events):
            display.tell(event)
