"""How a game shows itself in a terminal, and the start and end that all games share."""

from collections.abc import Sequence
from typing import Protocol

from saucer import registry
from saucer.engine.types import Event, View
from saucer.terminal.menu_display import MenuDisplay
from saucer.terminal.prompts import Seat, explain
from saucer.terminal.screen import Screen


class Display(Protocol):
    def tell(self, event: Event) -> None: ...

    def draw(self, view: View) -> None: ...

    def turn(self, seat: Seat) -> None:
        """Asks a person who may act, and plays one or more actions for them."""


def display_for(screen: Screen, name: str) -> Display:
    game = registry.get(name)
    return game.load(game.display)(screen) if game.display else MenuDisplay(screen, game)


def welcome(screen: Screen, game: str, bots: Sequence[str | None]) -> None:
    screen.print(screen.say(f"{game}.name"), "bold")
    explain(screen, game)
    screen.print(screen.say("terminal.commands"), "dim")
    for seat, level in enumerate(bots):
        if level:
            screen.print(screen.say("terminal.bot", seat=seat, level=level))


def conclude(screen: Screen, view: View, winners: Sequence[int], resigned: int | None) -> None:
    display_for(screen, view["game"]).draw(view)
    if resigned is not None:
        screen.print(screen.say("terminal.resigned", seat=resigned))
    screen.print(screen.say("terminal.result", winners=winners), "bold")
