"""Requests that open, find, list and replay rooms. Whoever knows a room's id may watch it."""

import asyncio

from saucer import registry
from saucer.engine.errors import Refusal, quote
from saucer.engine.match import Match
from saucer.engine.types import Json
from saucer.rooms import messages, saved, tokens
from saucer.rooms.create import plan_from_request
from saucer.rooms.fields import bad_message, field, objects, optional
from saucer.rooms.manager import RoomManager
from saucer.rooms.replay import replay
from saucer.rooms.requests import any_seat
from saucer.rooms.results import Result, rebuild_match
from saucer.rooms.room import Room
from saucer.rooms.store import StoreFailure

MOST_TABLES = 40
MOST_LISTED = 50


async def open_room(manager: RoomManager, body: Json) -> Json:
    room = await manager.open(plan_from_request(body))
    return {"room": room.id, "code": room.code}


async def open_tables(manager: RoomManager, body: Json) -> Json:
    """Several rooms with the same game. Unlike a live class, nothing ties them together."""
    tables = field(body, "tables", int)
    if not 1 <= tables <= MOST_TABLES:
        raise bad_message(f"a class has 1 to {MOST_TABLES} tables, not {quote(tables)}")
    for_one_room = ("seats", "lesson", "mission")
    request = {key: value for key, value in body.items() if key not in for_one_room}
    return {"rooms": await asyncio.gather(*(open_room(manager, request) for _ in range(tables)))}


async def find(manager: RoomManager, body: Json) -> Json:
    return {"room": await manager.find(field(body, "code", str))}


async def list_rooms(manager: RoomManager, body: Json) -> Json:
    rooms = []
    for item in objects(body, "rooms", MOST_LISTED):
        holder = None if item.get("token") is None else tokens.digest(item["token"])
        try:
            room = await manager.load(item.get("room"))
        except StoreFailure:
            raise
        except Refusal:
            continue
        history = {"updated": room.updated, "results": messages.results(room, holder)}
        rooms.append({**messages.room(room, holder), **history})
    return {"rooms": rooms}


async def saved_game(manager: RoomManager, body: Json) -> Json:
    return saved.write(*await finished_match(manager, body))


async def replay_game(manager: RoomManager, body: Json) -> Json:
    file = optional(body, "file", str)
    if file is not None:
        from_file: Json = await manager.offload(lambda: replay(saved.read(file)))
        return from_file
    room = await manager.load(body.get("room"))
    result = _result(room, body)
    game = result.saved(await _match(manager, room, result))
    frames: Json = await manager.offload(lambda: replay(game))
    faces = [player.face for player in result.players]
    return {**frames, "faces": faces} if any(faces) else frames


async def learn(manager: RoomManager, body: Json) -> Json:
    """The `memory` that is given, with what the bot in `seat` learns from a match added to it.

    The answer's `memory` is null if the match teaches that bot nothing.
    """
    room = await manager.load(body.get("room"))
    result, seat = _result(room, body), any_seat(room, body)
    if (level := result.players[seat].level) is None:
        raise bad_message(f"no bot played seat {seat}")
    bot = registry.bot(room.game.name, level, 0, optional(body, "memory", dict))
    before = bot.memory()
    if result.teaches_bots:
        bot.learn((await _match(manager, room, result)).view(seat))
    return {"memory": None if bot.memory() == before else bot.memory()}


async def finished_match(manager: RoomManager, body: Json) -> saved.Saved:
    room = await manager.load(body.get("room"))
    result = _result(room, body)
    return result.saved(await _match(manager, room, result))


def _result(room: Room, body: Json) -> Result:
    """Of the match that a request names. A running match is refused: its record holds the seed."""
    number = optional(body, "match", int)
    if number is None:
        number = room.number
    if not 1 <= number <= len(room.results):
        raise Refusal("not-over", "That game is not over, so its record is still secret.")
    return room.results[number - 1]


async def _match(manager: RoomManager, room: Room, result: Result) -> Match:
    if room.status != "playing" and result is room.results[-1]:
        return room.match
    entries = (await manager.store.read(room.id, result.entries.start))[: len(result.entries)]
    match: Match = await manager.offload(
        lambda: rebuild_match(room.game.name, room.options, entries)
    )
    return match
