"""Impact Zone in a terminal."""

import random
import re

from saucer.engine.types import Event, View
from saucer.games.impact_zone import GAME
from saucer.games.impact_zone.rules.pieces import EMPTY, HAZARDS, PIECES
from saucer.games.impact_zone.tools import board_art
from saucer.terminal.kit import Mistake, Screen, Seat, ask, means, wait


class ImpactZoneDisplay:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen

    def tell(self, event: Event) -> None:
        if event["type"] == "hid":
            return
        found = event.get("found", EMPTY)
        style = "red" if found in HAZARDS else "" if found == EMPTY else "bold green"
        self._screen.tell(GAME.name, event, style)
        if event["type"] in ("called", "scanned"):
            self._screen.pause(0.5)

    def draw(self, view: View) -> None:
        screen = self._screen
        screen.print()
        for winner in view["winners"]:
            screen.show(board_art.saucer(view, winner))
        screen.show(board_art.sides(screen, view))

    def turn(self, seat: Seat) -> None:
        screen, view = self._screen, seat.view
        if view["phase"] == "hide":
            if screen.shared:
                self._hide_unseen(seat)
            else:
                self._hide(seat)
            return
        self.draw(_without_secrets(view) if screen.shared else view)
        if view["phase"] == "launch":
            ask(screen, seat, screen.say("impact-zone.terminal.launch", seat=seat.seat), str)
            seat.play(seat.legal[0])
            return
        question = screen.say("impact-zone.terminal.call", seat=seat.seat, guesses=view["guesses"])
        chosen = ask(screen, seat, question, lambda answer: self._zones(seat, answer, most=1))
        seat.play(chosen[0] if chosen else random.choice(seat.legal))

    def _hide_unseen(self, seat: Seat) -> None:
        screen, who = self._screen, {"seat": seat.seat, "rival": 1 - seat.seat}
        wait(screen, screen.say("impact-zone.terminal.look-away", **who))
        with screen.private():
            self._hide(seat)
            screen.console.clear()
            screen.show(board_art.side(screen, seat.view, seat.seat))
            wait(screen, screen.say("impact-zone.terminal.cover", **who))

    def _hide(self, seat: Seat) -> None:
        screen = self._screen
        while left := PIECES[len(seat.view["seats"][seat.seat]["hidden"]) :]:
            if screen.shared:
                screen.console.clear()
            screen.show(board_art.side(screen, seat.view, seat.seat))
            for action in self._places(seat, left) or random.sample(seat.legal, len(left)):
                seat.play(action)

    def _places(self, seat: Seat, left: tuple[str, ...]) -> list[str]:
        screen = self._screen
        screen.print(screen.say("impact-zone.terminal.to-hide", left=left), "dim")
        question = screen.say("impact-zone.terminal.hide", seat=seat.seat, piece=left[0])
        return ask(screen, seat, question, lambda answer: self._zones(seat, answer, len(left)))

    def _zones(self, seat: Seat, answer: str, most: int) -> list[str]:
        """The actions for the zones that were typed; none if the player leaves it to chance."""
        screen, view = self._screen, seat.view
        typed = [
            word
            for word in re.findall(r"[^\s,;]+", answer)
            if not means(screen, word, "impact-zone.terminal.word.zone")
        ]
        if answer and not 1 <= len(typed) <= most:
            raise Mistake(screen.say("impact-zone.terminal.too-many", most=most))
        actions = []
        for word in typed:
            if not word.isdecimal() or not 1 <= int(word) <= view["zones"]:
                raise Mistake(screen.say("impact-zone.terminal.not-a-zone", zones=view["zones"]))
            action = f"{view['phase']} {int(word)}"
            if action not in seat.legal or action in actions:
                code = "zone-taken" if view["phase"] == "hide" else "zone-called"
                raise Mistake(screen.say("refused", code=code, zone=int(word)))
            actions.append(action)
        return actions


def _without_secrets(view: View) -> View:
    return {**view, "seats": [{**side, "hidden": None} for side in view["seats"]]}
