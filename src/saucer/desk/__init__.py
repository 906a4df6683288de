"""The desk: every question of the app that needs no socket. A server and a worker both ask it."""

from collections.abc import Awaitable, Callable

from saucer.desk import decks, referee, tables
from saucer.engine.errors import Refusal, quote
from saucer.engine.state import Json
from saucer.rooms.fields import as_object
from saucer.rooms.hall import Hall

_ABOUT_ROOMS: dict[str, Callable[[Hall, Json], Awaitable[Json]]] = {
    "open": tables.open_room,
    "class": tables.open_class,
    "find": tables.find,
    "mine": tables.mine,
    "saved": tables.saved_game,
    "replay": tables.replay_game,
}

_PLAIN: dict[str, Callable[[Json], Json]] = {
    "judge": referee.judge,
    "deck": decks.deck,
    "deck-file": decks.deck_file,
}


async def answer(hall: Hall, name: str, body: object) -> Json:
    question = as_object(body)
    if name in _ABOUT_ROOMS:
        return await _ABOUT_ROOMS[name](hall, question)
    if name not in _PLAIN:
        raise Refusal("no-such-question", f"The desk has no answer to {quote(name)}.")
    result: Json = await hall.think(lambda: _PLAIN[name](question))
    return result
