"""A relay on loopback that behaves like a slow Wi-Fi network between a browser and a server.

Every byte is held up for half the round trip, a new connection waits one round trip for its
handshake, and all connections share one line in each direction.
"""

import asyncio
import re
import threading
from contextlib import suppress

_REQUEST = re.compile(rb"(?:GET|POST) (\S+) HTTP/1\.1\r\n")
_PACKET_BYTES = 1460


class _Line:
    def __init__(self, bits_a_second: float) -> None:
        self._seconds_a_byte = 8 / bits_a_second
        self._free_at = 0.0

    def send(self, size: int, now: float) -> float:
        """When the last of so many bytes has left."""
        self._free_at = max(self._free_at, now) + size * self._seconds_a_byte
        return self._free_at


class SlowNetwork:
    """`with SlowNetwork(port, 0.15, 1.6e6) as network`: the server is also at `network.port`."""

    def __init__(self, port: int, round_trip: float, bits_a_second: float) -> None:
        self.requests: list[str] = []
        """The path of each request, a WebSocket's too."""
        self.bytes_down = 0
        self._upstream = port
        self._round_trip = round_trip
        self._up, self._down = _Line(bits_a_second), _Line(bits_a_second)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)

    async def _connect(self, from_browser: asyncio.StreamReader, to_browser: asyncio.StreamWriter):
        with suppress(OSError, asyncio.CancelledError):
            await asyncio.sleep(self._round_trip)
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._upstream)
            await asyncio.gather(
                self._carry(from_browser, to_server, self._up),
                self._carry(from_server, to_browser, self._down),
            )

    async def _carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, line: _Line):
        def deliver(packet: bytes) -> None:
            if not sink.is_closing():
                sink.write(packet)

        arrives = 0.0
        try:
            while packet := await source.read(_PACKET_BYTES):
                if line is self._down:
                    self.bytes_down += len(packet)
                elif request := _REQUEST.match(packet):
                    self.requests.append(request[1].decode())
                arrives = line.send(len(packet), self._loop.time()) + self._round_trip / 2
                self._loop.call_at(arrives, deliver, packet)
        finally:
            self._loop.call_at(max(arrives, self._loop.time()) + 0.001, sink.close)

    async def _close(self) -> None:
        self._server.close()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    def __enter__(self) -> "SlowNetwork":
        self._thread.start()
        listening = asyncio.start_server(self._connect, "127.0.0.1", 0)
        self._server = asyncio.run_coroutine_threadsafe(listening, self._loop).result()
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    def __exit__(self, *_: object) -> None:
        asyncio.run_coroutine_threadsafe(self._close(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
