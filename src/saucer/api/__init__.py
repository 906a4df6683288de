"""The desk: every question of the app that needs no socket. A server and a worker both ask it."""

from collections.abc import Awaitable, Callable

from saucer.api import rooms
from saucer.engine.errors import Refusal, quote
from saucer.engine.state import Json
from saucer.games.hotshots.tools import deck_routes, referee_routes
from saucer.rooms.fields import as_object
from saucer.rooms.manager import RoomManager

_ABOUT_ROOMS: dict[str, Callable[[RoomManager, Json], Awaitable[Json]]] = {
    "open": rooms.open_room,
    "class": rooms.open_class,
    "find": rooms.find,
    "mine": rooms.mine,
    "saved": rooms.saved_game,
    "replay": rooms.replay_game,
}

_PLAIN: dict[str, Callable[[Json], Json]] = {
    "judge": referee_routes.judge,
    "deck": deck_routes.deck,
    "deck-file": deck_routes.deck_file,
}


async def answer(manager: RoomManager, name: str, body: object) -> Json:
    question = as_object(body)
    if name in _ABOUT_ROOMS:
        return await _ABOUT_ROOMS[name](manager, question)
    if name not in _PLAIN:
        raise Refusal("no-such-question", f"The desk has no answer to {quote(name)}.")
    result: Json = await manager.offload(lambda: _PLAIN[name](question))
    return result
