"""The JSON API's routes, `POST api/NAME`, and what each costs against the rate limits."""

import asyncio
import gzip
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from weakref import WeakValueDictionary

from starlette.requests import Request
from starlette.responses import Response

from saucer import api
from saucer.api import classes as class_routes
from saucer.api.rooms import MOST_TABLES
from saucer.classroom.manager import ClassManager
from saucer.engine.errors import Refusal
from saucer.engine.types import Json
from saucer.rooms.manager import RoomManager
from saucer.server import limits, payload, qr
from saucer.server.access import Client
from saucer.server.files import accepts_gzip
from saucer.server.listener import Listener
from saucer.server.owner import OWNER_ROUTES, Owner
from saucer.version import VERSION

_QR_COST = 50
_CLASS_LIST_COST = 100
_NEW_CLASS_COST = 20
"""Counted against `limits.NEW_ROOMS`."""
_WORTH_COMPRESSING = 2048


class ApiRoutes:
    def __init__(
        self,
        manager: RoomManager,
        classes: ClassManager,
        listener: Listener,
        owner: Owner | None,
        share_command: str,
    ) -> None:
        self._manager = manager
        self._classes = classes
        self._listener = listener
        self._owner = owner
        self._share_command = share_command
        # Slow requests queue, so that no address takes more than one thread from the bots.
        self._queues: WeakValueDictionary[str | None, asyncio.Lock] = WeakValueDictionary()

    async def ask(self, request: Request) -> Response:
        name = request.path_params["name"]
        client: Client = request.state.client
        cost, large = _cost(name)
        client.spend(limits.TRAFFIC, cost)
        if large:
            client.spend(limits.COSTLY)
        most_bytes = limits.LARGE_BODY_BYTES if large else limits.MESSAGE_BYTES
        async with self._queue(client) if cost or large else nullcontext():
            answer = await self._answer(client, name, await _read(request, most_bytes))
            return await _respond(request, payload.encode(answer))

    def _queue(self, client: Client) -> asyncio.Lock:
        return self._queues.setdefault(client.address, asyncio.Lock())

    async def _answer(self, client: Client, name: str, body: Json) -> Json:
        if name == "about":
            return self._about(client) | self._about_sharing(client, body)
        if name in OWNER_ROUTES and self._owner:
            return await self._owner.answer(client, name, body)
        if name == "qr":
            return {"rows": await asyncio.to_thread(qr.rows, body.get("text"))}
        if name == "find":
            return await self._find(client, body)
        if name in class_routes.ROUTES:
            client.require_classes()
            client.spend(limits.NEW_ROOMS, _NEW_CLASS_COST if name == "start-class" else 0)
            return await class_routes.ROUTES[name](self._classes, body)
        if name in ("open", "class"):
            with _charging_for_rooms(client, body.get("tables") if name == "class" else 1):
                return await api.answer(self._manager, name, body)
        return await api.answer(self._manager, name, body)

    def _about(self, client: Client) -> Json:
        urls = self._listener.lan_urls()
        return {
            "name": "saucer",
            "version": VERSION,
            "lan": urls[0] if urls else None,
            # Only the host chooses among them, and others need not learn the machine's networks.
            "lan_choices": urls if client.local else urls[:1],
            "to_share": self._share_command,
            "classes": client.may_use_classes,
        }

    def _about_sharing(self, client: Client, body: Json) -> Json:
        """`owner` is whether the request has the owner's key, or null if there is no owner."""
        owner, listener = self._owner, self._listener
        is_owner = owner.has_sent(client, body) if owner else None
        # Whoever ran a server with --no-browser is better told of the flag than of the switch.
        is_offered = is_owner or (owner is not None and owner.in_browser)
        return {
            "owner": is_owner,
            "shared": listener.is_shared,
            "has_switch": listener.can_switch and is_offered,
        }

    async def _find(self, client: Client, body: Json) -> Json:
        """Charges first and refunds a right code, so a guesser over the limit learns nothing."""
        client.spend(limits.WRONG_CODES)
        may_be_class = body.get("classes") is True and client.may_use_classes
        found = await class_routes.find(self._classes, body) if may_be_class else None
        answer = found or await api.answer(self._manager, "find", body)
        client.spend(limits.WRONG_CODES, -1)
        return answer


def _cost(name: str) -> tuple[int, bool]:
    """The route's extra cost in units of `limits.TRAFFIC`, and whether it carries a file."""
    if route := api.find_route(name):
        return route.cost, route.large
    return {"qr": _QR_COST, "my-classes": _CLASS_LIST_COST}.get(name, 0), False


@contextmanager
def _charging_for_rooms(client: Client, asked: object) -> Iterator[None]:
    rooms = asked if type(asked) is int and 1 <= asked <= MOST_TABLES else 1
    client.spend(limits.NEW_ROOMS, rooms)
    try:
        yield
    except Refusal:
        client.spend(limits.NEW_ROOMS, 1 - rooms)
        raise


async def _read(request: Request, most_bytes: int) -> Json:
    promised = request.headers.get("content-length", "")
    if promised.isdecimal() and int(promised) > most_bytes:
        raise payload.too_big(most_bytes)
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > most_bytes:
            raise payload.too_big(most_bytes)
    return payload.decode(data, most_bytes)


async def _respond(request: Request, data: bytes) -> Response:
    headers = {"content-type": "application/json", "cache-control": "no-store"}
    if len(data) > _WORTH_COMPRESSING and accepts_gzip(request):
        data = await asyncio.to_thread(gzip.compress, data, 4)
        headers["content-encoding"] = "gzip"
    return Response(data, headers=headers)
