"""The server's CPU time for a move, beside boardgame.io's, with 100 matches at full speed.

    python -m benchmarks.server.cpu

The two take turns in short slices, so that whatever else the machine does slows both alike.
"""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from benchmarks.server.harness import (
    ServerProcess,
    disconnect,
    our_server,
    ours,
    peer,
    play,
    report,
)
from benchmarks.server.players import Load, Player

MATCHES = 100
MOVES = 4_000
WARM_UP = 4
SLICES = 25
MAX_RATIO = 0.55


class Slice(NamedTuple):
    milliseconds: float
    moves_a_second: float


async def one_slice(server: ServerProcess, load: Load, players: list[Player]) -> Slice:
    load.latencies.clear()
    before = server.cpu()
    seconds = await play(load, players, lambda: len(load.latencies) >= MOVES)
    moves = len(load.latencies)
    return Slice(1000 * (server.cpu() - before) / moves, moves / seconds)


async def measure(servers: Sequence[ServerProcess], game: str) -> list[list[Slice]]:
    """Each server's slices, without the first few, in which Node's compiler warms up."""
    loads = [(server, Load()) for server in servers]
    seated = [(server, load, await server.seat(load, game, MATCHES)) for server, load in loads]
    rounds = [[await one_slice(*each) for each in seated] for _ in range(WARM_UP + SLICES)]
    for *_, players in seated:
        disconnect(players)
    return [*map(list, zip(*rounds[WARM_UP:], strict=True))]


def describe(slices: list[Slice]) -> str:
    milliseconds, pace = map(median, zip(*slices, strict=True))
    return f"{milliseconds:.3f} ms, {pace:6,.0f} moves/s"


async def main() -> bool:
    met = True
    print(f"{'':12}{'Saucer':>28}{'boardgame.io':>28}   ratio (range)")
    with our_server() as server, peer() as theirs:
        for game in ("hotshots", "impact-zone"):
            us, them = await measure((ours(server), theirs), game)
            ratios = [a.milliseconds / b.milliseconds for a, b in zip(us, them, strict=True)]
            spread = f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
            print(f"{game:12}{describe(us):>28}{describe(them):>28}   {spread}", flush=True)
            met &= median(ratios) <= MAX_RATIO
    return met


if __name__ == "__main__":
    report(main())
