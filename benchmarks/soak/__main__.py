"""Games and classes through nginx on PostgreSQL: on one server, on two, and on two that keep dying.

    python -m benchmarks.soak [--games 10000]

After each run, every move and answer that was acknowledged must be in the log exactly once, and
every room must replay to the end that its players saw.
"""

import argparse
import asyncio
import itertools
import random
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import psutil

from benchmarks.server.harness import report
from benchmarks.soak.faults import find_faults
from benchmarks.soak.lessons import PUPILS, Lesson
from benchmarks.soak.players import Player, ask
from tests.support.nginx import Nginx
from tests.support.postgres import Postgres
from tests.support.server import Server

GAMES_WITHOUT_KILLS = 500
GAMES_AT_ONCE = 80
CLASSES_AT_ONCE = 2
MOST_SECONDS_A_GAME = 300
SECONDS_BETWEEN_KILLS = (1, 5)

FOR_TWO = [
    {"game": "impact-zone"},
    {"game": "impact-zone", "options": {"scanner": True}},
    {"game": "hotshots", "options": {"rounds": 15}},
    {"game": "hotshots", "options": {"rounds": 15, "hand": 3}},
]
WITH_A_BOT = {
    "game": "hotshots",
    "seats": [{"kind": "open"}] * 2 + [{"kind": "bot", "level": "easy"}],
    "options": {"rounds": 10},
}


class Load:
    """Plays until so many games have begun, and finishes those."""

    def __init__(self, url: str, games: int) -> None:
        self.players: list[Player] = []
        self.lessons: list[Lesson] = []
        self._url, self._left = url, games
        self._rooms = itertools.cycle([*FOR_TWO, WITH_A_BOT])
        self._activities = itertools.cycle(FOR_TWO)

    async def run(self) -> None:
        games = (self._games() for _ in range(GAMES_AT_ONCE))
        await asyncio.gather(*games, *(self._classes() for _ in range(CLASSES_AT_ONCE)))

    async def _games(self) -> None:
        while self._left > 0:
            self._left -= 1
            async with asyncio.timeout(MOST_SECONDS_A_GAME):
                room = (await ask(self._url, "open", next(self._rooms)))["room"]
                self.players += (pair := [Player(self._url, room), Player(self._url, room)])
                await asyncio.gather(*(player.play() for player in pair))

    async def _classes(self) -> None:
        while self._left > 0:
            self._left -= PUPILS // 2
            self.lessons.append(lesson := Lesson(self._url, next(self._activities)))
            await asyncio.wait_for(lesson.hold(), MOST_SECONDS_A_GAME)
            self.players += lesson.players


async def kill_at_random(servers: list[Server], playing: asyncio.Task[None]) -> int:
    kills, rng = 0, random.Random(1)
    while not (await asyncio.wait([playing], timeout=rng.uniform(*SECONDS_BETWEEN_KILLS)))[0]:
        victim = rng.choice(servers)
        victim.kill()
        kills += 1
        await asyncio.to_thread(victim.start)
    return kills


async def soak(postgres: Postgres, count: int, games: int, killing: bool) -> bool:
    db = postgres.empty_database()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        flags = ("--unlimited", "127.0.0.1", "--classes")
        servers = [stack.enter_context(Server(folder, *flags, db=db)) for _ in range(count)]
        load = Load(stack.enter_context(Nginx(folder, *servers)).url, games)
        before, start = _cpu(servers, postgres), time.perf_counter()
        playing = asyncio.create_task(load.run())
        kills = await kill_at_random(servers, playing) if killing else 0
        await playing
        seconds = time.perf_counter() - start
        spent = [now - then for now, then in zip(_cpu(servers, postgres), before, strict=True)]
    players, lessons = load.players, load.lessons
    latencies = [latency for player in players for latency in player.latencies]
    moves, broken = len(latencies), sum(player.reconnects for player in players)
    cuts = statistics.quantiles(latencies, n=100)
    faults = await find_faults(db, players, lessons)
    each = [f"{1000 * cpu / moves:.2f} ms" for cpu in spent]
    print(
        f"{count} server(s), {kills} killed, {broken:,} players' sockets broken: "
        f"{len({player.room for player in players}):,} games, {len(lessons)} classes with "
        f"{sum(len(lesson.acknowledged) for lesson in lessons):,} answers, "
        f"{moves:,} moves, {moves / seconds:,.0f} a second, "
        f"median {1000 * cuts[49]:.0f} ms, p99 {1000 * cuts[98]:.0f} ms, {len(faults)} faults"
        + ("" if killing else f"; CPU a move: servers {each[0]}, PostgreSQL {each[1]}"),
        flush=True,
    )
    for fault in faults:
        print(fault)
    return not faults


def _cpu(servers: list[Server], postgres: Postgres) -> list[float]:
    groups = (
        [psutil.Process(server.process.pid) for server in servers],
        psutil.Process(postgres.pid).children(),
    )
    return [sum(sum(process.cpu_times()[:2]) for process in group) for group in groups]


async def main(games: int) -> bool:
    runs = [(1, GAMES_WITHOUT_KILLS, False), (2, GAMES_WITHOUT_KILLS, False), (2, games, True)]
    with Postgres() as postgres:
        return all([await soak(postgres, *run) for run in runs])


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--games", type=int, default=10_000, help="for the run with kills")
    report(main(parser.parse_args().games))
