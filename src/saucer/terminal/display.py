"""Each game's way of showing itself in a terminal."""

from collections.abc import Callable, Sequence
from typing import Protocol

from saucer.engine.state import Event, View
from saucer.games.hotshots.tools.terminal import Hotshots
from saucer.games.impact_zone.tools.terminal import ImpactZone
from saucer.terminal.prompts import Seat
from saucer.terminal.screen import Screen


class Table(Protocol):
    def tell(self, event: Event) -> None: ...

    def draw(self, view: View) -> None: ...

    def turn(self, seat: Seat) -> None:
        """Asks a person who may act, and plays one or more actions for them."""


TABLES: dict[str, Callable[[Screen], Table]] = {"hotshots": Hotshots, "impact-zone": ImpactZone}


def welcome(screen: Screen, game: str, bots: Sequence[str | None]) -> None:
    screen.print(screen.say(f"{game}.name"), "bold")
    screen.print(screen.say("terminal.how", game=game))
    screen.print(screen.say("terminal.commands"), "dim")
    for seat, level in enumerate(bots):
        if level:
            screen.print(screen.say("terminal.bot", seat=seat, level=level))


def conclude(screen: Screen, view: View, winners: Sequence[int], resigned: int | None) -> None:
    TABLES[view["game"]](screen).draw(view)
    if resigned is not None:
        screen.print(screen.say("terminal.resigned", seat=resigned))
    screen.print(screen.say("terminal.result", winners=winners), "bold")
