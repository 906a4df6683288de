"""A route of the JSON API: its handler, and what it costs against a server's rate limits."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from saucer.engine.types import Json
from saucer.rooms.manager import RoomManager


class Route(NamedTuple):
    handler: Callable[[RoomManager, Json], Awaitable[Json]]
    cost: int = 0
    """Its extra cost against the rate limit, counted in ordinary requests."""
    large: bool = False
    """Whether it carries a file. Such requests may be longer, and have a stricter rate limit."""


def offloaded(function: Callable[[Json], Json], cost: int = 0, large: bool = False) -> Route:
    """A route that runs a synchronous function off the event loop, so that it delays no room."""

    async def handler(manager: RoomManager, body: Json) -> Json:
        result: Json = await manager.offload(lambda: function(body))
        return result

    return Route(handler, cost, large)
