"""The HTTP limits that Uvicorn lacks: open connections, time for a request, and header size."""

import asyncio
from http import HTTPStatus
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from saucer.engine.errors import Refusal
from saucer.server import limits, payload
from saucer.server.access import AccessControl

# Headers that begin within a piece, after another request, are counted from the next piece on.
_PIECE_BYTES = 4096


class HttpConnection(HttpToolsProtocol):
    """Overrides methods that are internal to Uvicorn, so pyproject.toml pins its version."""

    def __init__(self, access: AccessControl, **uvicorn_arguments: Any) -> None:
        super().__init__(**uvicorn_arguments)
        self._access = access
        self._address: str | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._header_bytes: int | None = 0  # None while a body is being read.

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        peer = self.client[0] if self.client else ""
        if not self._access.is_proxy(peer):
            self._address = self._access.client(peer).remote_address
        try:
            self._access.connections.add(self._address)
        except Refusal as error:
            self._reject(HTTPStatus.SERVICE_UNAVAILABLE, error)
        else:
            self._start_timer()

    def data_received(self, data: bytes) -> None:
        """Feeds the parser in pieces, so that it never gets to the end of oversized headers."""
        start = 0
        # The timer is gone once the connection has become a WebSocket.
        while start < len(data) and self._timer is not None and not self.transport.is_closing():
            allowed = limits.HEADER_BYTES - (self._header_bytes or 0)
            piece = data[start : start + min(allowed, _PIECE_BYTES)]
            start += len(piece)
            if self._header_bytes is not None:
                self._header_bytes += len(piece)
            super().data_received(piece)
            if (self._header_bytes or 0) >= limits.HEADER_BYTES:
                error = payload.too_big(limits.HEADER_BYTES)
                self._reject(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, error)

    def on_headers_complete(self) -> None:
        self._header_bytes = None
        super().on_headers_complete()

    def on_chunk_header(self) -> None:
        """The last chunk of a body may be followed by more headers."""
        self._header_bytes = 0

    def on_body(self, body: bytes) -> None:
        self._header_bytes = None
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._header_bytes = 0
        super().on_message_complete()

    def on_response_complete(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._start_timer()
        super().on_response_complete()

    def handle_websocket_upgrade(self) -> None:
        self._release()
        super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        self._release()
        super().connection_lost(exc)

    @property
    def local_address(self) -> str:
        return self.server[0] if self.server else ""

    def dismiss(self, reason: str) -> None:
        """A request that is being answered is finished first."""
        self.shutdown()

    def _start_timer(self) -> None:
        self._timer = self.loop.call_later(limits.REQUEST_SECONDS, self.transport.abort)

    def _release(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
            self._access.connections.remove(self._address)

    def _reject(self, status: HTTPStatus, error: Refusal) -> None:
        if self.transport.is_closing():
            return
        body = payload.encode(payload.refusal(error))
        head = (
            f"HTTP/1.1 {status.value} {status.phrase}\r\ncontent-type: application/json\r\n"
            f"content-length: {len(body)}\r\nconnection: close\r\n\r\n"
        )
        self.transport.write(head.encode() + body)
        self.transport.close()
