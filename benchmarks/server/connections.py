"""5,000 open connections: their memory when idle, and how long a move takes at a human pace.

    python -m benchmarks.server.connections

At the end the server is killed, and every acknowledged move is looked for in its database.
"""

import asyncio
import gc
import time
from collections import Counter
from statistics import quantiles

from benchmarks.server.harness import (
    ServerProcess,
    disconnect,
    our_server,
    ours,
    peer,
    play,
    report,
)
from benchmarks.server.players import Load, OurPlayer, Player
from saucer.store import open_store

CONNECTIONS = 5_000
SECONDS = 30
THINKING = (1, 4)
TARGET_KIB = 40
TARGET_P99_MS = 50


async def measure(name: str, server: ServerProcess) -> tuple[list[Player], bool]:
    load = Load()
    before = server.process.memory_info().rss
    players = [
        player
        for game in ("hotshots", "impact-zone")
        for player in await server.seat(load, game, CONNECTIONS // 4)
    ]
    await asyncio.sleep(2)
    kib = (server.process.memory_info().rss - before) / 1024 / len(players)

    load.think = lambda: load.random.uniform(*THINKING)
    end = time.monotonic() + SECONDS
    # A pause of this process to collect garbage would count against the server.
    gc.disable()
    seconds = await play(load, players, lambda: time.monotonic() > end)
    gc.enable()
    cuts = [1000 * cut for cut in quantiles(load.latencies, n=100)]
    rate = len(load.latencies) / seconds
    print(
        f"{name:13}{len(players):,} connections, {kib:.1f} KiB each when idle; "
        f"{rate:,.0f} moves/s: p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, "
        f"worst {1000 * max(load.latencies):.0f} ms",
        flush=True,
    )
    return players, kib <= TARGET_KIB and cuts[98] < TARGET_P99_MS


async def stored_moves(db: str) -> Counter[str]:
    async with await open_store(db) as store:
        rooms = store.all_logs()
        return Counter({room: sum(e["type"] == "move" for e in log) async for room, log in rooms})


async def main() -> bool:
    with our_server() as server:
        players, met = await measure("Saucer", ours(server))
        server.kill()
        stored = await stored_moves(server.db)
    acknowledged: Counter[str] = Counter()
    for player in players:
        if isinstance(player, OurPlayer):
            acknowledged[player.room] += player.moves
    lost, extra = (acknowledged - stored).total(), (stored - acknowledged).total()
    print(f"{'':13}{acknowledged.total():,} moves acknowledged: {lost} lost, {extra} stored twice")
    with peer() as theirs:
        disconnect((await measure("boardgame.io", theirs))[0])
    return met and not lost and not extra


if __name__ == "__main__":
    report(main())
