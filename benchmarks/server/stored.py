"""Start-up, the home page and a move, with 2,000 finished games in the store and with 20,000.

    python -m benchmarks.server.stored

The two servers take turns, so that whatever else the machine does slows both alike.
"""

import asyncio
import random
import time
from pathlib import Path
from statistics import median

import saucer
from benchmarks.matches import turns
from benchmarks.server.harness import disconnect, our_server, ours, play, report
from benchmarks.server.players import Load
from saucer.rooms import tokens
from saucer.rooms.create import Plan, first_entries
from saucer.rooms.entries import Entry, entry
from saucer.store import open_store
from tests.support.server import Server, fetch

SIZES = (2_000, 20_000)
ROUNDS = 9
TARGET = 1.25
TOKEN = tokens.new_key()


def finished_game(game: str, seed: int) -> list[Entry]:
    seats = [{"kind": "person", "name": "Player"}] * 2
    log = first_entries(tokens.new_room_id(), Plan(game, {}, seats, TOKEN, seed=seed))
    match, made = saucer.new(game, seed), [0, 0]
    bot = saucer.bot(game, "easy", seed)
    for seat, action in turns(match, [bot, bot]):
        log.append(entry("move", seat=seat, number=made[seat], actions=[action]))
        made[seat] += 1
    return log


async def fill(db: str, size: int, logs: list[list[Entry]]) -> list[str]:
    store, rooms = await open_store(db), []
    while len(rooms) < size:
        opening, *rest = logs[len(rooms) % len(logs)]
        room, code = tokens.new_room_id(), tokens.new_code()
        if await store.create(room, code, [{**opening, "code": code}, *rest]):
            rooms.append(room)
    await store.close()
    return rooms


def start_up(server: Server) -> float:
    server.stop()
    start = time.perf_counter()
    server.start()
    return time.perf_counter() - start


def home_page(server: Server, rooms: list[str], kinds: int) -> float:
    """The page, and its list of this browser's games: one stored copy of each kind."""
    mine = [{"room": random.choice(rooms[kind::kinds]), "token": TOKEN} for kind in range(kinds)]
    start = time.perf_counter()
    fetch(server.url)
    if len(server.ask("mine", {"rooms": mine})["rooms"]) != kinds:
        raise RuntimeError("A stored game was not found.")
    return time.perf_counter() - start


async def move(server: Server) -> float:
    load = Load()
    players = await ours(server).seat(load, "impact-zone", 1)
    await play(load, players, lambda: len(load.latencies) >= 300)
    disconnect(players)
    return median(load.latencies)


async def measure(server: Server, rooms: list[str], kinds: int) -> tuple[float, ...]:
    return (
        start_up(server),
        median(home_page(server, rooms, kinds) for _ in range(9)),
        await move(server),
    )


async def main() -> bool:
    logs = [finished_game(game, seed) for game in ("hotshots", "impact-zone") for seed in range(5)]
    with our_server() as few, our_server() as many:
        servers = (few, many)
        rooms = await asyncio.gather(
            *(fill(s.db, n, logs) for s, n in zip(servers, SIZES, strict=True))
        )
        rounds = [
            [await measure(*each, len(logs)) for each in zip(servers, rooms, strict=True)]
            for _ in range(ROUNDS)
        ]
        megabytes = [Path(server.db).stat().st_size / 1e6 for server in servers]
    print(f"{'stored games':14}{SIZES[0]:>12,}{SIZES[1]:>12,}   ratio")
    print(f"{'database':14}{megabytes[0]:9.0f} MB{megabytes[1]:9.0f} MB")
    ratios = []
    for column, name in enumerate(("start-up", "home page", "a move")):
        small, large = (1000 * median(pair[side][column] for pair in rounds) for side in (0, 1))
        ratios.append(large / small)
        print(f"{name:14}{small:9.2f} ms{large:9.2f} ms   {ratios[-1]:.2f}")
    return max(ratios) <= TARGET


if __name__ == "__main__":
    report(main())
