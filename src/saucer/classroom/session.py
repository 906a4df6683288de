"""One connection to one class, a teacher's or a device's. These messages are not public."""

from saucer.classroom import limits, log, pupil_requests, report, roster, teacher_requests
from saucer.classroom.live import LiveClass, Viewer, not_teacher
from saucer.classroom.manager import ClassManager
from saucer.classroom.marking import Marking
from saucer.classroom.state import Classroom
from saucer.engine.errors import Refusal
from saucer.engine.types import Json
from saucer.rooms import tokens
from saucer.rooms.base_session import BaseSession
from saucer.rooms.entries import Entry
from saucer.rooms.fields import bad_type, field
from saucer.rooms.viewers import Send

_TEACHERS_OWN = ("new-partners", "read-list", "report", "answers", "delete")


class ClassSession(BaseSession[LiveClass]):
    def __init__(self, manager: ClassManager, send: Send) -> None:
        super().__init__(send)
        self._manager = manager
        self._viewer = Viewer(send, None, None)

    def close(self) -> None:
        if self._live is not None:
            self._manager.leave(self._live, self._viewer)
            self._live = None

    async def _answer(self, live: LiveClass, kind: str, message: Json, ref: int | None) -> Json:
        if (holder := self._viewer.holder) is None:
            answer = await self._for_teacher(live, kind, message)
        else:
            answer = await self._for_device(live, holder, kind, message)
        live.tell_one(self._viewer)
        return {"type": "done", **answer}

    async def _hello(self, message: Json) -> None:
        """It has the teacher's `key`, or a device's `token`."""
        viewer, is_teacher = self._viewer, message.get("key") is not None
        secret = tokens.digest(message.get("key" if is_teacher else "token"))
        viewer.key, viewer.holder = (secret, None) if is_teacher else (None, secret)
        self._live = await self._manager.enter(field(message, "class", str), viewer)

    async def _for_teacher(self, live: LiveClass, kind: str, message: Json) -> Json:
        # The host may have replaced the key from another process, which SQLite does not announce.
        await live.catch_up()
        if self._viewer.key != live.classroom.key:
            raise not_teacher()
        if kind == "delete":
            await self._manager.delete(live)
            return {}
        if live.classroom.deleted:
            raise log.no_such_class()
        match kind:
            case "read-list":
                readings = roster.read(_pasted_list(message))
                return {"readings": [reading._asdict() for reading in readings]}
            case "report":
                return {"report": report.report(live.classroom)}
            case "answers":
                pupil = teacher_requests.any_pupil(live.classroom, message)
                return {"answers": report.answers_of(pupil, field(message, "meeting", int))}

        def decide(classroom: Classroom) -> list[Entry]:
            if kind == "new-partners":
                return teacher_requests.new_partners(classroom, message, live.presence.seats)
            if kind not in teacher_requests.REQUESTS:
                raise bad_type(kind)
            return teacher_requests.REQUESTS[kind](classroom, message)

        await live.submit(decide)
        return {}

    async def _for_device(self, live: LiveClass, holder: str, kind: str, message: Json) -> Json:
        marking = Marking(live, holder, self._manager.offload)
        match kind:
            case "join":
                await live.submit(lambda classroom: pupil_requests.join(classroom, holder, message))
            case "leave":
                await live.submit(
                    lambda classroom: pupil_requests.leave(classroom, holder, message)
                )
            case "pose":
                return await marking.pose(message)
            case "answer":
                return await marking.answer(message)
            case "advance":
                return await marking.advance(message)
            case "call":
                return await marking.call(message)
            case _ if kind in teacher_requests.REQUESTS or kind in _TEACHERS_OWN:
                raise not_teacher()
            case _:
                raise bad_type(kind)
        return {}


def _pasted_list(message: Json) -> str:
    if len(text := field(message, "text", str)) > (most := limits.LONGEST_LIST):
        raise Refusal("too-big", f"A list is {most} characters at most.", most=most)
    return text
