"""Requests that open, find, list and replay rooms. Whoever knows a room's id may watch it."""

import asyncio

from saucer.engine.errors import Refusal, quote
from saucer.engine.types import Json
from saucer.rooms import messages, saved, tokens
from saucer.rooms.create import plan_from_request
from saucer.rooms.fields import as_object, bad_message, field, optional
from saucer.rooms.manager import RoomManager
from saucer.rooms.replay import replay
from saucer.rooms.store import StoreFailure

MOST_TABLES = 40
MOST_LISTED = 50


async def open_room(manager: RoomManager, body: Json) -> Json:
    room = await manager.open(plan_from_request(body))
    return {"room": room.id, "code": room.code}


async def open_class(manager: RoomManager, body: Json) -> Json:
    tables = field(body, "tables", int)
    if not 1 <= tables <= MOST_TABLES:
        raise bad_message(f"a class has 1 to {MOST_TABLES} tables, not {quote(tables)}")
    request = {key: value for key, value in body.items() if key not in ("seats", "lesson")}
    return {"rooms": await asyncio.gather(*(open_room(manager, request) for _ in range(tables)))}


async def find(manager: RoomManager, body: Json) -> Json:
    return {"room": await manager.find(field(body, "code", str))}


async def list_rooms(manager: RoomManager, body: Json) -> Json:
    asked = field(body, "rooms", list)
    if len(asked) > MOST_LISTED:
        raise bad_message(f"it may ask about {MOST_LISTED} rooms at most")
    rooms = []
    for item in map(as_object, asked):
        holder = None if item.get("token") is None else tokens.digest(item["token"])
        try:
            room = await manager.load(item.get("room"))
        except StoreFailure:
            raise
        except Refusal:
            continue
        rooms.append({**messages.room(room, room.held_by(holder)), "updated": room.updated})
    return {"rooms": rooms}


async def saved_game(manager: RoomManager, body: Json) -> Json:
    return saved.write(*await _finished_match(manager, body))


async def replay_game(manager: RoomManager, body: Json) -> Json:
    file = optional(body, "file", str)
    game = await (
        _finished_match(manager, body)
        if file is None
        else manager.offload(lambda: saved.read(file))
    )
    frames: Json = await manager.offload(lambda: replay(game))
    return frames


async def _finished_match(manager: RoomManager, body: Json) -> saved.Saved:
    """The finished match that a request names. Others are refused: a record holds the seed."""
    room = await manager.load(body.get("room"))
    number = optional(body, "match", int)
    if number is None:
        number = room.number
    if not 1 <= number <= len(room.finished):
        raise Refusal("not-over", "That game is not over, so its record is still secret.")
    return room.finished[number - 1]
