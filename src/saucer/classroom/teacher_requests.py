"""What a teacher may ask of a class. Each request becomes entries for the log, or is refused."""

import secrets
from collections.abc import Callable, Collection

from saucer.classroom import activities, limits, seating
from saucer.classroom.state import DEFAULT_SETTINGS, Classroom, Pupil
from saucer.engine.errors import Refusal, quote, unknown
from saucer.engine.types import Json
from saucer.rooms.entries import Entry, entry
from saucer.rooms.fields import bad_message, field, optional
from saucer.rooms.names import as_name

Request = Callable[[Classroom, Json], list[Entry]]


def any_pupil(classroom: Classroom, message: Json) -> Pupil:
    if (pupil := classroom.pupils.get(field(message, "pupil", int))) is None:
        raise Refusal("no-such-pupil", "That pupil is not in the class.")
    return pupil


def require_places(classroom: Classroom, count: int) -> None:
    if len(classroom.pupils) + count > limits.MOST_PUPILS:
        most = limits.MOST_PUPILS
        raise Refusal("class-full", f"A class has {most} pupils at most.", most=most)


def require_place_at(classroom: Classroom, holder: str) -> None:
    if len(classroom.held_by(holder)) >= limits.MOST_ON_A_DEVICE:
        raise Refusal("device-full", "That device has two pupils already.")


def add(classroom: Classroom, message: Json) -> list[Entry]:
    """Adds those of the `names` that the class lacks, so that a list may be pasted twice."""
    matched: set[Pupil] = set()
    new = []
    for name in map(as_name, field(message, "names", list)):
        if known := [pupil for pupil in classroom.called(name) if pupil not in matched]:
            matched.add(known[0])
        else:
            new.append(entry("pupil", name=name))
    require_places(classroom, len(new))
    return new


def rename(classroom: Classroom, message: Json) -> list[Entry]:
    pupil, name = any_pupil(classroom, message), as_name(message.get("name"))
    return [] if name == pupil.label else [entry("rename", pupil=pupil.number, name=name)]


def remove(classroom: Classroom, message: Json) -> list[Entry]:
    number = field(message, "pupil", int)
    return [entry("remove", pupil=number)] if number in classroom.pupils else []


def release(classroom: Classroom, message: Json) -> list[Entry]:
    """Frees a name, as when a pupil has tapped the wrong one."""
    pupil = any_pupil(classroom, message)
    return [entry("claim", pupil=pupil.number, holder=None)] if pupil.holder else []


def allow(classroom: Classroom, message: Json) -> list[Entry]:
    """Answers the device that has asked for a pupil."""
    pupil = any_pupil(classroom, message)
    if pupil.wish is None:
        return []
    if not field(message, "allowed", bool):
        return [entry("wish", pupil=pupil.number, holder=None)]
    require_place_at(classroom, pupil.wish)
    return [entry("claim", pupil=pupil.number, holder=pupil.wish)]


def move(classroom: Classroom, message: Json) -> list[Entry]:
    _require_game(classroom)
    pupil, seat = any_pupil(classroom, message), field(message, "seat", int)
    table = classroom.tables.get(field(message, "table", int))
    if table is None or not 0 <= seat < len(table.pupils):
        raise Refusal("no-such-seat", "The class has no such table or seat.")
    if pupil.holder is None:
        raise Refusal("not-here", "That pupil has not joined yet.")
    return seating.move(classroom, pupil, table, seat)


def door(classroom: Classroom, message: Json) -> list[Entry]:
    wanted = field(message, "open", bool)
    return [] if wanted == classroom.door_is_open else [entry("door", open=wanted)]


def pause(classroom: Classroom, message: Json) -> list[Entry]:
    wanted = field(message, "paused", bool)
    return [] if wanted == classroom.paused else [entry("pause", paused=wanted)]


def ending(classroom: Classroom, message: Json) -> list[Entry]:
    wanted = field(message, "ending", bool)
    return [] if wanted == classroom.ending else [entry("ending", ending=wanted)]


def settings(classroom: Classroom, message: Json) -> list[Entry]:
    given = field(message, "settings", dict)
    for name in given:
        if name not in DEFAULT_SETTINGS:
            raise Refusal("bad-message", unknown("setting", name, DEFAULT_SETTINGS))
        field(given, name, type(DEFAULT_SETTINGS[name]))
    title = given.get("title", "")
    if len(title) > limits.LONGEST_TITLE or not title.isprintable():
        most = limits.LONGEST_TITLE
        raise bad_message(f"a title is {most} printable characters at most, not {quote(title)}")
    changed = {name: value for name, value in given.items() if value != classroom.settings[name]}
    return [entry("settings", settings=changed)] if changed else []


def activity(classroom: Classroom, message: Json) -> list[Entry]:
    chosen = activities.check_activity(field(message, "activity", dict))
    if _is_repeat(classroom, message):
        return []
    return [entry("activity", activity=chosen, seed=secrets.token_hex(8))]


def new_partners(classroom: Classroom, message: Json, present: Collection[int]) -> list[Entry]:
    _require_game(classroom)
    return [] if _is_repeat(classroom, message) else seating.new_partners(classroom, present)


def meet(classroom: Classroom, message: Json) -> list[Entry]:
    if _is_repeat(classroom, message):
        return []
    if len(classroom.meetings) >= limits.MOST_MEETINGS:
        most = limits.MOST_MEETINGS
        raise Refusal("log-full", f"A class meets {most} times at most. Start a new one.")
    return [entry("meet")]


def _is_repeat(classroom: Classroom, message: Json) -> bool:
    """Whether the activity has changed since this was asked, as after a second tap."""
    return optional(message, "after", int) not in (None, classroom.activity_number)


def _require_game(classroom: Classroom) -> None:
    if classroom.activity["kind"] != "game":
        raise Refusal("not-playing", "The class is not playing a game.")


REQUESTS: dict[str, Request] = {
    request.__name__: request
    for request in (
        *(add, rename, remove, release, allow, move),
        *(door, pause, ending, settings, activity, meet),
    )
}
