"""The server's listening socket, which can be opened to other devices and closed to them again."""

import asyncio
import ipaddress
import socket
from collections.abc import Iterable
from typing import Protocol, cast

import uvicorn

from saucer.engine.errors import Refusal
from saucer.server import lan, network

_THIS_COMPUTER = "127.0.0.1"
_EVERY_ADDRESS = "0.0.0.0"
_ACCEPT_SECONDS = 0.05


class _Connection(Protocol):
    @property
    def local_address(self) -> str: ...

    def dismiss(self, reason: str) -> None: ...


class Listener:
    """While it is not shared, nothing listens on the network, so no firewall has cause to ask."""

    _server: uvicorn.Server

    def __init__(self, listening: socket.socket) -> None:
        self._first_socket = listening
        self._switching = asyncio.Lock()
        self.address: str = listening.getsockname()[0]
        self.port: int = listening.getsockname()[1]

    @property
    def is_shared(self) -> bool:
        return not ipaddress.ip_address(self.address).is_loopback

    @property
    def can_switch(self) -> bool:
        """False if the host chose another address with --host."""
        return self.address in (_THIS_COMPUTER, _EVERY_ADDRESS)

    def lan_urls(self) -> list[str]:
        return lan.lan_urls(self.address, self.port)

    async def serve(self, server: uvicorn.Server) -> None:
        self._server = server
        await server.serve([self._first_socket])

    async def share(self, on: bool) -> None:
        """Turning it off also disconnects the other devices. Their games wait for them."""
        async with self._switching:
            if not self.can_switch:
                raise Refusal("cannot-share", f"This server stays on its --host, {self.address}.")
            if on != self.is_shared and not self._server.should_exit:
                await self._move_to(_EVERY_ADDRESS if on else _THIS_COMPUTER)
            if not on:
                await self._dismiss("not-shared", spared=_THIS_COMPUTER)

    async def quit(self) -> None:
        """Unlike a signal, this tells the pages that the server is not about to come back."""
        async with self._switching:
            self._stop_listening()  # Or a program would reconnect at once, and delay the end.
            await self._dismiss("quit")
            self._server.should_exit = True

    async def _move_to(self, address: str) -> None:
        self._stop_listening()  # Linux will not let both sockets have the port.
        try:
            moved = network.bind(address, self.port)
        except OSError as error:
            await self._server.startup([network.bind(self.address, self.port)])
            message = f"Cannot listen on {address}, port {self.port}: {error.strerror}."
            raise Refusal("cannot-share", message) from None
        await self._server.startup([moved])
        self.address = address

    def _stop_listening(self) -> None:
        for listening in self._server.servers:
            listening.close()

    async def _dismiss(self, reason: str, spared: str | None = None) -> None:
        """Closes every connection but those that were made to the `spared` address."""
        # A connection that was accepted just now has yet to register with Uvicorn.
        await asyncio.sleep(_ACCEPT_SECONDS)
        for connection in [*cast(Iterable[_Connection], self._server.server_state.connections)]:
            if connection.local_address != spared:
                connection.dismiss(reason)
