"""CPU time, which other work on the machine affects less than it does the clock."""

import time
from collections.abc import Callable


def least_seconds(
    work: Callable[[], object],
    before: Callable[[], object] = lambda: None,
    repeats: int = 3,
    quick_enough: float = 0,
) -> float:
    """The quickest of a few runs, so that one stall of the machine does not count.

    `before` is run before each, and is not timed. A run under `quick_enough` is not repeated.
    """
    timings = []
    for _ in range(repeats):
        before()
        start = time.process_time()
        work()
        timings.append(time.process_time() - start)
        if timings[-1] < quick_enough:
            break
    return min(timings)
