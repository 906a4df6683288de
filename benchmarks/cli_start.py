"""How soon the quick commands answer, beside a Python that does nothing.

python -m benchmarks.cli_start
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 15
COMMANDS = {
    "python -c pass": ["-c", "pass"],
    "saucer --help": ["-m", "saucer", "--help"],
    "saucer judge 7 4 odd-eater": ["-m", "saucer", "judge", "7", "4", "odd-eater"],
}


def processor_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def run(arguments: list[str], env: dict[str, str]) -> tuple[float, float]:
    """Wall-clock seconds, and CPU seconds, which other work on the machine affects less."""
    clock, processor = time.perf_counter(), processor_seconds()
    subprocess.run([sys.executable, *arguments], env=env, check=True, capture_output=True)
    return time.perf_counter() - clock, processor_seconds() - processor


def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        # An installed package has its bytecode, so a first round writes it and is not counted.
        env = {**os.environ, "PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        _, *rounds = [[run(line, env) for line in COMMANDS.values()] for _ in range(1 + RUNS)]
    medians = [
        [statistics.median(times) for times in zip(*runs, strict=True)]
        for runs in zip(*rounds, strict=True)
    ]
    print(f"{f'median of {RUNS}':30}{'clock':>9}{'processor':>11}{'× Python':>10}")
    for name, (clock, processor) in zip(COMMANDS, medians, strict=True):
        print(f"{name:30}{clock:8.3f}s{processor:10.3f}s{processor / medians[0][1]:10.1f}")


if __name__ == "__main__":
    main()
