"""The server's CPU time for a move, beside boardgame.io's, with 100 matches going flat out.

    python -m benchmarks.server.cpu

The two take turns in short slices, so that whatever else the machine does slows both alike.
"""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from benchmarks.server.hosts import Host, hang_up, our_server, ours, peer, play, report
from benchmarks.server.players import Load, Player

MATCHES = 100
MOVES = 4_000
WARM_UP = 4
SLICES = 25
TARGET = 0.5


class Slice(NamedTuple):
    milliseconds: float
    moves_a_second: float


async def one_slice(host: Host, load: Load, players: list[Player]) -> Slice:
    load.waits.clear()
    before = host.cpu()
    seconds = await play(load, players, lambda: len(load.waits) >= MOVES)
    return Slice(1000 * (host.cpu() - before) / len(load.waits), len(load.waits) / seconds)


async def measure(hosts: Sequence[Host], game: str) -> list[list[Slice]]:
    """Each host's slices, but for the first few, in which Node's compiler warms up."""
    loads = [(host, Load()) for host in hosts]
    seated = [(host, load, await host.seat(load, game, MATCHES)) for host, load in loads]
    rounds = [[await one_slice(*each) for each in seated] for _ in range(WARM_UP + SLICES)]
    for *_, players in seated:
        hang_up(players)
    return [*map(list, zip(*rounds[WARM_UP:], strict=True))]


def describe(slices: list[Slice]) -> str:
    milliseconds, pace = map(median, zip(*slices, strict=True))
    return f"{milliseconds:.3f} ms, {pace:6,.0f} moves/s"


async def main() -> bool:
    held = True
    print(f"{'':12}{'Saucer':>28}{'boardgame.io':>28}   ratio (range)")
    with our_server() as server, peer() as theirs:
        for game in ("hotshots", "impact-zone"):
            us, them = await measure((ours(server), theirs), game)
            ratios = [a.milliseconds / b.milliseconds for a, b in zip(us, them, strict=True)]
            spread = f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
            print(f"{game:12}{describe(us):>28}{describe(them):>28}   {spread}", flush=True)
            held &= median(ratios) <= TARGET
    return held


if __name__ == "__main__":
    report(main())
