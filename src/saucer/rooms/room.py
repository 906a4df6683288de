"""The state of a room, built by applying its log. Entries are checked before they are stored."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from saucer import registry
from saucer.engine.chance import Seed
from saucer.engine.errors import Refusal
from saucer.engine.match import Match, play_unfiltered
from saucer.engine.table_bot import remarks, table_bot
from saucer.engine.types import Event, Json, seen_by
from saucer.rooms import limits
from saucer.rooms.entries import VERSION, Entry
from saucer.rooms.move_history import MoveHistory
from saucer.rooms.results import Result
from saucer.rooms.saved import Saved
from saucer.rooms.seat import STAND_IN, Seat

_RECENT_EVENTS = 24
_CHANGE_THE_SEATING = ("join", "bot", "start", "resign", "leave", "remove", "reset")


class Key(NamedTuple):
    """A one-time secret that moves these seats to another device."""

    seats: list[int]
    made: int


class Arrangement(NamedTuple):
    """How a class has set one of its tables."""

    as_of: int = 0
    people: Sequence[Json | None] = ()
    paused: bool = False
    ending: bool = False
    """Whether play ends with this round, or with this match if the game has no rounds."""


class Room:
    def __init__(self, room_id: str, first: Entry) -> None:
        if first["version"] > VERSION:
            raise Refusal("newer-room", "A newer Saucer opened this room, and only that can go on.")
        self.id = room_id
        self.code: str = first["code"]
        self.game = registry.require_installed(first["game"], "room")
        self.options: Json = first["options"]
        self.lesson: str | None = first["lesson"]
        self.mission: str | None = first.get("mission")
        self.seats = [Seat() for _ in range(first["players"])]
        self.keys: dict[str, Key] = {}
        self.length = 1
        self.updated: int = first["at"]
        self.opener: str | None = first.get("opener")
        self.table: int | None = first.get("table")
        """Its number, if it is a class's. Then the class alone seats its players."""
        self.arrangement = Arrangement(paused=self.table is not None)
        self._last_round: int | None = None
        self._bot_level = STAND_IN
        self.seating = 0
        """The number of the last entry that changed who plays, or began a match."""
        self.removed: dict[str, str] = {}
        """For each token that lost its seats to another player: the type of that entry."""

        self.moves = [MoveHistory() for _ in self.seats]
        self.results: list[Result] = []
        self.status: Literal["lobby", "playing", "over"] = "lobby"

        # The current match. Before the first one starts, a placeholder that has the options.
        self.match: Match = registry.start(self.game.name, 0, self.options)
        self.public_options: Json = self.match.view(None)["options"]
        self.number = 0
        self._started = 0
        self.seed: Seed = 0
        self.played = [0] * len(self.seats)
        self.recent: deque[Event] = deque(maxlen=_RECENT_EVENTS)
        self.since_last_move: dict[int, list[Event]] = {}
        """What each seat may know from its own last move on, if the game `needs_hand_over`."""
        self.bot_notes: dict[int, Any] = {}
        """By seat: what a `TableBot` has noticed in this match."""

    @classmethod
    def from_log(cls, room_id: str, log: Sequence[Entry]) -> "Room":
        room = cls(room_id, log[0])
        for entry in log[1:]:
            room.apply(entry)
        return room

    def held_by(self, holder: str | None) -> tuple[int, ...]:
        return tuple(n for n, seat in enumerate(self.seats) if holder and seat.holder == holder)

    def is_host(self, holder: str | None) -> bool:
        """The opener is. While no opener has a seat, so is the person seated longest."""
        if holder is None or self.table is not None:
            return False
        if holder == self.opener:
            return True
        longest = self._seated_longest()
        return not self.held_by(self.opener) and longest is not None and longest.holder == holder

    def next_move(self, seat: int) -> int:
        """The number of this seat's next move."""
        return len(self.moves[seat])

    @property
    def worn_out(self) -> bool:
        """Whether the log is too long for another match to start."""
        return self.length >= limits.MOST_ENTRIES_TO_START

    @property
    def round(self) -> int | None:
        """None if the game does not count rounds."""
        number = self.match.view(None).get("round")
        return number if type(number) is int else None

    @property
    def is_past_last_round(self) -> bool:
        return self._last_round is not None and self.round != self._last_round

    def apply(self, entry: Entry) -> list[Event]:
        """Returns what happened in the match, every seat's secrets included."""
        events: list[Event] = []
        self.updated = entry["at"]
        match entry["type"]:
            case "move":
                events = self._move(entry["seat"], entry["actions"])
            case "join":
                person = Seat(entry["name"], entry["holder"], again=True, face=entry.get("face"))
                self._sit(entry["seat"], person)
                self.removed.pop(entry["holder"], None)
            case "bot":
                self._sit(entry["seat"], Seat(level=entry["level"], memory=entry["memory"]))
                self._bot_level = entry["level"]
            case "arrange":
                self._arrange(Arrangement(*(entry[key] for key in Arrangement._fields)))
            case "memory":
                self.seats[entry["seat"]].memory = entry["memory"]
            case "start":
                self._start(entry["seed"])
            case "resign" if len(self.seats) == 2:
                self._finish(resigned=entry["seat"])
                self._revoke_keys([entry["seat"]])
            case "resign":
                self._sit(entry["seat"], Seat(level=STAND_IN))
            case "forfeit":
                self.seats[entry["seat"]].gave_up = True
            case "stop":
                self._finish()
            case "leave":
                self._leave(entry["seat"])
            case "remove":
                self._remove(entry["seat"], entry["bot"])
            case "reset":
                self._reset(entry["seats"])
            case "stand-in" | "back":
                self.seats[entry["seat"]].stand_in = entry["type"] == "stand-in"
            case "again":
                for seat in entry["seats"]:
                    self.seats[seat].again = True
            case "key":
                self._revoke_keys(entry["seats"])
                self.keys[entry["key"]] = Key(entry["seats"], entry["at"])
            case "claim":
                self._claim(self.keys.pop(entry["key"]).seats, entry["holder"])
            case "react":
                self.seats[entry["seat"]].reacted = entry["at"]
            case _:
                raise Refusal("newer-room", "A newer Saucer has written to this room.")
        if entry["type"] in _CHANGE_THE_SEATING:
            self.seating = self.length
        self.length += 1
        return events

    def _start(self, seed: Seed) -> None:
        self.match = registry.start(self.game.name, seed, self.options)
        self.status, self.seed = "playing", seed
        self.number += 1
        self._started = self.length
        self.played = [0] * len(self.seats)
        self.recent.clear()
        self.bot_notes.clear()
        if self.game.needs_hand_over:
            self.since_last_move = {seat: [] for seat in range(len(self.seats))}
        for seat, moves in zip(self.seats, self.moves, strict=True):
            seat.again = False
            moves.start_match()
        if self.match.over:  # A deal can leave nobody anything to play.
            self._finish()

    def _play(self, seat: int, action: str) -> list[Event]:
        """Returns the action's events, after anything that a bot says about it."""
        match, bot = self.match, table_bot(self.game.levels, self.seats[seat].level)
        if bot is not None and len(match.legal(seat)) > 1:
            self.bot_notes[seat] = bot.notice(self.bot_notes.get(seat), match.view(seat))
        return remarks(bot, match, seat, action) + play_unfiltered(match, seat, action)

    def _move(self, seat: int, actions: list[str]) -> list[Event]:
        events = [event for each in actions for event in self._play(seat, each)]
        self.moves[seat].add(actions)
        self.played[seat] += len(actions)
        self.recent += events
        for reader, known in self.since_last_move.items():
            if reader == seat:
                known.clear()
            known += seen_by(reader, events)
        if self.match.over:
            self._finish()
            self._teach_bots()
        return events

    def _finish(self, resigned: int | None = None, called_off: bool = False) -> None:
        self.status = "over"
        outcome = Saved(self.match, [], resigned, [])
        for winner in outcome.winners if outcome.over else ():
            self.seats[winner].wins += not self.seats[winner].gave_up
        result = Result(
            players=tuple(replace(seat, memory=None) for seat in self.seats),
            winners=outcome.winners,
            resigned=resigned,
            stopped=not (outcome.over or called_off),
            called_off=called_off,
            entries=range(self._started, self.length + 1),
            ended=self.updated,
        )
        self.results.append(result)
        for seat in self.seats:
            seat.gave_up = False

    def _teach_bots(self) -> None:
        for number, seat in enumerate(self.seats if self.results[-1].teaches_bots else ()):
            if seat.level is not None:
                bot = registry.bot(self.game.name, seat.level, 0, seat.memory)
                bot.learn(self.match.view(number))
                seat.memory = bot.memory()

    def _sit(self, number: int, seat: Seat) -> None:
        seat.since = self.length
        self.seats[number] = seat
        self._revoke_keys([number])

    def _arrange(self, new: Arrangement) -> None:
        """The match goes on, whoever has the seats now."""
        if new.ending != self.arrangement.ending:
            self._last_round = self.round if new.ending else None
        self.arrangement = new
        for seat, person in zip(self.seats, new.people or [None] * len(self.seats), strict=True):
            if person is None:
                seat.name, seat.holder, seat.level = None, None, self._bot_level
                seat.stand_in = False
            else:
                seat.name, seat.holder, seat.level = person["name"], person["holder"], None

    def _leave(self, leaver: int) -> None:
        self._sit(leaver, Seat())
        # The score and the bots' memories concern the player who left, so they are reset.
        if self.number:
            self._clear_score()

    def _remove(self, number: int, for_bot: bool) -> None:
        if self.status == "playing" and not for_bot:
            self._back_to_lobby()
        if holder := self.seats[number].holder:
            self.removed[holder] = "remove"
        self._sit(number, Seat(level=STAND_IN if for_bot else None))
        # A score is kept while there are still two players for it to compare.
        if self.number and sum(seat.kind != "open" for seat in self.seats) < 2:
            self._clear_score()

    def _reset(self, freed: list[int]) -> None:
        self._back_to_lobby()
        for number in freed:
            if holder := self.seats[number].holder:
                self.removed[holder] = "reset"
            self._sit(number, Seat())
        self._clear_score()

    def _back_to_lobby(self) -> None:
        if self.status == "playing":
            self._finish(called_off=True)
        self.status = "lobby"
        for seat in self.seats:
            seat.again = seat.kind == "person"

    def _clear_score(self) -> None:
        for seat in self.seats:
            seat.wins, seat.memory = 0, None

    def _claim(self, numbers: list[int], holder: str) -> None:
        # Of the seats on the opener's device, the first to be taken carries the role of host.
        openers_seat = self._seated_longest(self.opener) if self.opener else None
        for number in numbers:
            if self.seats[number] is openers_seat:
                self.opener = holder
            self.seats[number].holder = holder
        self.removed.pop(holder, None)

    def _seated_longest(self, holder: str | None = None) -> Seat | None:
        """Among all people, or among those of one token."""
        people = [seat for seat in self.seats if seat.holder and holder in (None, seat.holder)]
        return min(people, key=lambda seat: seat.since, default=None)

    def _revoke_keys(self, seats: list[int]) -> None:
        self.keys = {name: key for name, key in self.keys.items() if not {*key.seats} & {*seats}}
