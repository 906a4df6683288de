"""What a class tells its teacher, and what it tells a device. Only the teacher gets marks."""

import time
from collections.abc import Mapping
from itertools import takewhile

from saucer.classroom import activities, limits, report
from saucer.classroom.state import Classroom, Pupil, Table
from saucer.engine.types import Json
from saucer.learning import skills
from saucer.rooms.room import Room
from saucer.rooms.store import Presence

_DAY = 24 * 3600

Rooms = Mapping[str, Room]
"""The rooms of the class's tables, by id. One that is still being made is missing."""


def summary(classroom: Classroom) -> Json:
    return {
        "class": classroom.id,
        "code": classroom.code,
        "title": classroom.settings["title"],
        "pupils": len(classroom.pupils),
        "meetings": len(classroom.meetings),
        "updated": classroom.updated,
        "expires": classroom.updated + limits.IDLE_DAYS * _DAY,
    }


def for_teacher(classroom: Classroom, presence: Presence, rooms: Rooms) -> Json:
    devices = [*dict.fromkeys(pupil.holder for pupil in classroom.pupils.values())]
    return _for_all(classroom) | {
        "now": int(time.time()),
        "meetings": classroom.meetings,
        "visitors": presence.spectators,
        "idle_days": limits.IDLE_DAYS,
        "pupils": [
            _progress(classroom, pupil, rooms)
            | _marks(classroom, pupil)
            | {
                "device": devices.index(pupil.holder) if pupil.holder else None,
                "connected": pupil.number in presence.seats,
                "wish": pupil.wish is not None,
                "active": pupil.active,
            }
            for pupil in classroom.pupils.values()
        ],
        "tables": [
            _table(table, rooms[table.room])
            for table in sorted(classroom.tables.values())
            if table.room in rooms
        ],
    }


def for_device(classroom: Classroom, holder: str, rooms: Rooms) -> Json:
    pupils = classroom.pupils.values()
    is_open = classroom.door_is_open
    own = classroom.held_by(holder)
    may_add = is_open and len(own) < limits.MOST_ON_A_DEVICE
    return _for_all(classroom) | {
        "pupils": [_progress(classroom, pupil, rooms) for pupil in own],
        "gone": [_sent_to(classroom, pupil) for pupil in pupils if pupil.left == holder],
        "wishes": [_named(pupil) for pupil in pupils if pupil.wish == holder],
        "free": [_named(pupil) for pupil in pupils if may_add and pupil.holder is None],
    }


def _for_all(classroom: Classroom) -> Json:
    return {
        "type": "class",
        "class": classroom.id,
        "code": classroom.code,
        "door": classroom.door_is_open,
        "settings": classroom.settings.copy(),
        "activity": {**classroom.activity, "number": classroom.activity_number},
        "paused": classroom.paused,
        "ending": classroom.ending,
    }


def _named(pupil: Pupil) -> Json:
    return {"pupil": pupil.number, "name": pupil.label}


def _sent_to(classroom: Classroom, pupil: Pupil) -> Json:
    table = classroom.table_of(pupil)
    return _named(pupil) | {"table": table.number if table and table.step is None else None}


def _progress(classroom: Classroom, pupil: Pupil, rooms: Rooms) -> Json:
    table = classroom.table_of(pupil)
    seat = table.pupils.index(pupil.number) if table else None
    room = rooms.get(table.room) if table else None
    # A device is sent to a room only once the seat there is its own.
    is_seated = room is not None and seat is not None and room.seats[seat].holder == pupil.holder
    is_through = classroom.activity["kind"] == "mission" and activities.is_done(classroom, pupil)
    return _named(pupil) | {
        "table": table.number if table else None,
        "room": table.room if table and is_seated else None,
        "seat": seat,
        "step": len(pupil.steps),
        "steps": activities.length(classroom, pupil),
        "stars": activities.mission_of(classroom).stars(pupil.steps) if is_through else None,
    }


def _marks(classroom: Classroom, pupil: Pupil) -> Json:
    """Of the present activity."""
    number = classroom.activity_number
    newest_first = [*takewhile(lambda a: a.activity == number, reversed(pupil.answers))]
    wrong = [answer for answer in newest_first if answer.score == skills.WRONG]
    return {
        "answers": len(newest_first),
        "right": sum(answer.score == skills.RIGHT for answer in newest_first),
        "wrong_in_a_row": len([*takewhile(lambda a: a.score == skills.WRONG, newest_first)]),
        "last_wrong": report.describe(wrong[0]) if wrong else None,
    }


def _table(table: Table, room: Room) -> Json:
    is_playing = room.status == "playing"
    return {
        "table": table.number,
        "room": room.id,
        "pupils": [*table.pupils],
        "status": room.status,
        "match": room.number,
        "round": room.round,
        "to_act": [*room.match.to_act] if is_playing else [],
        "winners": [*room.results[-1].winners] if room.status == "over" else [],
        "updated": room.updated,
    }
