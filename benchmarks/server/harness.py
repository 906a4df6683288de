"""Starts Saucer and its peer, boardgame.io, on loopback, and runs players against them."""

import asyncio
import http.client
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil
import uvloop

from benchmarks.server.players import Load, OurPlayer, PeerPlayer, Player
from saucer.server.network import raise_open_file_limit
from tests.support.server import Server, fetch, reserve_port, until

_PEER = Path(__file__).parent / "peer"
_TIMEOUT = 100


class ServerProcess(NamedTuple):
    process: psutil.Process
    port: int
    new_match: Callable[[Load, str], list[Player]]

    def cpu(self) -> float:
        """Seconds, in user and kernel mode, of all its threads."""
        return sum(self.process.cpu_times()[:2])

    async def seat(self, load: Load, game: str, matches: int) -> list[Player]:
        """Opens matches, and waits until every player sees its table."""
        players: list[Player] = []
        for _ in range(matches):
            for player in await asyncio.to_thread(self.new_match, load, game):
                await player.connect(self.port)
                players.append(player)
        await wait_for(load, lambda: all(player.ready for player in players))
        return players


def ours(server: Server) -> ServerProcess:
    def new_match(load: Load, game: str) -> list[Player]:
        room = server.ask("open", {"game": game})["room"]
        return [OurPlayer(load, room), OurPlayer(load, room)]

    return ServerProcess(psutil.Process(server.process.pid), server.port, new_match)


@contextmanager
def our_server(flags: Sequence[str] = ("--unlimited", "127.0.0.1")) -> Iterator[Server]:
    """Its database is in the working folder, because /tmp is often not on a disk."""
    with (
        tempfile.TemporaryDirectory(prefix=".benchmark-", dir=".") as folder,
        Server(Path(folder).resolve(), *flags) as server,
    ):
        yield server


@contextmanager
def peer() -> Iterator[ServerProcess]:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not node or not npm:
        sys.exit("This benchmark needs Node and npm, to run boardgame.io.")
    if not (_PEER / "node_modules").exists():
        subprocess.run([npm, "ci", "--ignore-scripts", "--silent"], cwd=_PEER, check=True)
    with reserve_port() as holder:
        port = holder.getsockname()[1]
        command = [node, "server.js", str(port)]
        process = subprocess.Popen(command, cwd=_PEER, env=os.environ | {"NODE_ENV": "production"})
        try:
            until(lambda: _answers(port), "boardgame.io")
            yield ServerProcess(psutil.Process(process.pid), port, lambda *a: _peer_match(port, *a))
        finally:
            process.kill()
            process.wait()


def _answers(port: int) -> bool:
    with suppress(OSError, http.client.HTTPException):
        return bool(fetch(f"http://127.0.0.1:{port}/games"))
    return False


def _peer_match(port: int, load: Load, game: str) -> list[Player]:
    def post(path: str, body: dict[str, Any]) -> Any:
        url = f"http://127.0.0.1:{port}/games/{game}/{path}"
        return json.loads(fetch(url, body, {"Content-Type": "application/json"}).body)

    match = post("create", {"numPlayers": 2})["matchID"]
    players: list[Player] = []
    for seat in "01":
        joined = post(f"{match}/join", {"playerID": seat, "playerName": "Player"})
        players.append(PeerPlayer(load, game, match, seat, joined["playerCredentials"]))
    return players


async def wait_for(load: Load, condition: Callable[[], object]) -> None:
    async with asyncio.timeout(_TIMEOUT):
        while not condition():
            load.check()
            await asyncio.sleep(0.02)
    load.check()


async def play(load: Load, players: Sequence[Player], enough: Callable[[], bool]) -> float:
    """Plays until `enough()` and until every move is answered. Returns the seconds taken."""
    start = time.perf_counter()
    load.playing = True
    for player in players:
        player.move_if_able()
    await wait_for(load, enough)
    load.playing = False
    await wait_for(load, lambda: not load.in_flight)
    return time.perf_counter() - start


def disconnect(players: Sequence[Player]) -> None:
    for player in players:
        player.transport.abort()


def report(benchmark: Coroutine[Any, Any, bool]) -> None:
    """Runs the benchmark, and exits with 1 if it missed its target."""
    raise_open_file_limit()
    cores, busy = os.cpu_count(), os.getloadavg()[0]
    print(f"Python {platform.python_version()}, {cores} cores, load average {busy:.1f}", flush=True)
    if not uvloop.run(benchmark):
        sys.exit("A target was missed.")
