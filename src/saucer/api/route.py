"""A route of the JSON API: its handler, and what it costs against a server's rate limits."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from saucer.engine.types import Json
from saucer.rooms.manager import RoomManager


class Route(NamedTuple):
    handler: Callable[[RoomManager, Json], Awaitable[Json]]
    cost: int = 0
    """How many ordinary requests it counts for, on top of itself."""
    large: bool = False
    """Whether it takes or gives a file. Such requests may be longer, and have a stricter limit."""


def offloaded(function: Callable[[Json], Json], cost: int = 0, large: bool = False) -> Route:
    """The route for a plain function of the request. It runs where it stalls no room."""

    async def handler(manager: RoomManager, body: Json) -> Json:
        result: Json = await manager.offload(lambda: function(body))
        return result

    return Route(handler, cost, large)
