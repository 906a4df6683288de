"""The JSON requests that need no socket. The server and the offline worker both answer them."""

from saucer import registry
from saucer.api import learning, missions, rooms
from saucer.api.route import Route, offloaded
from saucer.engine.errors import Refusal, quote
from saucer.engine.types import Json
from saucer.rooms.fields import as_object
from saucer.rooms.manager import RoomManager

_ROUTES = {
    "open": Route(rooms.open_room),
    "class": Route(rooms.open_tables),
    "find": Route(rooms.find),
    "mine": Route(rooms.list_rooms, cost=100),
    "learn": Route(rooms.learn, cost=100),
    "saved": Route(rooms.saved_game, large=True),
    "replay": Route(rooms.replay_game, large=True),
    "task": offloaded(learning.pose_task, cost=10),
    "mark": offloaded(learning.mark_task, cost=10),
    "standings": offloaded(learning.standings),
    "missions": offloaded(missions.star_map),
    "mission": offloaded(missions.pose_mission, cost=100),
    "mission-game": Route(missions.game_result, cost=10),
    "mission-stars": offloaded(missions.stars),
}


def find_route(name: str) -> Route | None:
    """One of Saucer's own routes, or else that of the first game which has one by this name."""
    if name in _ROUTES:
        return _ROUTES[name]
    game = registry.find(lambda game: name in game.routes)
    route: Route | None = game.load(game.routes[name]) if game else None
    return route


async def answer(manager: RoomManager, name: str, body: object) -> Json:
    request = as_object(body)
    if (route := find_route(name)) is None:
        raise Refusal("no-such-question", f"There is no request called {quote(name)}.")
    return await route.handler(manager, request)
