"""Who has a seat in a room."""

from dataclasses import dataclass
from typing import Literal

from saucer.engine.types import Json

STAND_IN = "easy"
"""The level of the bot that plays for a person who is away or has given up."""


@dataclass(slots=True)
class Seat:
    """A person's if it has a `holder`, a bot's if it has a `level`, and otherwise open."""

    name: str | None = None
    holder: str | None = None
    level: str | None = None
    memory: Json | None = None
    since: int = 0
    """The number of the entry that seated this player. It tells one occupant from the next."""
    stand_in: bool = False
    gave_up: bool = False
    """Whether its person has given up the match that is being played, which a bot finishes."""
    again: bool = False
    wins: int = 0
    reacted: int = 0
    face: str | None = None
    """The name of the picture that a person has chosen. Only the page knows the pictures."""

    @property
    def kind(self) -> Literal["person", "bot", "open"]:
        return "person" if self.holder else "bot" if self.level else "open"

    @property
    def in_person(self) -> bool:
        """Whether a person plays it, and no bot in their place."""
        return self.holder is not None and not (self.stand_in or self.gave_up)
