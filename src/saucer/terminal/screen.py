"""The terminal itself: all that is shown or asked goes through a `Screen`."""

import os
import re
import shutil
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from rich.console import Console, RenderableType
from rich.text import Text

from saucer import registry
from saucer.engine.errors import Refusal
from saucer.engine.types import Event
from saucer.terminal.sanitize import sanitize
from saucer.terminal.shell import program

WIDTH = 80
SEAT_STYLES = tuple(f"not dim bold {hue}" for hue in ("yellow", "cyan", "magenta", "green"))


class Quit(Exception):
    """The player asked to quit, or the input ended."""


class Screen:
    def __init__(self, language: str, *, fast: bool = False) -> None:
        self.language = language
        self.names: list[str] = []
        self.shared = False
        """Whether several players share this terminal."""
        self.console = Console(
            width=max(20, min(WIDTH, shutil.get_terminal_size().columns)),
            color_system=None if os.environ.get("NO_COLOR") else "auto",
            markup=False,
            emoji=False,
            highlight=False,
        )
        self._typed_here = sys.stdin is not None and sys.stdin.isatty()
        self.live = self._typed_here and sys.stdout.isatty()
        """Whether both input and output are a real terminal."""
        self._paced = self.live and not fast

    def name_seats(self, names: Sequence[str | None], bots: Sequence[str | None]) -> None:
        """Gives every seat a name of its own, a made-up one if it has none."""
        given = [
            name or self.say("terminal.player", level=level, seat=seat, number=seat + 1)
            for seat, (name, level) in enumerate(zip(names, bots, strict=True))
        ]
        self.names = [
            sanitize(name if given.count(name) == 1 else f"{name} {seat + 1}")
            for seat, name in enumerate(given)
        ]

    def name(self, seat: int) -> Text:
        return Text(self.names[seat], SEAT_STYLES[seat])

    def say(self, key: str, /, **facts: Any) -> str:
        return registry.catalog().say(
            key, {"names": self.names, "program": program(), **facts}, self.language
        )

    def has_text(self, key: str) -> bool:
        return key in registry.catalog().entries(self.language)

    def print(self, sentence: str = "", style: str = "") -> None:
        text = Text(sanitize(sentence), style)
        for name, colour in zip(self.names, SEAT_STYLES, strict=False):
            text.highlight_regex(rf"(?<!\w){re.escape(name)}(?!\w)", colour)
        self.console.print(text)

    def print_command(self, command: str) -> None:
        """On one line however long, so that it can be copied."""
        self.console.print(Text("  " + sanitize(command), "bold"), soft_wrap=True)

    def show(self, picture: RenderableType) -> None:
        self.console.print(picture)

    def tell(self, game: str, event: Event, style: str = "") -> None:
        if sentence := registry.catalog().tell(game, event, self.names, self.language):
            self.print(sentence, style)

    def complain(self, sentence: str) -> None:
        self.print(sentence, "red")

    def refused(self, refusal: Refusal) -> None:
        self.complain(registry.catalog().explain(refusal, self.language))

    def ask(self, question: str) -> str:
        """One line of input. Raises `Quit` when there is no more."""
        self.print(question)
        self.console.print(Text("> ", "bold"), end="")
        # Not `input`: its history would hand one player's hiding places to the next.
        line = sys.stdin.readline() if sys.stdin else ""
        if not line:
            raise Quit
        answer = line.strip().lstrip("\ufeff")[:200]
        if not self._typed_here:
            self.print(answer)
        return answer

    def pause(self, seconds: float) -> None:
        if self._paced:
            time.sleep(seconds)

    @contextmanager
    def private(self) -> Iterator[None]:
        """What is shown inside is gone afterwards, from the scrollback too."""
        apart = not self.console.is_dumb_terminal and self.console.set_alt_screen(True)
        try:
            yield
        finally:
            if apart:
                self.console.clear()
                self.console.set_alt_screen(False)
            elif self._typed_here:
                self.console.line(100)
