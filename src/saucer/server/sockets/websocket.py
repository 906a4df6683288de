"""The handshake, and turning frames into messages. The `websockets` library parses the bytes."""

import asyncio
import time
from http import HTTPStatus
from typing import Any, cast

from uvicorn.server import ServerState
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import State
from websockets.server import ServerProtocol

from saucer.classroom.manager import ClassManager
from saucer.classroom.session import ClassSession
from saucer.engine.errors import Refusal
from saucer.engine.types import Json
from saucer.rooms.base_session import BaseSession
from saucer.rooms.manager import RoomManager
from saucer.rooms.session import Session
from saucer.server import limits, payload
from saucer.server.access import AccessControl, Client
from saucer.server.sockets.heartbeat import Heartbeat
from saucer.server.sockets.inbox import Inbox, run_session
from saucer.server.sockets.outbox import Outbox
from saucer.server.sockets.rate_limits import SocketLimits

_DATA_OPCODES = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)


class WebSocket(asyncio.Protocol):
    def __init__(
        self,
        manager: RoomManager,
        classes: ClassManager,
        access: AccessControl,
        heartbeat_seconds: float,
        *,
        server_state: ServerState,
        **_: object,
    ) -> None:
        self._manager = manager
        self._classes = classes
        self._access = access
        self._heartbeat_seconds = heartbeat_seconds
        # When it stops, Uvicorn shuts these connections down and waits for these tasks.
        self._connections: set[Any] = server_state.connections
        self._tasks = server_state.tasks
        # A message somewhat over the limit is still read, so that its refusal can say why.
        self._protocol = ServerProtocol(max_size=4 * limits.MESSAGE_BYTES)
        self._fragments = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._connections.add(self)
        self._inbox = Inbox(self._transport)
        self._outbox = Outbox(self._transport, self._protocol)
        self._heartbeat = Heartbeat(self._heartbeat_seconds, self._inbox, self._outbox)

    def data_received(self, data: bytes) -> None:
        self._heartbeat.reset()
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if self._transport.is_closing():
                return
            if isinstance(event, Frame):
                self._on_frame(event)
            elif isinstance(event, Request):
                self._on_handshake(event)
        self._outbox.write_protocol_data()

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.discard(self)
        self._heartbeat.stop()
        self._inbox.close()

    def shutdown(self) -> None:
        """Uvicorn calls this when the server stops."""
        self._outbox.close(CloseCode.SERVICE_RESTART)

    @property
    def local_address(self) -> str:
        return str((self._transport.get_extra_info("sockname") or ("",))[0])

    def dismiss(self, reason: str) -> None:
        """The page shows the reason, and waits for the server calmly."""
        self._outbox.close(CloseCode.GOING_AWAY, reason)

    def _on_handshake(self, request: Request) -> None:
        peer = self._transport.get_extra_info("peername") or ("",)
        client = self._access.client(peer[0], request.headers.get_all("X-Forwarded-For"))
        self._limits = SocketLimits(client)
        self._protocol.send_response(self._handshake_response(request))
        self._outbox.write_protocol_data()
        if self._protocol.state is State.OPEN:
            self._start_session(client, for_class=request.path.partition("?")[2] == "class")

    def _handshake_response(self, request: Request) -> Response:
        try:
            self._access.check(request.headers.get_all("Host"), request.headers.get_all("Origin"))
        except Refusal as error:
            return self._protocol.reject(HTTPStatus.FORBIDDEN, f"{error}\n")
        if request.path.partition("?")[0] != "/socket":
            return self._protocol.reject(HTTPStatus.NOT_FOUND, "The socket is at /socket.\n")
        return self._protocol.accept(request)

    def _start_session(self, client: Client, for_class: bool) -> None:
        """A browser hides why a handshake failed, so a full server accepts it and then refuses."""
        try:
            self._limits.count_handshake()
            if for_class:
                client.require_classes()
            self._access.connections.add(client.remote_address)
        except Refusal as error:
            self._outbox.refuse(error)
            self._outbox.close(CloseCode.TRY_AGAIN_LATER)
            return
        send = self._outbox.send
        session = ClassSession(self._classes, send) if for_class else Session(self._manager, send)
        task = asyncio.create_task(self._serve(client, session))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _serve(self, client: Client, session: BaseSession[Any]) -> None:
        try:
            await run_session(session, self._inbox, self._outbox)
        finally:
            self._access.connections.remove(client.remote_address)

    def _on_frame(self, frame: Frame) -> None:
        now = time.monotonic()
        try:
            self._limits.count_frame(now)
        except Refusal:
            self._outbox.close(CloseCode.POLICY_VIOLATION, "Far too many messages.")
            return
        if frame.opcode in _DATA_OPCODES:
            data = self._fragments + frame.data
            self._fragments = b"" if frame.fin else data
            if frame.fin:
                self._on_message(data, now)

    def _on_message(self, data: bytes, now: float) -> None:
        message: Json = {}
        try:
            message = payload.decode(data, limits.MESSAGE_BYTES)
            self._limits.count_message(message, len(data), now)
        except Refusal as error:
            self._outbox.refuse(error, message.get("ref"))
        else:
            self._inbox.put(message)
