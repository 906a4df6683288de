"""The display of a game that brings none: its view as lines, and a menu of its legal actions."""

import json
from collections.abc import Collection, Mapping
from typing import Any

from rich.columns import Columns
from rich.text import Text

from saucer.engine.game import Game, action_facts
from saucer.engine.types import BASE_KEYS, Event, View
from saucer.i18n import fold
from saucer.terminal.prompts import Mistake, Seat, ask, wait
from saucer.terminal.sanitize import sanitize
from saucer.terminal.screen import Screen


class MenuDisplay:
    def __init__(self, screen: Screen, game: Game) -> None:
        self._screen = screen
        self._game = game
        self._looking: int | None = None
        """On a shared terminal: the seat for which the others were last asked to look away."""

    def tell(self, event: Event) -> None:
        self._screen.tell(self._game.name, event)
        self._screen.pause(0.3)

    def draw(self, view: View) -> None:
        screen = self._screen
        screen.print()
        for seat, facts in enumerate(view["seats"]):
            line = self._describe("seat", {**facts, "seat": seat}, ("seat",))
            screen.print(f"{screen.names[seat]}: {line}" if line else screen.names[seat])
        if status := self._describe("status", view, BASE_KEYS):
            for line in status.strip().splitlines():
                screen.print(line, "bold")

    def turn(self, seat: Seat) -> None:
        screen = self._screen
        if self._game.open_table or not screen.shared:
            seat.play(self._choose(seat))
            return
        if seat.seat != self._looking:
            wait(screen, screen.say("terminal.menu.look-away", seat=seat.seat))
            self._looking = seat.seat
        with screen.private():
            self._tell_secrets(seat)
            seat.play(self._choose(seat))
            if self._tell_secrets(seat):
                wait(screen, screen.say("terminal.menu.cover"))

    def _tell_secrets(self, seat: Seat) -> bool:
        """Returns whether there were any."""
        secrets = seat.take_secrets()
        for event in secrets:
            self._screen.tell(self._game.name, event)
        return bool(secrets)

    def _choose(self, seat: Seat) -> str:
        screen, legal = self._screen, seat.legal
        self.draw(seat.view)
        labels = [screen.say(f"{self._game.name}.action", **action_facts(each)) for each in legal]
        if len(legal) == 1:
            question = screen.say("terminal.menu.only", seat=seat.seat, action=labels[0])
            ask(screen, seat, question, str)
            return legal[0]
        items = (Text(sanitize(f"{number:>3}) {label} ")) for number, label in enumerate(labels, 1))
        screen.show(Columns(items, equal=True))
        # An action can be typed as its label, as its own name, or as its number in the menu.
        answers = {
            **dict(zip(map(fold, labels), legal, strict=True)),
            **{fold(action): action for action in legal},
            **{str(number): action for number, action in enumerate(legal, 1)},
        }

        def understand(answer: str) -> str:
            if answer not in answers:
                raise Mistake(screen.say("terminal.menu.not-a-choice", most=len(legal)))
            return answers[answer]

        return ask(screen, seat, screen.say("terminal.menu.choose", seat=seat.seat), understand)

    def _describe(self, part: str, facts: Mapping[str, Any], unlisted: Collection[str]) -> str:
        """In the game's own words if it has any, or else as keys and values."""
        if self._screen.has_text(key := f"{self._game.name}.{part}"):
            return self._screen.say(key, **facts)
        listed = (name for name in facts if name not in unlisted and facts[name] is not None)
        return ", ".join(f"{name} {_plainly(facts[name])}" for name in listed)


def _plainly(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
