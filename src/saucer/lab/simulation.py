"""Runs experiments, here or on an executor, and always knows their tallies so far."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future

from saucer.lab.experiment import BATCH, Experiment, outcomes, play_batch
from saucer.lab.tally import Outcome, Tally

# Enough that a slow batch leaves no worker idle, and few enough that memory stays flat.
_BATCHES_A_WORKER = 8


class Simulation:
    """However a run stops, each tally is that of the first so many games of its experiment."""

    def __init__(self, *experiments: Experiment) -> None:
        self.experiments = experiments
        self.tallies = [Tally() for _ in experiments]
        self.asked = sum(experiment.games for experiment in experiments)

    @property
    def played(self) -> int:
        return sum(tally.games for tally in self.tallies)

    def batches(self) -> Iterator[tuple[int, int]]:
        """Each batch's experiment and first game. The experiments take turns."""
        for first in range(0, max(experiment.games for experiment in self.experiments), BATCH):
            for index, experiment in enumerate(self.experiments):
                if first < experiment.games:
                    yield index, first

    def run_here(self, progress: Callable[[int], None]) -> None:
        for index, first in self.batches():
            before = self.played
            batch: list[Outcome | None] = []
            try:
                for outcome in outcomes(self.experiments[index], first):
                    batch.append(outcome)
                    progress(before + len(batch))
            finally:
                self.tallies[index] += Tally.of(batch)

    def run_on(self, executor: Executor, workers: int, progress: Callable[[int], None]) -> None:
        running: deque[tuple[int, Future[Tally]]] = deque()

        def collect_oldest() -> None:
            index, future = running.popleft()
            self.tallies[index] += future.result()
            progress(self.played)

        for index, first in self.batches():
            running.append((index, executor.submit(play_batch, self.experiments[index], first)))
            if len(running) == _BATCHES_A_WORKER * workers:
                collect_oldest()
        while running:
            collect_oldest()
