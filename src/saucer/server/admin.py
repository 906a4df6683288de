"""The host's own look into the store, which works beside a running server."""

from pathlib import Path

from saucer.engine.errors import Refusal, quote
from saucer.engine.state import Json
from saucer.rooms import tokens
from saucer.rooms.manager import RoomManager
from saucer.rooms.room import Room
from saucer.server import address_file
from saucer.server.settings import is_url
from saucer.store import open_store


def exists(db: str) -> bool:
    return is_url(db) or Path(db).exists()


async def games(db: str) -> list[Json]:
    """Every room, with the latest played last."""
    if not exists(db):
        return []
    async with await open_store(db) as store:
        found = [_summary(Room.of(room, log)) async for room, log in store.all_logs()]
    return sorted(found, key=lambda game: game["updated"])


async def seat_links(db: str, code: str, url: str | None) -> list[Json]:
    """For each device that has seats in this room, links that move them to another."""
    unknown = Refusal("no-such-code", f"No stored game has the code {quote(code)}.")
    if not exists(db):
        raise unknown
    bases = _bases(db, url)
    async with await open_store(db) as store:
        # Not `manager.find`: for the host, a code does not expire.
        if (room_id := await store.find(tokens.as_code(code))) is None:
            raise unknown
        manager = RoomManager(store)
        room = await manager.load(room_id)
        holders = dict.fromkeys(seat.holder for seat in room.seats if seat.holder)
        if not holders:
            raise Refusal("no-seat", f"Nobody has a seat there yet: {bases[0]}#/room/{room.id}")
        return [await _links(manager, room, room.held_by(holder), bases) for holder in holders]


async def _links(
    manager: RoomManager, room: Room, seats: tuple[int, ...], bases: list[str]
) -> Json:
    key = await manager.hand_over(room.id, seats)
    return {
        "seats": [*seats],
        "names": [room.seats[seat].name for seat in seats],
        "links": [f"{base}#/room/{room.id}/claim/{key}" for base in bases],
    }


def _bases(db: str, url: str | None) -> list[str]:
    if url is not None:
        if not url.startswith(("http://", "https://")):
            raise ValueError(f"--url starts with http:// or https://, not {quote(url)}.")
        return [url.rstrip("/") + "/"]
    if is_url(db):
        raise ValueError("Say with --url where players reach the servers of this database.")
    here, about = address_file.find_running(db, seconds=0) or (address_file.recall(db).url, {})
    return [*dict.fromkeys(filter(None, (here, about.get("lan"))))]


def _summary(room: Room) -> Json:
    return {
        "room": room.id,
        "code": room.code,
        "game": room.game.name,
        "status": room.status,
        "updated": room.updated,
        "seats": [{"kind": s.kind, "name": s.name, "level": s.level} for s in room.seats],
    }
