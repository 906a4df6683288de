"""The state of a room, built by applying its log. Entries are checked before they are stored."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from saucer import registry
from saucer.engine.chance import Seed
from saucer.engine.errors import Refusal
from saucer.engine.match import Match, play_unfiltered
from saucer.engine.types import Event, Json
from saucer.rooms.entries import VERSION, Entry
from saucer.rooms.saved import Saved

STAND_IN = "easy"
"""The level of the bot that plays for a person who is away or has resigned."""

_RECENT_EVENTS = 24


@dataclass(slots=True)
class Seat:
    """A person's if it has a `holder`, a bot's if it has a `level`, and otherwise open."""

    name: str | None = None
    holder: str | None = None
    level: str | None = None
    memory: Json | None = None
    stand_in: bool = False
    again: bool = False
    wins: int = 0
    reacted: int = 0

    @property
    def kind(self) -> Literal["person", "bot", "open"]:
        return "person" if self.holder else "bot" if self.level else "open"

    @property
    def in_person(self) -> bool:
        """Whether a person plays it, with no bot standing in."""
        return self.holder is not None and not self.stand_in


class Key(NamedTuple):
    """A one-time secret that moves these seats to another device."""

    seats: list[int]
    made: int


class Room:
    def __init__(self, room_id: str, first: Entry) -> None:
        if first["version"] > VERSION:
            raise Refusal("newer-room", "A newer Saucer opened this room, and only that can go on.")
        self.id = room_id
        self.code: str = first["code"]
        self.game = registry.require_installed(first["game"], "room")
        self.options: Json = first["options"]
        self.lesson: str | None = first["lesson"]
        self.seats = [Seat() for _ in range(first["players"])]
        self.keys: dict[str, Key] = {}
        self.length = 1
        self.updated: int = first["at"]

        # Each seat's moves. Their numbers run on through rematches, so a late move is detected.
        self.moves: list[list[list[str]]] = [[] for _ in self.seats]
        self.finished: list[Saved] = []
        self.status: Literal["lobby", "playing", "over"] = "lobby"

        # The current match. Before the first one starts, a placeholder that has the options.
        self.match: Match = registry.start(self.game.name, 0, self.options)
        self.public_options: Json = self.match.view(None)["options"]
        self.number = 0
        self.seed: Seed = 0
        self.played = [0] * len(self.seats)
        self.recent: deque[Event] = deque(maxlen=_RECENT_EVENTS)

    @classmethod
    def from_log(cls, room_id: str, log: Sequence[Entry]) -> "Room":
        room = cls(room_id, log[0])
        for entry in log[1:]:
            room.apply(entry)
        return room

    def held_by(self, holder: str | None) -> tuple[int, ...]:
        return tuple(n for n, seat in enumerate(self.seats) if holder and seat.holder == holder)

    def apply(self, entry: Entry) -> list[Event]:
        """Returns what happened in the match, every seat's secrets included."""
        events: list[Event] = []
        match entry["type"]:
            case "move":
                events = self._move(entry["seat"], entry["actions"])
            case "join":
                self.seats[entry["seat"]] = Seat(entry["name"], entry["holder"], again=True)
            case "bot":
                self.seats[entry["seat"]] = Seat(level=entry["level"], memory=entry["memory"])
            case "start":
                self._start(entry["seed"])
            case "resign" if len(self.seats) == 2:
                self._finish(resigned=entry["seat"])
            case "resign":
                self.seats[entry["seat"]] = Seat(level=STAND_IN)
            case "stop":
                self._finish()
            case "leave":
                self._leave(entry["seat"])
            case "stand-in" | "back":
                self.seats[entry["seat"]].stand_in = entry["type"] == "stand-in"
            case "again":
                for seat in entry["seats"]:
                    self.seats[seat].again = True
            case "key":
                self._revoke_keys(entry["seats"])
                self.keys[entry["key"]] = Key(entry["seats"], entry["at"])
            case "claim":
                for seat in self.keys.pop(entry["key"]).seats:
                    self.seats[seat].holder = entry["holder"]
            case "react":
                self.seats[entry["seat"]].reacted = entry["at"]
            case _:
                raise Refusal("newer-room", "A newer Saucer has written to this room.")
        if entry["type"] in ("resign", "leave"):
            self._revoke_keys([entry["seat"]])
        self.length += 1
        self.updated = entry["at"]
        return events

    def _start(self, seed: Seed) -> None:
        self.match = registry.start(self.game.name, seed, self.options)
        self.status, self.seed = "playing", seed
        self.number += 1
        self.played = [0] * len(self.seats)
        self.recent.clear()
        for seat in self.seats:
            seat.again = False

    def _move(self, seat: int, actions: list[str]) -> list[Event]:
        events = [event for each in actions for event in play_unfiltered(self.match, seat, each)]
        self.moves[seat].append(actions)
        self.played[seat] += len(actions)
        self.recent += events
        if self.match.over:
            self._finish()
            self._teach_bots()
        return events

    def _finish(self, resigned: int | None = None) -> None:
        self.status = "over"
        names, bots = [seat.name for seat in self.seats], [seat.level for seat in self.seats]
        self.finished.append(Saved(self.match, names, resigned, bots))
        for winner in self.finished[-1].winners:
            self.seats[winner].wins += 1

    def _teach_bots(self) -> None:
        if not any(seat.in_person for seat in self.seats):
            return
        for number, seat in enumerate(self.seats):
            if seat.level is not None:
                bot = registry.bot(self.game.name, seat.level, 0, seat.memory)
                bot.learn(self.match.view(number))
                seat.memory = bot.memory()

    def _leave(self, leaver: int) -> None:
        self.seats[leaver] = Seat()
        # The score and the bots' memories concern the player who left, so they are reset.
        for seat in self.seats if self.number else ():
            seat.wins, seat.memory = 0, None

    def _revoke_keys(self, seats: list[int]) -> None:
        self.keys = {name: key for name, key in self.keys.items() if not {*key.seats} & {*seats}}
