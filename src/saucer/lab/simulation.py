"""Runs an experiment, here or on an executor, and always knows the tally so far."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future

from saucer.lab.experiment import Experiment, outcomes, play_batch
from saucer.lab.tally import Outcome, Tally

# Enough that a slow batch leaves no worker idle, and few enough that memory stays flat.
_BATCHES_A_WORKER = 8


class Simulation:
    """However a run stops, `tally` is that of the first so many games of the experiment."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.tally = Tally()

    def run_here(self, progress: Callable[[int], None]) -> None:
        for first in self.experiment.batches:
            played: list[Outcome | None] = []
            try:
                for outcome in outcomes(self.experiment, first):
                    played.append(outcome)
                    progress(first + len(played))
            finally:
                self.tally += Tally.of(played)

    def run_on(self, executor: Executor, workers: int, progress: Callable[[int], None]) -> None:
        waiting = self.experiment.batches
        running: deque[Future[Tally]] = deque()
        while waiting or running:
            while waiting and len(running) < _BATCHES_A_WORKER * workers:
                running.append(executor.submit(play_batch, self.experiment, waiting[0]))
                waiting = waiting[1:]
            self.tally += running.popleft().result()
            progress(self.tally.games)
