"""What a connection to a room and one to a class share: the hello, pings, refs and refusals."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from saucer.engine.errors import Refusal
from saucer.engine.types import Json
from saucer.rooms import messages
from saucer.rooms.fields import as_object, bad_message, field, optional
from saucer.rooms.viewers import Send

_LARGEST_REF = 2**53

Live = TypeVar("Live")


class BaseSession(ABC, Generic[Live]):
    def __init__(self, send: Send) -> None:
        self._send = send
        self._live: Live | None = None
        """The room or class. `_hello` sets it."""

    async def receive(self, decoded: object) -> None:
        """Answers one message. Wait for it before passing the next, to keep them in order."""
        ref = None
        try:
            message = as_object(decoded)
            ref = _ref(message)
            answer = await self._dispatch(field(message, "type", str), message, ref)
        except Refusal as refusal:
            answer = messages.refused(refusal)
        if answer is not None:
            self._send(answer if ref is None else {**answer, "ref": ref})

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    async def _hello(self, message: Json) -> None: ...

    @abstractmethod
    async def _answer(
        self, live: Live, kind: str, message: Json, ref: int | None
    ) -> Json | None: ...

    async def _dispatch(self, kind: str, message: Json, ref: int | None) -> Json | None:
        if kind == "ping":
            return {"type": "pong"}
        if self._live is not None:
            return await self._answer(self._live, kind, message, ref)
        if kind != "hello":
            raise bad_message("the first message must be 'hello'")
        await self._hello(message)
        return None if ref is None else {"type": "done"}


def _ref(message: Json) -> int | None:
    ref = optional(message, "ref", int)
    if ref is not None and abs(ref) > _LARGEST_REF:
        raise bad_message("its 'ref' is too large")
    return ref
