"""`saucer simulate --jobs 2` beside `--jobs 1`, and its memory beside that of a shorter run.

    python -m benchmarks.simulate_jobs [--rounds 3]

The real command is timed by the wall clock, start-up included, so this needs two idle cores. The
two take turns, and the ratio is the median over those pairs. It exits with 1 below 1.8×.
The most that this machine allows is shown by two separate runs of half the games, side by side.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

LEAST = 1.8
EXPERIMENTS = [("hotshots", "easy,easy", 12_000), ("impact-zone", "easy,easy", 30_000)]


class Run(NamedTuple):
    seconds: float
    mebibytes: float
    """At its peak, in the largest process."""
    output: bytes


def simulate(game: str, bots: str, games: int, jobs: int) -> Run:
    flags = f"--bots {bots} --games {games} --jobs {jobs} --seed 1 --json".split()
    command = [sys.executable, "-m", "saucer", "simulate", game, *flags]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        output = process.stdout.read() if process.stdout else b""
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {' '.join(command)}")
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return Run(time.perf_counter() - start, usage.ru_maxrss / unit, output)


def side_by_side(game: str, bots: str, games: int) -> float:
    with ThreadPoolExecutor(2) as pool:
        return max(pool.map(lambda _: simulate(game, bots, games // 2, 1).seconds, range(2)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = range(parser.parse_args().rounds)
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    missed = False
    for game, bots, games in EXPERIMENTS:
        pairs, ceilings = [], []
        for _ in rounds:
            pairs.append((simulate(game, bots, games, 1), simulate(game, bots, games, 2)))
            ceilings.append(pairs[-1][0].seconds / side_by_side(game, bots, games))
        if len({run.output for pair in pairs for run in pair}) > 1:
            sys.exit(f"{game}: the runs gave different results.")
        ratio = statistics.median(one.seconds / two.seconds for one, two in pairs)
        one, two = (games / statistics.median(p[side].seconds for p in pairs) for side in (0, 1))
        tenth, whole = simulate(game, bots, games // 10, 2), pairs[0][1]
        missed |= ratio < LEAST
        print(f"{game}, {games:,} games: {one:,.0f} a second with --jobs 1, {two:,.0f} with 2")
        print(f"  {ratio:.2f}× (at least {LEAST}×){'  MISSED' * (ratio < LEAST)}")
        print(f"  {statistics.median(ceilings):.2f}× for two separate runs")
        print(f"  {whole.mebibytes:.1f} MiB, and {tenth.mebibytes:.1f} for a tenth", flush=True)
    sys.exit(missed)


if __name__ == "__main__":
    main()
