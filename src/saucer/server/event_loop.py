"""Chooses the server's event loop, and works around two limits of those on Windows."""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from uvicorn.loops.auto import auto_loop_factory

from saucer.server.settings import is_url

T = TypeVar("T")

# On Windows, select() takes 512 sockets at most. The database and the loop itself need a few.
_SELECT_CONNECTIONS = 480
_RETRY_SECONDS = 0.01


def factory(db: str) -> Callable[[], asyncio.AbstractEventLoop]:
    if sys.platform == "win32":
        # psycopg refuses the Proactor loop.
        return asyncio.SelectorEventLoop if is_url(db) else _proactor_loop
    return auto_loop_factory()


def most_connections(db: str, wanted: int) -> int:
    return min(wanted, _SELECT_CONNECTIONS) if sys.platform == "win32" and is_url(db) else wanted


async def accept_until_it_works(
    accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket
) -> T:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(_RETRY_SECONDS)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        """The loop closes a listener after one failed accept (CPython issue 93821).

        A device that drops off the Wi-Fi while it connects is enough to cause one.
        """

        def accept(self, listener: socket.socket) -> "asyncio.Future[Any]":
            return asyncio.ensure_future(accept_until_it_works(super().accept, listener))

    def _proactor_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
