"""Runs a server: opens the store, listens, serves until it is told to stop, and cleans up."""

import asyncio
import gc
import logging
import signal
import socket
import time
from contextlib import AsyncExitStack
from functools import partial
from typing import cast
from urllib.parse import urlsplit

import uvicorn

from saucer import registry
from saucer.classroom.manager import ClassManager
from saucer.engine.errors import Refusal
from saucer.rooms.manager import RoomManager
from saucer.server import address_file, app, banner, event_loop, lan, logs, network
from saucer.server.access import AccessControl
from saucer.server.api_routes import ApiRoutes
from saucer.server.connections import HttpConnection
from saucer.server.limits import ConnectionCounter
from saucer.server.settings import Settings
from saucer.server.sockets import WebSocket
from saucer.store import Database, open_store

_log = logging.getLogger("saucer")

_HOUR = 60 * 60
_DAY = 24 * _HOUR


def serve(settings: Settings) -> None:
    logs.configure()
    with asyncio.Runner(loop_factory=event_loop.factory(settings.db)) as runner:
        runner.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    try:
        store = await open_store(settings.db, serving=True)
    except Refusal as error:
        if error.code != "store-in-use" or not _show_running(settings):
            raise
        return
    async with AsyncExitStack() as stack:
        stack.push_async_callback(store.close)
        listener = stack.enter_context(_listen(settings))
        manager = RoomManager(store, offload=asyncio.to_thread, patience=settings.patience)
        stack.push_async_callback(manager.close)
        classes = ClassManager(store, manager)
        stack.push_async_callback(classes.close)
        stack.callback(asyncio.create_task(_delete_idle_classes(classes)).cancel)
        if settings.keep_days is not None:
            await _prune(store, settings.keep_days)
            stack.callback(asyncio.create_task(_prune_hourly(store, settings.keep_days)).cancel)
        await _serve_until_stopped(settings, store, manager, classes, listener)


def _listen(settings: Settings) -> socket.socket:
    preferred = address_file.read(settings.db).port
    ports = (
        [*range(preferred, min(preferred + 20, 65536)), 0]
        if settings.port is None
        else [settings.port]
    )
    listener = network.listen(settings.host, ports)
    port = listener.getsockname()[1]
    if settings.port is None and port != preferred:
        print(f"Port {preferred} is in use, so Saucer has moved to {port}.")
        preferred = port
    url = network.url(settings.host, port)
    address_file.write(settings.db, address_file.LastAddress(preferred, url))
    return listener


def _show_running(settings: Settings) -> bool:
    """Points the host to the server that has this database already. False if none answers."""
    running = address_file.find_running(settings.db, seconds=5)
    if running is None:
        return False
    url, about = running
    shared_at = [about["lan"]] if about.get("lan") else []
    if settings.port not in (None, urlsplit(url).port):
        raise OSError(
            f"Another Saucer is serving {settings.db}, at {url}. Stop it, or choose another --db."
        )
    if settings.host in network.ALL_INTERFACES and not shared_at:
        raise OSError(
            f"Saucer is already running at {url}, for this computer only. "
            "Stop it with Ctrl+C, and try again."
        )
    banner.show(url, shared_at, shared=False, browser=settings.browser, running=True)
    return True


async def _serve_until_stopped(
    settings: Settings,
    store: Database,
    manager: RoomManager,
    classes: ClassManager,
    listener: socket.socket,
) -> None:
    address, port = listener.getsockname()[:2]
    lan_urls = partial(lan.lan_urls, address, port)
    connections = ConnectionCounter(
        event_loop.most_connections(settings.db, network.raise_open_file_limit())
    )
    # If --host is a name, it is an allowed Host header too.
    names = settings.names | ({settings.host.lower()} - {address})
    access = AccessControl(
        names, settings.proxies, settings.unlimited, connections, settings.classes
    )
    web_socket = partial(WebSocket, manager, classes, access, settings.heartbeat)
    config = uvicorn.Config(
        app.make_app(store, ApiRoutes(manager, classes, lan_urls, settings.share_command), access),
        http=cast(type[asyncio.Protocol], partial(HttpConnection, access)),
        ws=cast(type[asyncio.Protocol], web_socket),
        interface="asgi3",
        lifespan="off",
        headers=app.HEADERS,
        server_header=False,
        proxy_headers=False,
        access_log=False,
        log_config=None,
        timeout_graceful_shutdown=5,
    )
    server = uvicorn.Server(config)
    # Uvicorn handles these signals only while it serves, and then raises them again. They must
    # not end the process before the store is closed.
    for number in uvicorn.server.HANDLED_SIGNALS:
        signal.signal(number, lambda *_: setattr(server, "should_exit", True))
    _collect_garbage_rarely()
    shared = address in network.ALL_INTERFACES
    banner.show(
        network.url(settings.host, port), lan_urls(), shared=shared, browser=settings.browser
    )
    await server.serve([listener])


def _collect_garbage_rarely() -> None:
    """A move creates no reference cycles, and each collection pauses every game."""
    gc.freeze()
    gc.set_threshold(20_000)


async def _prune(store: Database, days: float) -> None:
    """Spares the rooms of a game that is not installed, since nobody could have played in them."""
    installed = [game.name for game in registry.games()]
    try:
        if count := await store.prune(time.time() - days * _DAY, installed):
            _log.info("Rooms deleted after %g silent days: %d", days, count)
    except Refusal as error:
        _log.warning("Old rooms stay for another hour. %s", error)


async def _prune_hourly(store: Database, days: float) -> None:
    while True:
        await asyncio.sleep(_HOUR)
        await _prune(store, days)


async def _delete_idle_classes(classes: ClassManager) -> None:
    while True:
        try:
            await classes.delete_idle()
        except Refusal as error:
            _log.warning("Old classes stay for another hour. %s", error)
        await asyncio.sleep(_HOUR)
