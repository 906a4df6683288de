"""What `saucer games` reads from the store. It works whether or not a server is running."""

from pathlib import Path

from saucer.engine.errors import Refusal, quote
from saucer.engine.types import Json
from saucer.rooms import tokens
from saucer.rooms.entries import Entry
from saucer.rooms.manager import RoomManager
from saucer.rooms.room import Room
from saucer.server import address_file
from saucer.server.settings import is_url
from saucer.store import open_store


def exists(db: str) -> bool:
    return is_url(db) or Path(db).exists()


async def games(db: str) -> list[Json]:
    """A summary of every room, with the most recently played last."""
    if not exists(db):
        return []
    async with await open_store(db) as store:
        found = [_summary(room, log) async for room, log in store.all_logs()]
    return sorted(found, key=lambda game: game["updated"])


async def seat_links(db: str, code: str, url: str | None) -> list[Json]:
    """For each device that has seats in this room, links that move them to another device."""
    unknown = Refusal("no-such-code", f"No stored game has the code {quote(code)}.")
    if not exists(db):
        raise unknown
    base_urls = _base_urls(db, url)
    async with await open_store(db) as store:
        # `manager.find` would refuse an expired code, which the host may still use.
        if (room_id := await store.find(tokens.as_code(code))) is None:
            raise unknown
        manager = RoomManager(store)
        room = await manager.load(room_id)
        holders = dict.fromkeys(seat.holder for seat in room.seats if seat.holder)
        if not holders:
            raise Refusal("no-seat", f"Nobody has a seat there yet: {base_urls[0]}#/room/{room.id}")
        return [
            await _device_links(manager, room, room.held_by(holder), base_urls)
            for holder in holders
        ]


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
    local, about = address_file.find_running(db, seconds=0) or (address_file.read(db).url, {})
    return [*dict.fromkeys(filter(None, (local, about.get("lan"))))]


def _summary(room_id: str, log: list[Entry]) -> Json:
    try:
        room = Room.from_log(room_id, log)
    except Refusal as refusal:
        if refusal.code != "game-not-installed":
            raise
        return {
            "room": room_id,
            "code": log[0]["code"],
            "game": log[0]["game"],
            "status": "unavailable",
            "updated": log[-1]["at"],
            "seats": [],
            "reason": str(refusal),
        }
    return {
        "room": room.id,
        "code": room.code,
        "game": room.game.name,
        "status": room.status,
        "updated": room.updated,
        "seats": [{"kind": s.kind, "name": s.name, "level": s.level} for s in room.seats],
    }
