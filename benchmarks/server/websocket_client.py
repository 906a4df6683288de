"""A minimal WebSocket client, so that the server and not the benchmark is the bottleneck."""

import asyncio
import struct
from typing import cast

_HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A


class WebSocketClient(asyncio.Protocol):
    path: str

    def __init__(self) -> None:
        self._buffer = b""
        self._open = False

    def on_open(self) -> None: ...

    def on_message(self, text: bytes) -> None: ...

    async def connect(self, port: int) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", port)

    def send(self, data: bytes, kind: int = _TEXT) -> None:
        """A client must mask what it sends. With a mask of zeros, that changes nothing."""
        if len(data) < 126:
            self.transport.write(struct.pack("!BB4x", kind, 0x80 | len(data)) + data)
        else:
            self.transport.write(struct.pack("!BBH4x", kind, 0x80 | 126, len(data)) + data)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.write(_HANDSHAKE.format(path=self.path).encode())

    def data_received(self, data: bytes) -> None:
        data = self._buffer + data
        if not self._open and b"\r\n\r\n" in data:
            data, self._open = data.partition(b"\r\n\r\n")[2], True
            self.on_open()
        while self._open and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            if data[0] == _TEXT:
                self.on_message(data[start:end])
            elif data[0] == _PING:
                self.send(data[start:end], _PONG)
            data = data[end:]
        self._buffer = data
