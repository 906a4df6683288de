"""The state of a class, built by applying its log. Entries are checked before they are stored."""

import time
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from saucer.classroom import limits
from saucer.engine.types import Json
from saucer.rooms.entries import Entry
from saucer.rooms.limits import LONGEST_NAME
from saucer.rooms.names import comparable

DEFAULT_SETTINGS: Json = {
    "title": "",
    "questions": True,
    "help": False,
    "sound": False,
    "readToMe": False,
}


class Answer(NamedTuple):
    meeting: int
    activity: int
    """The number of the entry that began it."""
    kind: str
    """The activity's kind."""
    at: int
    question: str
    """An id, unique among this pupil's questions."""
    skill: str
    level: int
    score: float
    asked: Json
    choice: str
    answers: list[str]


@dataclass(eq=False)
class Pupil:
    number: int
    name: str = ""
    tag: int = 1
    """Tells equal names apart."""
    holder: str | None = None
    wish: str | None = None
    """The holder that waits for the teacher to let it have this pupil."""
    left: str | None = None
    """The holder that had this pupil earlier in the activity."""
    answers: list[Answer] = field(default_factory=list)
    questions: set[str] = field(default_factory=set)
    steps: list[float] = field(default_factory=list)
    """A score for each step of the activity that is done."""
    last_step: int | None = None
    """While the activity is ending: the step that it had reached."""
    active: int = 0
    """When the pupil last did something, or was given something to do."""

    @property
    def label(self) -> str:
        tag = "" if self.tag == 1 else f" {self.tag}"
        return self.name[: LONGEST_NAME - len(tag)] + tag if tag else self.name


class Table(NamedTuple):
    number: int
    room: str
    pupils: tuple[int | None, ...]
    """By seat. None is a robot."""
    step: int | None = None
    """If it is for a mission's game: which step that is."""


class Classroom:
    def __init__(self, class_id: str, first: Entry) -> None:
        self.id = class_id
        self.code: str = first["code"]
        self.key: str = first["key"]
        self.length = 1
        self.updated: int = first["at"]
        self.deleted = False
        self.settings = DEFAULT_SETTINGS.copy()
        self.meetings: list[int] = [first["at"]]
        """When each began."""
        self.pupils: dict[int, Pupil] = {}
        self.added = 0
        self.answered = 0
        self.rooms: set[str] = set()
        """The id of every room that its tables have had."""
        self._door_opened: int | None = first["at"]

        self.activity: Json = {"kind": "wait"}
        self.activity_number = 0
        self.seed = ""
        self.tables: dict[int, Table] = {}
        self.paused = False
        self.ending = False

    @property
    def door_is_open(self) -> bool:
        opened = self._door_opened
        return opened is not None and time.time() < opened + limits.DOOR_SECONDS

    def held_by(self, holder: str | None) -> list[Pupil]:
        return [pupil for pupil in self.pupils.values() if holder and pupil.holder == holder]

    def called(self, name: str) -> list[Pupil]:
        wanted = comparable(name)
        pupils = self.pupils.values()
        return [pupil for pupil in pupils if wanted in map(comparable, (pupil.name, pupil.label))]

    def table_of(self, pupil: Pupil) -> Table | None:
        return next((table for table in self.tables.values() if pupil.number in table.pupils), None)

    def apply(self, entry: Entry) -> None:
        at = entry["at"]
        match entry["type"]:
            case "key":
                self.key = entry["key"]
            case "settings":
                self.settings |= entry["settings"]
            case "door":
                self._door_opened = at if entry["open"] else None
            case "meet":
                self._meet(at)
            case "pupil":
                pupil = Pupil(self.added)
                self._name(pupil, entry["name"])
                self.pupils[pupil.number] = pupil
                self.added += 1
            case "activity":
                self._begin(entry["activity"], entry["seed"], at)
            case "table":
                seated = tuple(
                    None if n is None else self.pupils[n].number for n in entry["pupils"]
                )
                self._set_table(Table(entry["number"], entry["room"], seated, entry["step"]))
            case "pause":
                self.paused = entry["paused"]
                for pupil in self.pupils.values():
                    pupil.active = at
            case "ending":
                self.ending = entry["ending"]
                for pupil in self.pupils.values():
                    pupil.last_step = len(pupil.steps) if self.ending else None
            case "deleted":
                self.deleted = True
            case _:
                self._apply_to(self.pupils[entry["pupil"]], entry)
        self.updated = at
        self.length += 1

    def _apply_to(self, pupil: Pupil, entry: Entry) -> None:
        match entry["type"]:
            case "rename":
                self._name(pupil, entry["name"])
            case "remove":
                self._unseat(pupil)
                del self.pupils[pupil.number]
            case "claim":
                pupil.left = pupil.holder if entry["holder"] else None
                pupil.holder, pupil.wish, pupil.active = entry["holder"], None, entry["at"]
                if pupil.holder is None:
                    self._unseat(pupil)
            case "wish":
                pupil.wish = entry["holder"]
            case "answer":
                when = len(self.meetings), self.activity_number, self.activity["kind"]
                pupil.answers.append(Answer(*when, *(entry[key] for key in Answer._fields[3:])))
                pupil.questions.add(entry["question"])
                pupil.active = entry["at"]
                self.answered += 1
            case "step":
                pupil.steps.append(entry["score"])
                pupil.active = entry["at"]
                if self.activity["kind"] == "mission":
                    self._unseat(pupil)

    def _name(self, pupil: Pupil, name: str) -> None:
        taken = {comparable(other.label) for other in self.pupils.values() if other is not pupil}
        pupil.name = name
        for pupil.tag in count(1):
            if comparable(pupil.label) not in taken:
                return

    def _meet(self, at: int) -> None:
        self.meetings.append(at)
        self._door_opened = at
        self._begin({"kind": "wait"}, "", at)
        for pupil in self.pupils.values():
            pupil.holder = pupil.wish = None

    def _begin(self, activity: Json, seed: str, at: int) -> None:
        if not isinstance(activity["kind"], str):
            raise TypeError("An activity needs a kind.")
        self.activity, self.activity_number, self.seed = activity, self.length, seed
        self.tables = {}
        self.paused = self.ending = False
        for pupil in self.pupils.values():
            pupil.steps, pupil.last_step, pupil.left, pupil.active = [], None, None, at

    def _set_table(self, table: Table) -> None:
        self.rooms.add(table.room)
        self.tables[table.number] = table
        if all(pupil is None for pupil in table.pupils):
            del self.tables[table.number]

    def _unseat(self, pupil: Pupil) -> None:
        if table := self.table_of(pupil):
            others = tuple(None if number == pupil.number else number for number in table.pupils)
            self._set_table(table._replace(pupils=others))
