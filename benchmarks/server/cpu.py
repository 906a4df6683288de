"""The server's CPU time for a move, beside boardgame.io's, with 100 matches going flat out.

    python -m benchmarks.server.cpu

The two take turns, so that whatever else the machine does slows both alike.
"""

from statistics import median

from benchmarks.server.hosts import Host, hang_up, our_server, ours, peer, play, report
from benchmarks.server.players import Load

MATCHES = 100
MOVES = 12_000
ROUNDS = 5
TARGET = 0.5


async def measure(host: Host, game: str) -> tuple[float, float]:
    """Milliseconds of CPU a move, and moves a second, in fresh matches."""
    load = Load()
    players = await host.seat(load, game, MATCHES)
    before = host.cpu()
    seconds = await play(load, players, lambda: len(load.waits) >= MOVES)
    spent = host.cpu() - before
    hang_up(players)
    return 1000 * spent / len(load.waits), len(load.waits) / seconds


def describe(rounds: tuple[tuple[float, float], ...]) -> str:
    cpu, pace = map(median, zip(*rounds, strict=True))
    return f"{cpu:.3f} ms, {pace:6,.0f} moves/s"


async def main() -> bool:
    ratios = []
    print(f"{'':12}{'Saucer':>28}{'boardgame.io':>28}   ratio (range)")
    with our_server() as server, peer() as theirs:
        hosts = (ours(server), theirs)
        for game in ("hotshots", "impact-zone"):
            # The first round is not counted: it warms Node's compiler up.
            _, *rounds = [[await measure(host, game) for host in hosts] for _ in range(ROUNDS + 1)]
            each = sorted(us[0] / them[0] for us, them in rounds)
            ratios.append(median(each))
            cells = [describe(side) for side in zip(*rounds, strict=True)]
            spread = f"{ratios[-1]:.2f} ({each[0]:.2f} to {each[-1]:.2f})"
            print(f"{game:12}{cells[0]:>28}{cells[1]:>28}   {spread}", flush=True)
    return max(ratios) <= TARGET


if __name__ == "__main__":
    report(main())
