"""What `saucer games` reads from the store. It works whether or not a server is running."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from saucer.classroom import messages as class_messages
from saucer.classroom.log import is_class_id
from saucer.classroom.manager import ClassManager
from saucer.classroom.state import Classroom
from saucer.engine.errors import Refusal, quote
from saucer.engine.types import Json
from saucer.rooms import tokens
from saucer.rooms.entries import Entry
from saucer.rooms.manager import RoomManager
from saucer.rooms.room import Room
from saucer.rooms.store import Damage
from saucer.server import address_file
from saucer.server.running import Running
from saucer.server.settings import is_url
from saucer.store import Database, open_store
from saucer.store.inspection import Damaged, inspect_rooms


class Listing(NamedTuple):
    games: list[Json]
    """A summary of each room, with the most recently played last."""
    damaged: list[Damaged]
    left_out: int = 0
    corruption: str | None = None
    classes: Sequence[Json] = ()


def exists(db: str) -> bool:
    return is_url(db) or Path(db).exists()


async def games(db: str, latest: int | None = None) -> Listing:
    """Replays and lists every room, or only the `latest` ones and any whose time is unreadable."""
    if not exists(db):
        return Listing([], [])
    async with await open_store(db, reading=True) as store:
        rooms = await store.rooms(thorough=latest is None)
        stored = len(rooms)
        if latest is not None and stored > latest:
            times = await store.last_times([*rooms])
            older = {*sorted(times, key=times.__getitem__)[:-latest]}
            rooms = {
                room: code for room, code in rooms.items() if room not in older or is_class_id(room)
            }
        whole, damaged, classes = [], [], []
        async for found in inspect_rooms(store, rooms):
            if isinstance(found, Damaged):
                damaged.append(found)
            elif isinstance(found.room, Classroom):
                classes += [] if found.room.deleted else [class_messages.summary(found.room)]
            else:
                whole.append(_summary(found.id, found.log, found.room))
        corruption = await store.check_integrity() if len(rooms) == stored else None
    whole.sort(key=lambda game: game["updated"])
    return Listing(whole, damaged, stored - len(rooms), corruption, classes)


async def links(db: str, code: str, url: str | None) -> Json:
    """For a room, `seats`: links that move each device's seats to another device.

    For a class, `teacher`: links with a new key, which takes the old one's place.
    """
    unknown = Refusal("no-such-code", f"No stored game has the code {quote(code)}.")
    if not exists(db):
        raise unknown
    base_urls = _base_urls(db, url)
    async with await open_store(db) as store:
        if (room := await _room_with_code(store, tokens.as_code(code))) is None:
            raise unknown
        manager = RoomManager(store)
        if isinstance(room, Classroom):
            key = await ClassManager(store, manager).replace_key(room.id)
            return {"teacher": [f"{base}#/teach/{room.id}/{key}" for base in base_urls]}
        if room.table is not None:
            raise Refusal(
                "no-seat", "That is a table of a class, whose teacher gives out its seats."
            )
        holders = dict.fromkeys(seat.holder for seat in room.seats if seat.holder)
        if not holders:
            raise Refusal("no-seat", f"Nobody has a seat there yet: {base_urls[0]}#/room/{room.id}")
        seats = map(room.held_by, holders)
        return {"seats": [await _device_links(manager, room, held, base_urls) for held in seats]}


async def _room_with_code(store: Database, code: str) -> Room | Classroom | None:
    """Unlike `manager.find`, it takes an expired code, and says what damage a room has."""
    try:
        rooms = {room_id: code} if (room_id := await store.find(code)) else {}
    except Damage:
        rooms = {room: code for room, known in (await store.rooms()).items() if known == code}
    for found in [found async for found in inspect_rooms(store, rooms)]:
        if isinstance(found, Damaged):
            raise Refusal("damaged-room", str(found))
        if isinstance(found.room, Refusal):
            raise found.room
        return found.room
    return None


async def _device_links(
    manager: RoomManager, room: Room, seats: tuple[int, ...], base_urls: list[str]
) -> Json:
    key = await manager.hand_over(room.id, seats)
    return {
        "seats": [*seats],
        "names": [room.seats[seat].name for seat in seats],
        "links": [f"{base}#/room/{room.id}/claim/{key}" for base in base_urls],
    }


def _base_urls(db: str, url: str | None) -> list[str]:
    if url is not None:
        if not url.startswith(("http://", "https://")):
            raise ValueError(f"--url starts with http:// or https://, not {quote(url)}.")
        return [url.rstrip("/") + "/"]
    if is_url(db):
        raise ValueError("Say with --url where players reach the servers of this database.")
    local = address_file.read(db).url
    about = Running(local, key="").ask("about")
    return [*dict.fromkeys(filter(None, (local, about.get("lan"))))]


def _summary(room_id: str, log: list[Entry], room: Room | Refusal) -> Json:
    summary = {"room": room_id, "code": log[0]["code"], "game": log[0]["game"]}
    if isinstance(room, Refusal):
        state = {"status": "unavailable", "updated": log[-1]["at"]}
        return {**summary, **state, "seats": [], "reason": str(room)}
    seats = [{"kind": seat.kind, "name": seat.name, "level": seat.level} for seat in room.seats]
    return {**summary, "status": room.status, "updated": room.updated, "seats": seats}
