"""A person's turn, at this keyboard's match or in an online room."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from saucer import registry
from saucer.engine.state import View
from saucer.games.hotshots.tools.decks.names import fold
from saucer.terminal.screen import Quit, Screen

T = TypeVar("T")


class Seat(Protocol):
    @property
    def seat(self) -> int: ...

    @property
    def view(self) -> View: ...

    @property
    def legal(self) -> Sequence[str]: ...

    def play(self, action: str) -> None: ...


class Mistake(Exception):
    """What was typed is no move. The message tells the player why."""


def ask(screen: Screen, seat: Seat, question: str, understand: Callable[[str], T]) -> T:
    """Asks until the answer is understood. A hint, help and the way out are always on offer."""
    while True:
        answer = fold(screen.ask(question))
        if means(screen, answer, "terminal.word.quit"):
            raise Quit
        if means(screen, answer, "terminal.word.hint"):
            _hint(screen, seat)
        elif means(screen, answer, "terminal.word.help"):
            screen.print(screen.say("terminal.how", game=seat.view["game"]))
            screen.print(screen.say("terminal.commands"))
        else:
            try:
                return understand(answer)
            except Mistake as mistake:
                screen.complain(str(mistake))


def wait(screen: Screen, request: str) -> None:
    if means(screen, fold(screen.ask(request)), "terminal.word.quit"):
        raise Quit


def means(screen: Screen, answer: str, key: str) -> bool:
    """Whether the answer is one of the words in this entry of the catalog."""
    return answer in screen.say(key).split()


def _hint(screen: Screen, seat: Seat) -> None:
    game = registry.named(seat.view["game"])
    hint = game.hint(seat.view, seat.legal)
    screen.print(screen.say(f"{game.name}.hint", **{**hint.facts, "why": hint.why}), "green")
