"""What a pupil's device may ask of a class. Any request may be sent twice."""

from saucer.classroom import activities, limits
from saucer.classroom.state import Classroom, Pupil
from saucer.classroom.teacher_requests import any_pupil, require_place_at, require_places
from saucer.engine.errors import Refusal
from saucer.engine.types import Json
from saucer.rooms.entries import Entry, entry
from saucer.rooms.fields import field, optional
from saucer.rooms.names import as_name

# Kept free at the end of the log, so that the teacher can still run the class.
_ENTRIES_FOR_THE_TEACHER = 2000


def join(classroom: Classroom, holder: str, message: Json) -> list[Entry]:
    """By a `pupil` from the list, or by `name`. If another device has that name, the pupil must
    say with `same` whether it is theirs, and then the teacher decides."""
    is_listed = message.get("pupil") is not None
    name = "" if is_listed else as_name(message.get("name"))
    known = [any_pupil(classroom, message)] if is_listed else classroom.called(name)
    same = optional(message, "same", bool)
    if any(holder in (pupil.holder, pupil.wish) for pupil in known):
        return []
    _require_space(classroom)
    require_place_at(classroom, holder)

    claimed = [pupil for pupil in known if pupil.holder is not None]
    free = [pupil for pupil in known if pupil.holder is None]
    if claimed and same:
        return [entry("wish", pupil=claimed[0].number, holder=holder)]
    if claimed and (is_listed or (same is None and not (free and classroom.door_is_open))):
        raise Refusal("name-taken", "Somebody on another device has that name.")
    if not classroom.door_is_open:
        raise Refusal("door-closed", "The teacher has closed the door of this class.")
    if free:
        return [entry("claim", pupil=free[0].number, holder=holder)]
    require_places(classroom, 1)
    return [entry("pupil", name=name), entry("claim", pupil=classroom.added, holder=holder)]


def leave(classroom: Classroom, holder: str, message: Json) -> list[Entry]:
    """Gives up a name, or the wish for it."""
    pupil = any_pupil(classroom, message)
    if holder not in (pupil.holder, pupil.wish):
        return []
    _require_space(classroom)
    return [entry("claim" if pupil.holder == holder else "wish", pupil=pupil.number, holder=None)]


def own_pupil(classroom: Classroom, holder: str, message: Json) -> Pupil:
    pupil = any_pupil(classroom, message)
    if pupil.holder != holder:
        raise Refusal("not-your-seat", "That pupil is not at this device.")
    return pupil


def own_step(classroom: Classroom, pupil: Pupil, message: Json) -> int:
    """The step that a message is about: the pupil's present one, or one that is done."""
    step = field(message, "step", int)
    steps = len(pupil.steps) + (not activities.is_done(classroom, pupil))
    if field(message, "activity", int) != classroom.activity_number or not 0 <= step < steps:
        raise Refusal("stale-question", "The class has gone on to something else.")
    return step


def answer(classroom: Classroom, pupil: Pupil, question: str, marked: Json) -> list[Entry]:
    """`marked` has the other keys of the entry. Only a pupil's first answer is stored."""
    if question in pupil.questions:
        return []
    _require_running(classroom)
    if classroom.answered >= limits.MOST_ANSWERS:
        most = limits.MOST_ANSWERS
        message = f"A class keeps {most} answers at most. The teacher can start a new one."
        raise Refusal("too-many-answers", message, most=most)
    return [entry("answer", pupil=pupil.number, question=question, **marked)]


def finish_step(classroom: Classroom, pupil: Pupil, step: int, score: float) -> list[Entry]:
    if step < len(pupil.steps):
        return []
    _require_running(classroom)
    return [entry("step", pupil=pupil.number, score=score)]


def _require_running(classroom: Classroom) -> None:
    if classroom.paused:
        raise Refusal("paused", "The teacher has paused the class.")
    _require_space(classroom)


def _require_space(classroom: Classroom) -> None:
    if classroom.length + _ENTRIES_FOR_THE_TEACHER >= limits.MOST_ENTRIES:
        raise Refusal("log-full", "This class's log is full. The teacher can start a new class.")
