"""A match at this keyboard, among people and bots."""

from collections.abc import Mapping
from dataclasses import dataclass

from saucer.engine.bot import Bot, ask
from saucer.engine.match import Match, play_unfiltered
from saucer.engine.table_bot import TableBot, remarks
from saucer.engine.types import Event, View, seen_by
from saucer.terminal.display import display_for
from saucer.terminal.screen import Screen


@dataclass
class LocalSeat:
    """Collects the events of a turn, to be told once any private screen has closed."""

    match: Match
    seat: int
    events: list[Event]
    secrets: list[Event]
    """The private events of every seat that have yet to be shown."""

    @property
    def view(self) -> View:
        return self.match.view(self.seat)

    @property
    def legal(self) -> list[str]:
        return self.match.legal(self.seat)

    def play(self, action: str) -> None:
        events = play_unfiltered(self.match, self.seat, action)
        self.events += events
        self.secrets += (event for event in events if "to" in event)

    def take_secrets(self) -> list[Event]:
        own = seen_by(self.seat, self.secrets)
        self.secrets[:] = [event for event in self.secrets if event["to"] != self.seat]
        return own


def play(screen: Screen, match: Match, bots: Mapping[int, Bot]) -> None:
    """Plays to the end. People act before bots, so that nothing scrolls by unread."""
    screen.shared = match.players - len(bots) > 1
    display = display_for(screen, match.game)
    viewer = lone_person(match, bots)
    secrets: list[Event] = []
    while not match.over:
        seat = LocalSeat(match, min(match.to_act, key=bots.__contains__), [], secrets)
        if seat.seat in bots:
            bot = bots[seat.seat]
            action = ask(bot, match, seat.seat, seat.legal)
            if isinstance(bot, TableBot):
                seat.events += remarks(type(bot), match, seat.seat, action)
            seat.play(action)
        else:
            display.turn(seat)
        for event in seen_by(viewer, seat.events):
            display.tell(event)


def lone_person(match: Match, bots: Mapping[int, Bot]) -> int | None:
    """Whose secrets the terminal may show openly. With several people at it, nobody's."""
    people = [seat for seat in range(match.players) if seat not in bots]
    return people[0] if len(people) == 1 else None
