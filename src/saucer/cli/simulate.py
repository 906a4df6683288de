"""`saucer simulate`."""

import re
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from saucer import registry
from saucer.cli.common import AsJson, GameName
from saucer.cli.game_flags import GameFlags
from saucer.engine.errors import Refusal

if TYPE_CHECKING:
    from saucer.lab.simulation import Simulation

_INTERRUPTED = 130
_MOST_GAMES, _MOST_JOBS = 10**15, 256

Games = Annotated[
    int, typer.Option("--games", metavar="N", min=1, max=_MOST_GAMES, help="How many to play.")
]
Bots = Annotated[
    str | None,
    typer.Option(
        "--bots",
        metavar="A,B",
        help="One a seat: random, gentle, easy (as usual), hard, or your own as module:name.",
    ),
]
Seed = Annotated[
    str | None, typer.Option("--seed", metavar="S", help="The same seed gives the same result.")
]
Cap = Annotated[
    int,
    typer.Option("--cap", metavar="N", min=1, help="Count a game as unfinished after N actions."),
]
Players = Annotated[
    int | None,
    typer.Option(
        "--players", metavar="N", help="Seats in all. The last bot fills those left over."
    ),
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


def command(
    game: GameName,
    games: Games = 1000,
    bots: Bots = None,
    players: Players = None,
    seed: Seed = None,
    *,
    game_flags: GameFlags,
    cap: Cap = 100_000,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
    csv: Csv = None,
    plot: Plot = None,
) -> None:
    """Let bots play many games, and show what happened.

    Win rates with confidence intervals, the length of games, and what decided them. Ctrl-C stops
    early and shows the games so far.

    \b
    Example:
      saucer simulate hotshots --games 2000 --bots easy,hard --seed 1 --jobs 2
    """
    from saucer.cli.report_outputs import Outputs
    from saucer.lab.bots import bot_files
    from saucer.lab.experiment import plan_experiment
    from saucer.lab.report import report
    from saucer.lab.simulation import Simulation

    if scheduler is not None and jobs > 1:
        raise Refusal("bad-flags", "--jobs cannot go with --scheduler: a cluster has its workers.")
    options, names = game_flags.options(game), _bot_names(game, bots, players)
    outputs = Outputs(as_json, csv, plot)
    outputs.check(inputs=[*game_flags.files(game), *bot_files(names)])
    # What a user's bot prints must not get into the results.
    with redirect_stdout(sys.stderr):
        experiment = plan_experiment(game, options, names, games, _seed(seed), cap)
        simulation = Simulation(experiment)
        stop = _run(simulation, jobs, scheduler)
    if simulation.tally.games or not isinstance(stop, Refusal):
        outputs.publish(report(experiment, simulation.tally))
    if stop:
        raise stop


def _bot_names(game: str, bots: str | None, players: int | None) -> list[str]:
    rules = registry.get(game)
    names = ["easy"] if bots is None else [name.strip() for name in bots.split(",")]
    if players is None:
        return names * rules.seats[0] if bots is None else names
    if players not in rules.seats or players < len(names):
        most = rules.seats[-1]
        message = f"--players must be from {max(rules.seats[0], min(len(names), most))} to {most}"
        raise Refusal("bad-flags", f"{message}, with a seat for each bot, not {players}.")
    return names + names[-1:] * (players - len(names))


def _seed(given: str | None) -> int | str:
    if given is None:
        return secrets.randbelow(10**9)
    return int(given) if re.fullmatch("-?[0-9]{1,50}", given) else given


def _run(simulation: "Simulation", jobs: int, scheduler: str | None) -> Exception | None:
    """Returns what stopped it early, if anything. The caller shows the games so far first."""
    from saucer.lab import workers

    try:
        with _progress(simulation.experiment.games) as progress:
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
