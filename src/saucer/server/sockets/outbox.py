"""Everything that is written to a socket, batched into few system calls."""

import asyncio
import socket

from websockets.frames import CloseCode
from websockets.protocol import SEND_EOF, State
from websockets.server import ServerProtocol

from saucer.engine.errors import Refusal
from saucer.engine.types import Json
from saucer.server import limits, payload

_KERNEL_BUFFER_BYTES = 64 * 1024


class Outbox:
    """It never waits for the client. One that leaves too much unread is dropped."""

    __slots__ = ("_buffer", "_held", "_loop", "_protocol", "_transport")

    def __init__(self, transport: asyncio.Transport, protocol: ServerProtocol) -> None:
        self._transport = transport
        self._protocol = protocol
        self._loop = asyncio.get_running_loop()
        self._buffer: list[bytes] = []
        self._held = False

    @property
    def is_open(self) -> bool:
        return self._protocol.state is State.OPEN

    def send(self, message: Json) -> None:
        """Messages that are sent in the same turn of the event loop share one write."""
        if self._protocol.state is State.OPEN:
            if not (self._buffer or self._held):
                self._loop.call_soon(self._write)
            self._protocol.send_text(payload.encode(message))
            self._buffer += self._protocol.data_to_send()

    def refuse(self, error: Refusal, ref: object = None) -> None:
        echo = {"ref": ref} if type(ref) is int else {}
        self.send({"type": "refused", **echo, **payload.refusal(error)})

    def hold(self) -> None:
        """Keeps messages back until `release`, so that they share a write with the next answer."""
        self._held = True

    def release(self) -> None:
        self._held = False
        self._loop.call_soon(self._write)

    def ping(self) -> None:
        self._protocol.send_ping(b"")
        self.write_protocol_data()

    def close(self, code: CloseCode, reason: str = "") -> None:
        self._protocol.fail(code, reason)
        self.write_protocol_data()

    def abort(self) -> None:
        """Drops the connection without a close frame."""
        self._transport.abort()

    def write_protocol_data(self) -> None:
        """Writes any pending handshake, ping, pong or close frame now, after earlier messages."""
        for data in self._protocol.data_to_send():
            self._buffer.append(data)
            self._write()
            if data == SEND_EOF:
                self._transport.close()

    def limit_kernel_buffer(self) -> None:
        """Otherwise the kernel would hold megabytes for each client that does not read."""
        if not self._transport.is_closing():
            raw = self._transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER_BYTES)

    def _write(self) -> None:
        transport, data = self._transport, b"".join(self._buffer)
        self._buffer.clear()
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            transport.abort()
        else:
            transport.write(data)
