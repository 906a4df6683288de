"""Writes a store's games to a backup, and adds a backup's games to a store.

Both carry on past a damaged room, and keep what is left of it in a file beside the backup.
"""

import shutil
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Literal

from saucer import atomic
from saucer.engine.errors import Refusal
from saucer.rooms import tokens
from saucer.rooms.entries import Entry
from saucer.rooms.store import Damage, StoreFailure
from saucer.store import backup_file
from saucer.store.backup_file import BadLine, line
from saucer.store.database import Database
from saucer.store.inspection import Damaged, Whole, inspect_log, inspect_rooms

Outcome = Literal["added", "continued", "present", "different"]


@dataclass
class Exported:
    rooms: set[str] = field(default_factory=set)
    older: Path | None = None
    """Where the backup that was replaced is kept, if it may hold the only whole copy of a room."""
    problems: list[str] = field(default_factory=list)


@dataclass
class Restored:
    rooms: Counter[Outcome] = field(default_factory=Counter)
    not_replayed: Counter[str] = field(default_factory=Counter)
    """For each game that is not installed, how many rooms were checked only for their form."""
    problems: list[str] = field(default_factory=list)


async def export(store: Database, path: Path) -> Exported:
    """Writes only rooms that replay, so that every backup restores."""
    if path.exists() and not backup_file.is_backup(path):
        raise Refusal("bad-backup", f"{path} is there already, and is no backup to be replaced.")
    if not path.parent.is_dir():
        raise Refusal("bad-backup", f"There is no folder {path.parent}.")
    earlier = backup_file.room_ids(path) if path.exists() else set()
    done = Exported()
    damaged: list[Damaged] = []
    # A backup holds the seeds of running games.
    with atomic.writing(path, private=True) as file:
        file.write(backup_file.header())
        async for found in inspect_rooms(store, await store.rooms(thorough=True)):
            if isinstance(found, Damaged):
                damaged.append(found)
            else:
                file.write(line({"room": found.id, "log": found.log}))
                done.rooms.add(found.id)
        file.write(line({"rooms": len(done.rooms)}))

        if damaged:
            aside = _set_aside(path, [await _remains(store, room) for room in damaged])
            done.problems += map(str, damaged)
            done.problems.append(
                f"Rooms left out of the backup: {len(damaged)}. What can be read of them is in "
                f"{aside}, and still in the database."
            )
        if corruption := await store.check_integrity():
            done.problems.append(
                f"{corruption}, so rooms or their last moves may be missing. "
                "Import the backup into a new database, and use that."
            )
        if earlier and not done.rooms:
            refusal = (
                f"The database has no whole room, but {path} has {len(earlier)}, so it was not "
                "replaced. Check --db, or export to another file."
            )
            raise Refusal("bad-backup", "\n".join([*done.problems, refusal]))
        # Rooms that are merely gone were deleted by --keep-days, unless all of them are.
        gone = earlier - done.rooms
        if gone and (gone == earlier or corruption or any(room.id in gone for room in damaged)):
            done.older = _keep_older(path)
    return done


async def restore(store: Database, path: Path) -> Restored:
    """Adds the whole rooms that the store lacks. It changes nothing that is there."""
    done = Restored()
    bad_lines: list[BadLine] = []
    try:
        for found in backup_file.read(path):
            if isinstance(found, Whole):
                await _restore_and_count(store, found, done)
            else:
                done.problems.append(str(found))
                bad_lines += [found] if isinstance(found, BadLine) else []
    except StoreFailure as failure:
        done.problems.append(
            f"The import stopped, because the store failed: {failure.cause}. "
            "The rooms counted above are stored. Run it again to add the rest."
        )
    if bad_lines:
        where = f"{path}, which is unchanged"
        with suppress(OSError):  # The backup may be on a disk that cannot be written.
            lines = [line({"line": bad.number, "text": bad.text}) for bad in bad_lines]
            where = f"{_set_aside(path, lines)}, and still in {path}"
        done.problems.append(f"Lines left out: {len(bad_lines)}. They are in {where}.")
    if different := done.rooms["different"]:
        done.problems.append(
            "Rooms left as they are, because play went another way in this store than in the "
            f"backup: {different}. To get the backup's, import it into an empty store."
        )
    return done


async def _restore_and_count(store: Database, room: Whole, done: Restored) -> None:
    try:
        done.rooms[await _restore_room(store, room.id, room.log)] += 1
    except Damage as damage:
        name = Damaged(room.id, room.log[0]["code"], damage.problem).name
        done.problems.append(
            f"{name} is whole in the backup, but damaged in this store: {damage.problem}. "
            "To get it back, import the backup into an empty store."
        )
    else:
        if isinstance(room.room, Refusal):
            done.not_replayed[room.log[0]["game"]] += 1


async def _restore_room(store: Database, room: str, log: list[Entry]) -> Outcome:
    while True:
        if stored := await store.read(room):
            shared = min(len(stored), len(log))
            if stored != log and isinstance(found := inspect_log(room, stored), Damaged):
                raise Damage(found.problem)
            if stored[1:shared] != log[1:shared]:
                return "different"
            if shared == len(log):
                return "present"
            if await store.append(room, shared, log[shared:], stored[-1]):
                return "continued"
            if await store.read(room) == stored:
                raise Damage("it takes no more entries")
        elif await store.create(room, log[0]["code"], log):
            return "added"
        elif await store.find(log[0]["code"]) not in (None, room):
            # Another room has this code. Links use the room's id, so they still work.
            log[0]["code"] = tokens.new_code()
        elif not await store.read(room):
            raise Damage("none of its entries can be found")


async def _remains(store: Database, room: Damaged) -> bytes:
    """A line with each entry's text by its number, since the text may not be JSON."""
    rows = await store.salvage(room.id or "")
    entries = {number: body.decode(errors="backslashreplace") for number, body in rows}
    return line({"room": room.id, "code": room.code, "problem": room.problem, "entries": entries})


def _set_aside(backup: Path, lines: list[bytes]) -> Path:
    """The name comes from the content, so a second run neither overwrites nor repeats it."""
    data = b"".join(lines)
    path = Path(f"{backup}.damaged-{sha256(data).hexdigest()[:8]}")
    atomic.write(path, data, private=True)
    return path


def _keep_older(backup: Path) -> Path:
    written = datetime.fromtimestamp(backup.stat().st_mtime)
    path = Path(f"{backup}.older-{written:%Y%m%d-%H%M%S-%f}")
    with backup.open("rb") as older, atomic.writing(path, private=True) as copy:
        shutil.copyfileobj(older, copy)
    return path
