"""A player's WebSocket.

Uvicorn hands the connection over when it upgrades. This is not an ASGI endpoint, because ASGI can
neither send without waiting nor drop a client that has stopped reading.
"""

import asyncio
import logging
import socket
import time
from collections import deque
from http import HTTPStatus
from typing import Any, cast

from uvicorn.server import ServerState
from websockets.frames import CloseCode, Frame
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from saucer.engine.errors import Refusal
from saucer.engine.state import Json
from saucer.rooms.manager import RoomManager
from saucer.rooms.session import Session
from saucer.server import frames, limits, payload
from saucer.server.access import AccessControl, Client

_log = logging.getLogger("saucer")

_MOST_WAITING = 16
_KERNEL_BUFFER = 64 * 1024


class Socket(asyncio.Protocol):
    _transport: asyncio.Transport
    _caller: Client

    def __init__(
        self,
        manager: RoomManager,
        access: AccessControl,
        heartbeat: float,
        *,
        server_state: ServerState,
        **_: object,
    ) -> None:
        self._manager = manager
        self._access = access
        self._heartbeat = heartbeat
        self._connections: set[Any] = server_state.connections
        self._tasks = server_state.tasks
        self._loop = asyncio.get_running_loop()
        # A message somewhat over the limit is read, so that it can be refused in words.
        self._wire = ServerProtocol(max_size=4 * limits.MESSAGE_BYTES)
        self._reader = frames.Reader(self._wire)
        self._messages = limits.Allowance(limits.MESSAGES)
        self._frames = limits.Allowance(limits.FRAMES)
        self._begun = b""
        self._unsent: list[bytes] = []
        self._waiting: deque[Json] = deque()
        self._woken: asyncio.Future[None] | None = None
        self._silences = 0
        self._answering = False
        self._paused = False
        self._lost = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._connections.add(self)
        self._timer = self._loop.call_later(self._heartbeat, self._beat)

    def data_received(self, data: bytes) -> None:
        self._silences = 0
        for event in self._reader.read(data):
            if self._transport.is_closing():
                return
            if isinstance(event, Frame):
                self._read(event)
            elif isinstance(event, Request):
                self._open(event)
        self._flush()

    def connection_lost(self, exc: Exception | None) -> None:
        self._lost = True
        self._connections.discard(self)
        self._timer.cancel()
        self._wake()

    def shutdown(self) -> None:
        """Uvicorn calls this as the server stops."""
        self._close(CloseCode.SERVICE_RESTART)

    def send(self, message: Json) -> None:
        """It waits for the rest of a commit, and for an answer that is due, to share a write."""
        if self._wire.state is State.OPEN:
            if not (self._unsent or self._answering):
                self._loop.call_soon(self._drain)
            self._unsent.append(frames.text_frame(payload.encode(message)))

    def _open(self, request: Request) -> None:
        headers = request.headers
        peer = self._transport.get_extra_info("peername") or ("",)
        self._caller = self._access.client(peer[0], headers.get_all("X-Forwarded-For"))
        try:
            self._access.check(headers.get_all("Host"), headers.get_all("Origin"))
        except Refusal as error:
            response = self._wire.reject(HTTPStatus.FORBIDDEN, f"{error}\n")
        else:
            if request.path.partition("?")[0] == "/socket":
                response = self._wire.accept(request)
            else:
                response = self._wire.reject(HTTPStatus.NOT_FOUND, "The socket is at /socket.\n")
        self._wire.send_response(response)
        self._flush()
        if self._wire.state is State.OPEN:
            self._admit()

    def _admit(self) -> None:
        """A browser hides why a handshake failed, so a full server accepts and then says so."""
        try:
            self._caller.spend(limits.TRAFFIC, 10)
            self._access.crowd.enter(self._caller.remote_address)
        except Refusal as error:
            self._refuse(error)
            self._close(CloseCode.TRY_AGAIN_LATER)
            return
        task = self._loop.create_task(self._serve())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _serve(self) -> None:
        """Gives the room one message at a time, and lets each finish even if the socket is lost."""
        session = Session(self._manager, self.send)
        message: Json = {}
        try:
            self._bound_kernel_buffer()
            while self._waiting or not self._lost:
                if self._waiting:
                    message, self._answering = self._waiting.popleft(), True
                    await session.receive(message)
                    self._answering = False
                    self._loop.call_soon(self._drain)
                    continue
                if self._paused:
                    self._paused = False
                    self._transport.resume_reading()
                self._woken = self._loop.create_future()
                await self._woken
        except Exception:
            _log.exception("A socket was closed after a fault.")
            self._refuse(payload.fault(), message.get("ref"))
            self._close(CloseCode.INTERNAL_ERROR)
        finally:
            self._access.crowd.leave(self._caller.remote_address)
            session.close()

    def _bound_kernel_buffer(self) -> None:
        """Else the kernel would hold megabytes for each client that does not read."""
        if not self._transport.is_closing():
            raw = self._transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER)

    def _read(self, frame: Frame) -> None:
        now = time.monotonic()
        if self._caller.address is not None:
            try:
                self._frames.spend(now)
            except Refusal:
                self._close(CloseCode.POLICY_VIOLATION, "Far too many messages.")
                return
        if frame.opcode in frames.DATA:
            data = self._begun + frame.data
            self._begun = b"" if frame.fin else data
            if frame.fin:
                self._take(data, now)

    def _take(self, data: bytes, now: float) -> None:
        message: Json = {}
        try:
            message = payload.decode(data, limits.MESSAGE_BYTES)
            if self._caller.address is not None:
                self._messages.spend(now)
                self._caller.spend(limits.TRAFFIC, 1 + len(data) // 1024)
                if message.get("type") == "hint":
                    self._caller.spend(limits.HINTS)
        except Refusal as error:
            self._refuse(error, message.get("ref"))
            return
        self._waiting.append(message)
        self._wake()
        if len(self._waiting) > _MOST_WAITING and not self._paused:
            self._paused = True
            self._transport.pause_reading()

    def _wake(self) -> None:
        if self._woken is not None and not self._woken.done():
            self._woken.set_result(None)

    def _refuse(self, error: Refusal, ref: object = None) -> None:
        echo = {"ref": ref} if type(ref) is int else {}
        self.send({"type": "refused", **echo, **payload.refusal(error)})

    def _flush(self) -> None:
        for data in self._wire.data_to_send():
            self._unsent.append(data)
            self._drain()
            if not data:
                self._transport.close()

    def _drain(self) -> None:
        transport, data = self._transport, b"".join(self._unsent)
        self._unsent.clear()
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            transport.abort()
        else:
            transport.write(data)

    def _close(self, code: CloseCode, reason: str = "") -> None:
        self._wire.fail(code, reason)
        self._flush()

    def _beat(self) -> None:
        """Pings a quiet client, which also keeps proxies from timing out, and drops a dead one."""
        self._silences += not self._paused
        if self._silences > 2 or self._wire.state is not State.OPEN:
            self._transport.abort()
            return
        self._wire.send_ping(b"")
        self._flush()
        self._timer = self._loop.call_later(self._heartbeat, self._beat)
