"""Gives a pupil the next step of the activity, and marks what the pupil answers."""

import json
from functools import partial

from saucer.classroom import activities, pupil_requests
from saucer.classroom.live import LiveClass
from saucer.classroom.pupil_requests import own_pupil, own_step
from saucer.classroom.state import Classroom, Pupil
from saucer.engine.errors import Refusal
from saucer.engine.types import Json
from saucer.learning import skills
from saucer.learning.missions.mission import Ask, Play
from saucer.rooms.entries import Entry
from saucer.rooms.fields import bad_message, field, optional
from saucer.rooms.loading import Offload
from saucer.rooms.room import Room


class Marking:
    """Answers the requests of one device. Each method returns the extra keys of its reply."""

    def __init__(self, live: LiveClass, holder: str, offload: Offload) -> None:
        self._live = live
        self._holder = holder
        self._offload = offload

    async def pose(self, message: Json) -> Json:
        """A step: a `task`, or for a mission also something to `show`, or a `game`."""
        classroom = self._live.classroom
        pupil, step = self._at_step(classroom, message)
        if (question := activities.question(classroom, pupil, step)) is not None:
            posed = await self._offload(lambda: activities.task(question).pose())
            return {"kind": "task", "task": posed}
        part = activities.mission_of(classroom).steps[step]
        assert not isinstance(part, Ask)
        kind = "game" if isinstance(part, Play) else "show"
        return {"kind": kind, "line": part.line, "pictures": part.pictures}

    async def answer(self, message: Json) -> Json:
        """Marks every try, and stores the first. The check tells the pupil no mark."""
        classroom, choice = self._live.classroom, field(message, "choice", str)
        pupil, step = self._at_step(classroom, message)
        if (question := activities.question(classroom, pupil, step)) is None:
            raise bad_message("that step has no question")
        is_check = classroom.activity["kind"] == "check"
        helped = bool(optional(message, "helped", bool))
        marked, facts = await self._offload(partial(_mark, question, choice, helped))

        def decide(classroom: Classroom) -> list[Entry]:
            pupil, step = self._at_step(classroom, message)
            name = activities.question_name(classroom, step)
            answered = pupil_requests.answer(classroom, pupil, name, facts)
            return answered + pupil_requests.finish_step(classroom, pupil, step, facts["score"])

        await self._live.submit(decide)
        return {"marked": None if is_check else marked}

    async def advance(self, message: Json) -> Json:
        """Ends a mission's step that has no question. Its game must be over."""

        def decide(classroom: Classroom) -> list[Entry]:
            pupil, step = self._at_step(classroom, message)
            if step < len(pupil.steps):
                return []
            if activities.question(classroom, pupil, step) is not None:
                raise bad_message("that step needs an answer")
            part, score = activities.mission_of(classroom).steps[step], skills.WRONG
            if isinstance(part, Play):
                room = self._room_of(classroom, pupil)
                if room.status != "over":
                    raise Refusal("not-over", "That game is not over.")
                score = part.score(room.match, is_first_try=room.number == 1)
            return pupil_requests.finish_step(classroom, pupil, step, score)

        await self._live.submit(decide)
        return {}

    async def call(self, message: Json) -> Json:
        """A question that a game's table has asked, about one `round` of one `match`."""
        classroom, choice = self._live.classroom, field(message, "choice", str)
        room = self._room_of(classroom, own_pupil(classroom, self._holder, message))
        number, turn = field(message, "match", int), field(message, "round", int)
        if room.game.quiz is None or not 1 <= number <= room.number:
            raise Refusal("stale-question", "That table has asked no such question.")
        mark = room.game.load(room.game.quiz)
        marked = mark(room.public_options, field(message, "question", dict), choice)
        is_right = choice in marked.answers
        name = f"{room.id}/{number}/{turn}/{json.dumps(marked.asked, sort_keys=True)}"
        facts = marked._asdict() | {
            "asked": {"game": room.game.name, **marked.asked},
            "choice": choice,
            "score": skills.RIGHT if is_right else skills.WRONG,
        }

        def decide(classroom: Classroom) -> list[Entry]:
            pupil = own_pupil(classroom, self._holder, message)
            return pupil_requests.answer(classroom, pupil, name, facts)

        await self._live.submit(decide)
        return {"right": is_right}

    def _at_step(self, classroom: Classroom, message: Json) -> tuple[Pupil, int]:
        pupil = own_pupil(classroom, self._holder, message)
        return pupil, own_step(classroom, pupil, message)

    def _room_of(self, classroom: Classroom, pupil: Pupil) -> Room:
        table = classroom.table_of(pupil)
        if table is None or (room := self._live.tables.rooms.get(table.room)) is None:
            raise Refusal("stale-question", "That pupil is at no table.")
        return room


def _mark(question: activities.Question, choice: str, helped: bool) -> tuple[Json, Json]:
    """What the pupil is told, and what is stored. A puzzle's position is not stored."""
    task = activities.task(question)
    marked, posed = task.mark(choice), task.pose()
    if_right = skills.HELPED if helped else skills.RIGHT
    return marked, {
        "skill": task.skill,
        "level": task.level,
        "score": if_right if marked["right"] else skills.WRONG,
        "asked": {"game": posed["game"]}
        | ({"kind": "puzzle"} if posed["game"] else posed["shown"]),
        "choice": choice,
        "answers": task.answers,
    }
