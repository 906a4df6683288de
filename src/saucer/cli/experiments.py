"""What `saucer simulate` and `saucer tournament` share: their flags, and the run itself."""

import re
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from saucer.engine.errors import Refusal

if TYPE_CHECKING:
    from saucer.lab.simulation import Simulation

MOST_GAMES = 10**15
USUAL_CAP = 100_000

_INTERRUPTED = 130
_MOST_JOBS = 256

Seed = Annotated[
    str | None, typer.Option("--seed", metavar="S", help="The same seed gives the same result.")
]
Cap = Annotated[
    int,
    typer.Option("--cap", metavar="N", min=1, help="Count a game as unfinished after N actions."),
]
Jobs = Annotated[
    int, typer.Option("--jobs", metavar="J", min=1, max=_MOST_JOBS, help="Play in J processes.")
]
Scheduler = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
]
Csv = Annotated[
    Path | None, typer.Option("--csv", metavar="FILE", help="Save the figures; - prints them.")
]
Plot = Annotated[
    Path | None, typer.Option("--plot", metavar="FILE", help="Save pictures: .png, .svg or .pdf.")
]


def as_seed(given: str | None) -> int | str:
    if given is None:
        return secrets.randbelow(10**9)
    return int(given) if re.fullmatch("-?[0-9]{1,50}", given) else given


def run(
    plan: Callable[[], "Simulation"],
    publish: Callable[["Simulation"], None],
    jobs: int,
    scheduler: str | None,
) -> None:
    """A run that stops early publishes the games so far, and then raises what stopped it."""
    if scheduler is not None and jobs > 1:
        raise Refusal("bad-flags", "--jobs cannot go with --scheduler: a cluster has its workers.")
    # What a user's bot prints must not get into the results.
    with redirect_stdout(sys.stderr):
        simulation = plan()
        stop = _play(simulation, jobs, scheduler)
    if simulation.played or not isinstance(stop, Refusal):
        publish(simulation)
    if stop:
        raise stop


def _play(simulation: "Simulation", jobs: int, scheduler: str | None) -> Exception | None:
    """Returns what stopped it early, if anything."""
    from saucer.lab import workers

    try:
        with _progress(simulation.asked) as progress:
            if scheduler is not None:
                workers.run_on_cluster(simulation, scheduler, progress)
            elif jobs > 1:
                workers.run_in_processes(simulation, jobs, progress)
            else:
                simulation.run_here(progress)
    except KeyboardInterrupt:
        return typer.Exit(_INTERRUPTED)
    except Refusal as refusal:
        return refusal
    return None


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda played: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=Console(stderr=True), transient=True, refresh_per_second=4
    ) as bar:
        task = bar.add_task("Playing", total=games)
        yield lambda played: bar.update(task, completed=played)
