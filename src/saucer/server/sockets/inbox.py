"""The queue of a socket's incoming messages, and the task that feeds them to its session."""

import asyncio
import logging
from collections import deque
from typing import Any

from websockets.frames import CloseCode

from saucer.engine.types import Json
from saucer.rooms.base_session import BaseSession
from saucer.server import payload
from saucer.server.sockets.outbox import Outbox

_log = logging.getLogger("saucer")

_MAX_QUEUED = 16


class Inbox:
    """When too many messages are queued, it pauses reading from the socket until it is empty."""

    __slots__ = ("_closed", "_loop", "_messages", "_transport", "_waiter", "paused")

    def __init__(self, transport: asyncio.Transport) -> None:
        self.paused = False
        self._transport = transport
        self._loop = asyncio.get_running_loop()
        self._messages: deque[Json] = deque()
        self._waiter: asyncio.Future[None] | None = None
        self._closed = False

    def put(self, message: Json) -> None:
        self._messages.append(message)
        self._wake_reader()
        if len(self._messages) > _MAX_QUEUED and not self.paused:
            self.paused = True
            self._transport.pause_reading()

    async def get(self) -> Json | None:
        """The next message, or None once the inbox is closed and empty."""
        while not self._messages:
            if self._closed:
                return None
            if self.paused:
                self.paused = False
                self._transport.resume_reading()
            self._waiter = self._loop.create_future()
            await self._waiter
        return self._messages.popleft()

    def close(self) -> None:
        self._closed = True
        self._wake_reader()

    def _wake_reader(self) -> None:
        if self._waiter is not None and not self._waiter.done():
            self._waiter.set_result(None)


async def run_session(session: BaseSession[Any], inbox: Inbox, outbox: Outbox) -> None:
    """Handles one message at a time, and finishes every queued one even if the socket is lost."""
    message: Json | None = None
    try:
        outbox.limit_kernel_buffer()
        while (message := await inbox.get()) is not None:
            outbox.hold()
            await session.receive(message)
            outbox.release()
    except Exception:
        _log.exception("A socket was closed after a fault.")
        outbox.refuse(payload.server_fault(), message.get("ref") if message else None)
        outbox.close(CloseCode.INTERNAL_ERROR)
    finally:
        session.close()
