"""Asks a person for a move, in a local match or an online room."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from saucer import registry
from saucer.engine.types import Event, View
from saucer.i18n import fold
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

    def take_secrets(self) -> list[Event]:
        """The seat's private events that a shared terminal has not shown it yet."""


class Mistake(Exception):
    """What was typed is no move. The message tells the player why."""


def ask(screen: Screen, seat: Seat, question: str, understand: Callable[[str], T]) -> T:
    """Asks until the answer is understood. "hint", "help" and "quit" always work."""
    while True:
        answer = fold(screen.ask(question))
        if means(screen, answer, "terminal.word.quit"):
            raise Quit
        if means(screen, answer, "terminal.word.hint"):
            _hint(screen, seat)
        elif means(screen, answer, "terminal.word.help"):
            explain(screen, seat.view["game"])
            screen.print(screen.say("terminal.commands"))
        else:
            try:
                return understand(answer)
            except Mistake as mistake:
                screen.complain(str(mistake))


def explain(screen: Screen, game: str) -> None:
    for paragraph in screen.say(f"{game}.how").strip().split("\n\n"):
        screen.print(" ".join(paragraph.split()))


def wait(screen: Screen, request: str) -> None:
    if means(screen, fold(screen.ask(request)), "terminal.word.quit"):
        raise Quit


def means(screen: Screen, answer: str, key: str) -> bool:
    """Whether the answer is one of the words in this entry of the catalog."""
    return answer in screen.say(key).split()


def _hint(screen: Screen, seat: Seat) -> None:
    game = registry.get(seat.view["game"])
    hint = game.advise(seat.view, seat.legal)
    screen.print(screen.say(f"{game.name}.hint", **{**hint.facts, "why": hint.why}), "green")
