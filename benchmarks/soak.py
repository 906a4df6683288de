"""Whole games through nginx on PostgreSQL: on one server, on two, and on two that keep dying.

    python -m benchmarks.soak

After each run, every move that was acknowledged must be in the log exactly once, and every room
must replay to the end that its players saw.
"""

import asyncio
import json
import random
import secrets
import statistics
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

import saucer
from benchmarks.server.harness import report
from saucer.engine.types import Json
from saucer.rooms.room import Room
from saucer.store import open_store
from tests.support.nginx import Nginx
from tests.support.postgres import Postgres
from tests.support.server import Server

GAMES = 600
AT_ONCE = 100
MOST_SECONDS = 300
ROOM_REQUESTS = [
    {"game": "impact-zone"},
    {"game": "hotshots", "options": {"rounds": 30}},
    {
        "game": "hotshots",
        "seats": [{"kind": "open"}] * 2 + [{"kind": "bot", "level": "easy"}],
        "options": {"rounds": 20},
    },
]


class Player:
    """Moves at random and at once. When its socket breaks, it reconnects and resends."""

    def __init__(self, url: str, room: str) -> None:
        self.room = room
        self.acknowledged: list[Json] = []
        self.latencies: list[float] = []
        self.reconnects = 0
        self.last: Json = {}
        self._url = f"ws{url.removeprefix('http')}socket"
        self._token = secrets.token_hex(16)
        self._random = random.Random(room)
        self._pending: tuple[Json, float] | None = None

    async def play(self) -> None:
        while True:
            with suppress(WebSocketException, OSError, EOFError):
                async with connect(self._url, proxy=None, compression=None) as socket:
                    if await self._play_on(socket):
                        return
            self.reconnects += 1
            await asyncio.sleep(0.05)

    async def _play_on(self, socket: ClientConnection) -> bool:
        hello = {"type": "hello", "protocol": 1, "room": self.room, "token": self._token}
        opening = [hello, {"type": "join", "name": "Player"}, {"type": "pace", "seconds": 0}]
        for message in opening + ([self._pending[0]] if self._pending else []):
            await socket.send(json.dumps(message))
        async for text in socket:
            message = json.loads(text)
            if message["type"] == "refused":
                raise RuntimeError(message)
            if message["type"] == "room":
                self.last = message
            elif message["type"] == "table" and (move := self._answer(message)):
                await socket.send(json.dumps(move))
            if self.last["status"] == "over" and not self._pending:
                return True
        return False

    def _answer(self, table: Json) -> Json | None:
        if self._pending and "ref" in table:
            self.acknowledged.append(self._pending[0])
            self.latencies.append(time.perf_counter() - self._pending[1])
            self._pending = None
        if self._pending or not table["turns"]:
            return None
        [turn] = table["turns"]
        actions = self._random.sample(turn["legal"], 13 if table["view"]["phase"] == "hide" else 1)
        move = {"seat": turn["seat"], "number": turn["number"], "actions": actions}
        self._pending = {"type": "move", "ref": 1, **move}, time.perf_counter()
        return self._pending[0]


async def play_all(url: str, rooms: list[str]) -> list[Player]:
    players: list[Player] = []

    async def one_after_another() -> None:
        while rooms:
            room = rooms.pop()
            players.extend(pair := [Player(url, room), Player(url, room)])
            await asyncio.gather(*(player.play() for player in pair))

    async with asyncio.timeout(MOST_SECONDS):
        await asyncio.gather(*(one_after_another() for _ in range(AT_ONCE)))
    return players


async def kill_at_random(servers: list[Server], games: asyncio.Task[list[Player]]) -> int:
    kills, rng = 0, random.Random(1)
    while not (await asyncio.wait([games], timeout=rng.uniform(0.5, 2)))[0]:
        victim = rng.choice(servers)
        victim.kill()
        kills += 1
        await asyncio.to_thread(victim.start)
    return kills


async def count_faults(db: str, players: list[Player]) -> int:
    async with await open_store(db) as store:
        logs = {room: log async for room, log in store.all_logs()}
    faults = 0
    for player in players:
        log, [seat] = logs[player.room], player.last["yours"]
        stored = [entry for entry in log if entry["type"] == "move" and entry["seat"] == seat]
        replayed = saucer.load(Room.from_log(player.room, log).match.record())
        same_moves = _numbers_and_actions(stored) == _numbers_and_actions(player.acknowledged)
        same_end = replayed.over and [*replayed.winners] == player.last["winners"]
        faults += not (same_moves and same_end)
    return faults


def _numbers_and_actions(moves: list[Json]) -> list[tuple[int, list[str]]]:
    return [(move["number"], move["actions"]) for move in moves]


async def soak(postgres: Postgres, count: int, killing: bool) -> bool:
    db = postgres.empty_database()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        flags = ("--unlimited", "127.0.0.1")
        servers = [stack.enter_context(Server(folder, *flags, db=db)) for _ in range(count)]
        nginx = stack.enter_context(Nginx(folder, *servers))
        rooms = [
            servers[0].ask("open", ROOM_REQUESTS[n % len(ROOM_REQUESTS)])["room"]
            for n in range(GAMES)
        ]
        before, start = _cpu(servers, postgres), time.perf_counter()
        games = asyncio.create_task(play_all(nginx.url, rooms))
        kills = await kill_at_random(servers, games) if killing else 0
        players = await games
        seconds = time.perf_counter() - start
        spent = [now - then for now, then in zip(_cpu(servers, postgres), before, strict=True)]
    latencies = [latency for player in players for latency in player.latencies]
    moves, broken = len(latencies), sum(player.reconnects for player in players)
    cuts = statistics.quantiles(latencies, n=100)
    faults = await count_faults(db, players)
    each = [f"{1000 * cpu / moves:.2f} ms" for cpu in spent]
    print(
        f"{count} server(s), {kills} killed, {broken} sockets "
        f"broken: {GAMES} games, {moves:,} moves, {moves / seconds:,.0f} a second, "
        f"median {1000 * cuts[49]:.0f} ms, p99 {1000 * cuts[98]:.0f} ms, {faults} faults"
        + ("" if killing else f"; CPU a move: servers {each[0]}, PostgreSQL {each[1]}"),
        flush=True,
    )
    return not faults


def _cpu(servers: list[Server], postgres: Postgres) -> list[float]:
    groups = (
        [psutil.Process(server.process.pid) for server in servers],
        psutil.Process(postgres.pid).children(),
    )
    return [sum(sum(process.cpu_times()[:2]) for process in group) for group in groups]


async def main() -> bool:
    with Postgres() as postgres:
        return all([await soak(postgres, *run) for run in [(1, False), (2, False), (2, True)]])


if __name__ == "__main__":
    report(main())
