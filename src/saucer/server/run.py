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
from saucer.server import address_file, app, banner, browser, event_loop, logs, network, running
from saucer.server.access import AccessControl
from saucer.server.api_routes import ApiRoutes
from saucer.server.connections import HttpConnection
from saucer.server.limits import ConnectionCounter
from saucer.server.listener import Listener
from saucer.server.owner import Owner, owner_link
from saucer.server.settings import Settings
from saucer.server.sockets import WebSocket
from saucer.store import Database, open_store

_log = logging.getLogger("saucer")

_OTHER_SERVER_SECONDS = 10
_HOUR = 60 * 60
_DAY = 24 * _HOUR


def serve(settings: Settings) -> None:
    logs.configure()
    with asyncio.Runner(loop_factory=event_loop.factory(settings.db)) as runner:
        runner.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    store = await _open_store_or_find_server(settings.db)
    if isinstance(store, running.Running):
        _show_running(settings, store)
        return
    async with AsyncExitStack() as stack:
        stack.push_async_callback(store.close)
        listener = Listener(stack.enter_context(_listen(settings)))
        manager = RoomManager(store, offload=asyncio.to_thread, patience=settings.patience)
        stack.push_async_callback(manager.close)
        classes = ClassManager(store, manager)
        stack.push_async_callback(classes.close)
        stack.callback(asyncio.create_task(_delete_idle_classes(classes)).cancel)
        if settings.keep_days is not None:
            await _prune(store, settings.keep_days)
            stack.callback(asyncio.create_task(_prune_hourly(store, settings.keep_days)).cancel)
        url, owner = network.url(settings.host, listener.port), None
        if not settings.proxies:
            owner = Owner(listener, manager, classes, in_browser=settings.browser)
        stack.enter_context(running.key_file(settings.db, url, owner.key if owner else ""))
        server = _make_server(settings, store, manager, classes, listener, owner)
        _collect_garbage_rarely()
        banner.show(url, listener.lan_urls(), shared=listener.is_shared)
        _open_owners_page(settings, url, owner)
        await listener.serve(server)


async def _open_store_or_find_server(db: str) -> Database | running.Running:
    """Tries both for a while, since the other server may be just starting, or just stopping."""
    deadline = time.monotonic() + _OTHER_SERVER_SECONDS
    while True:
        try:
            return await open_store(db, serving=True)
        except Refusal as error:
            if error.code != "store-in-use":
                raise
            last_try = time.monotonic() > deadline
            if found := running.find(db, last_try=last_try):
                return found
            if last_try:
                raise
        await asyncio.sleep(0.1)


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


def _show_running(settings: Settings, other: running.Running) -> None:
    """Points the host to the server that has this database already."""
    url = other.url
    if settings.port not in (None, urlsplit(url).port):
        raise OSError(
            f"Another Saucer is serving {settings.db}, at {url}. Stop it, or choose another --db."
        )
    wants_sharing = settings.host in network.ALL_INTERFACES
    if wants_sharing:
        other.ask("owner-share", on=True)
    about = other.ask("about")
    shared_at = [about["lan"]] if about.get("lan") else []
    shared = bool(shared_at or about.get("shared"))
    if wants_sharing and not shared:
        raise OSError(
            f"Saucer is already running at {url}, for this computer only. "
            "Stop it with Ctrl+C, and try again."
        )
    banner.show(url, shared_at, shared=shared, running=True)
    (browser.open_page if settings.browser else browser.print_link)(other.link())


def _open_owners_page(settings: Settings, url: str, owner: Owner | None) -> None:
    link = owner_link(url, owner.new_ticket()) if owner else url
    if settings.browser:
        browser.open_page(link, lambda: owner is None or owner.has_arrived)
    else:
        browser.print_link(link)


def _make_server(
    settings: Settings,
    store: Database,
    manager: RoomManager,
    classes: ClassManager,
    listener: Listener,
    owner: Owner | None,
) -> uvicorn.Server:
    connections = ConnectionCounter(
        event_loop.most_connections(settings.db, network.raise_open_file_limit())
    )
    # If --host is a name, it is an allowed Host header too.
    names = settings.names | ({settings.host.lower()} - {listener.address})
    access = AccessControl(
        names, settings.proxies, settings.unlimited, connections, settings.classes
    )
    web_socket = partial(WebSocket, manager, classes, access, settings.heartbeat)
    routes = ApiRoutes(manager, classes, listener, owner, settings.share_command)
    config = uvicorn.Config(
        app.make_app(store, routes, access),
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
    return server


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
