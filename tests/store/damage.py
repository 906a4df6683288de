"""Ways to damage a store from outside, and a store of thirty rooms to try them on."""

import sqlite3
from contextlib import closing
from pathlib import Path

import saucer
from saucer.rooms import tokens
from saucer.rooms.create import Plan, first_entries
from saucer.rooms.entries import entry
from saucer.store import open_store

TOKEN = "t" * 32
LONG_GAME = {"deck": {str(number): 15 for number in range(1, 11)}}

_LEAF = 10


def execute(db, statement):
    if "://" in db:
        from tests.support.postgres import sql

        return sql(db, statement)
    with closing(sqlite3.connect(db, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def table(db, name):
    return f"saucer_{name}" if "://" in db else name


def change_entry(db, room, number, text):
    where = f"room = '{room}' AND number = {number}"
    execute(db, f"UPDATE {table(db, 'entries')} SET body = '{text}' WHERE {where}")


def delete_entries(db, room, numbers):
    """`numbers` is a condition, such as ">= 5"."""
    execute(db, f"DELETE FROM {table(db, 'entries')} WHERE room = '{room}' AND number {numbers}")


def zero_page(db, marker):
    """Zeroes each leaf page of a closed SQLite file that holds these bytes."""
    data, [(size,)] = Path(db).read_bytes(), execute(db, "PRAGMA page_size")
    pages = [data[start : start + size] for start in range(0, len(data), size)]
    damaged = [bytes(size) if page[0] == _LEAF and marker in page else page for page in pages]
    assert damaged != pages
    Path(db).write_bytes(b"".join(damaged))


async def fill(db, rooms=30, moves=100):
    """Stores games in progress, each played after the one before. Returns their logs by id."""
    seats = [{"kind": "person", "name": "Ana"}] * 2
    opening, *rest = first_entries("0" * 24, Plan("hotshots", LONG_GAME, seats, TOKEN, seed=1))
    match, made = saucer.new("hotshots", 1, **LONG_GAME), [0, 0]
    for _ in range(moves):
        seat = match.to_act[0]
        actions = match.legal(seat)[:1]
        match.play(seat, actions[0])
        rest.append(entry("move", seat=seat, number=made[seat], actions=actions))
        made[seat] += 1
    logs = {}
    async with await open_store(db) as store:
        for number in range(rooms):
            # The ids are fixed, so that the pages of the file are the same in every run.
            room, code = tokens.digest(f"{number:032}")[:24], f"CODE{number:02}"
            log = [{**opening, "code": code}, *rest]
            logs[room] = [
                {**each, "at": 1_700_000_000 + 1000 * number + n} for n, each in enumerate(log)
            ]
            assert await store.create(room, code, logs[room])
    return logs
