"""Compares what was stored with what the players and pupils were told."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import itemgetter

import saucer
from benchmarks.soak.lessons import Lesson
from benchmarks.soak.players import Player
from saucer.engine.types import Json
from saucer.rooms.room import Room
from saucer.store import open_store

_MOVE = itemgetter("number", "actions")


async def find_faults(db: str, players: Sequence[Player], lessons: Sequence[Lesson]) -> list[str]:
    in_room: dict[str, list[Player]] = defaultdict(list)
    for player in players:
        in_room[player.room].append(player)
    faults: list[str] = []
    async with await open_store(db) as store:
        for room, seated in in_room.items():
            faults += _game_faults(room, await store.read(room), seated)
        for lesson in lessons:
            faults += _lesson_faults(await store.read(lesson.id), lesson)
    return faults


def _game_faults(room: str, log: list[Json], players: Sequence[Player]) -> Iterator[str]:
    rebuilt, moves = Room.from_log(room, log[:1]), []
    for entry in log[1:]:
        # A robot plays a pupil's seat until that pupil is seen to be there.
        if entry["type"] == "move" and rebuilt.seats[entry["seat"]].kind == "person":
            moves.append(entry)
        rebuilt.apply(entry)
    replayed = saucer.load(rebuilt.match.record())
    for player in players:
        [seat] = player.last["yours"]
        stored = [_MOVE(move) for move in moves if move["seat"] == seat]
        if stored != (told := [*map(_MOVE, player.acknowledged)]):
            yield f"Room {room}, seat {seat}: stored {stored}, acknowledged {told}"
        if not replayed.over or [*replayed.winners] != player.last["winners"]:
            yield f"Room {room}, seat {seat}: replays to {replayed}, but was told {player.last}"


def _lesson_faults(log: list[Json], lesson: Lesson) -> Iterator[str]:
    answers = [(entry["pupil"], entry["choice"]) for entry in log if entry["type"] == "answer"]
    stored, told = (sorted(each, key=itemgetter(0)) for each in (answers, lesson.acknowledged))
    if stored != told:
        yield f"Class {lesson.id}: stored {stored}, acknowledged {told}"
