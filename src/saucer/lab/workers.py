"""Where batches are played: in processes on this computer, or on a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from typing import Any

from saucer.engine.errors import Refusal, missing_extra, quote
from saucer.lab.simulation import Simulation
from saucer.registry import PluginWarning

# Workers may join during a run, so a cluster is given work for at least this many threads.
_FEWEST_THREADS = 8


def run_in_processes(simulation: Simulation, jobs: int, progress: Callable[[int], None]) -> None:
    jobs = len([*islice(simulation.batches(), jobs)])
    others = set(multiprocessing.active_children())
    # Not forked: the progress bar has a thread, and so may a user's bot.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    try:
        with _children_ignore_ctrl_c():
            for _ in range(jobs):
                pool.submit(os.getpid)
        simulation.run_on(pool, jobs, progress)
    except BrokenExecutor:
        causes = "It was killed, it ran out of memory, or a bot crashed it."
        raise Refusal("workers-lost", f"A worker process ended too soon. {causes}") from None
    finally:
        # A batch can take minutes, which is too long to wait after Ctrl-C.
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown(cancel_futures=True)


@contextmanager
def _children_ignore_ctrl_c() -> Iterator[None]:
    """Ctrl-C reaches the workers too. A process started in this block inherits "ignore"."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Windows it is not inherited.
    sys.stdout = sys.stderr  # What a bot prints must not get into the results.
    warnings.simplefilter("ignore", PluginWarning)  # The parent process has shown them.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def run_on_cluster(simulation: Simulation, address: str, progress: Callable[[int], None]) -> None:
    """Dask itself hands a lost worker's batches to another."""
    with _connect(address) as client:
        try:
            if not client.nthreads():
                print("The cluster has no workers yet. Waiting for one…", file=sys.stderr)
                client.wait_for_workers(1)
            threads = max(_FEWEST_THREADS, sum(client.nthreads().values()))
            simulation.run_on(client.get_executor(pure=False), threads, progress)
        except Refusal:
            raise
        except (Exception, CancelledError) as error:
            advice = "Every worker needs this same Saucer, and the scheduler must stay up."
            cause = f"{type(error).__name__}: {error}".removesuffix(": ").rstrip(".")
            raise Refusal("workers-lost", f"The cluster failed ({cause}). {advice}") from None


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise missing_extra("cluster") from None
    # Dask and its libraries would log, with tracebacks, what is said here in one line.
    logging.disable()
    connect: Callable[..., Any] = distributed.Client
    try:
        return connect(address, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        message = f"There is no Dask scheduler to be reached at {quote(address)}: {error}"
        raise Refusal("no-scheduler", message) from None
