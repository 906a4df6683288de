"""The dice game Pig, as a plug-in for Saucer."""

from collections.abc import Sequence
from typing import Any

from saucer.engine import Bot, Event, Game, Integer, State, View


class Pig(State):
    """Roll as often as you dare. Hold to keep the pot, because a 1 loses it."""

    def setup(self) -> None:
        self.scores = [0] * self.players
        self.pot = 0

    def legal(self, seat: int) -> list[str]:
        return ["roll", "hold"]

    def apply(self, seat: int, action: str) -> list[Event]:
        if action == "hold":
            return [self.bank(seat)]
        die = self.chance.roll(6)
        if die == 1:
            lost: Event = {"type": "lost", "seat": seat, "pot": self.pot}
            self.pass_the_die(seat)
            return [lost]
        self.pot += die
        events: list[Event] = [{"type": "rolled", "seat": seat, "die": die, "pot": self.pot}]
        if self.scores[seat] + self.pot >= self.options.goal:
            events.append(self.bank(seat))
            self.to_act, self.winners = (), (seat,)
        return events

    def bank(self, seat: int) -> Event:
        self.scores[seat] += self.pot
        held = {"type": "held", "seat": seat, "pot": self.pot, "score": self.scores[seat]}
        self.pass_the_die(seat)
        return held

    def pass_the_die(self, seat: int) -> None:
        self.pot = 0
        self.to_act = ((seat + 1) % self.players,)

    def describe(self, seat: int | None) -> dict[str, Any]:
        return {"pot": self.pot, "seats": [{"score": score} for score in self.scores]}


class Easy(Bot):
    """Holds at 20, where one more roll stops paying on average."""

    def decide(self, view: View, legal: Sequence[str]) -> str:
        return "hold" if view["pot"] >= 20 else "roll"


def sample(state: Pig, view: View, events: list[Event] | None) -> None:
    """Sets up the position that a view shows. Pig hides nothing, so nothing is drawn."""
    state.pot = int(view["pot"])
    state.scores = [int(view["seats"][seat]["score"]) for seat in range(state.players)]


GAME = Game(
    name="pig",
    state=Pig,
    seats=[2, 3, 4],
    options=[Integer("goal", 100, least=1, most=1000, help="the score that wins")],
    actions=["roll", "hold"],
    chance=[1, 2, 3, 4, 5, 6],
    open_table=True,
    bots={"easy": Easy},
    sample=sample,
)
