"""`saucer simulate`."""

from typing import Annotated

import typer

from saucer import registry
from saucer.cli.common import AsJson, GameName
from saucer.cli.experiments import (
    MOST_GAMES,
    USUAL_CAP,
    Cap,
    Csv,
    Jobs,
    Plot,
    Scheduler,
    Seed,
    as_seed,
    run,
)
from saucer.cli.game_flags import GameFlags
from saucer.engine.errors import Refusal

Games = Annotated[
    int, typer.Option("--games", metavar="N", min=1, max=MOST_GAMES, help="How many to play.")
]
Bots = Annotated[
    str | None,
    typer.Option(
        "--bots",
        metavar="A,B",
        help="One a seat: random, gentle, easy (as usual), hard, or your own as module:name.",
    ),
]
Players = Annotated[
    int | None,
    typer.Option(
        "--players", metavar="N", help="Seats in all. The last bot fills those left over."
    ),
]


def command(
    game: GameName,
    games: Games = 1000,
    bots: Bots = None,
    players: Players = None,
    seed: Seed = None,
    *,
    game_flags: GameFlags,
    cap: Cap = USUAL_CAP,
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
      saucer simulate {game} --games 2000 --bots easy,hard --seed 1 --jobs 2
    """
    from saucer.cli.report_outputs import Outputs
    from saucer.lab.bots import bot_files
    from saucer.lab.experiment import plan_experiment
    from saucer.lab.reports.simulation import report
    from saucer.lab.simulation import Simulation

    options, names = game_flags.options(game), _bot_names(game, bots, players)
    outputs = Outputs(as_json, csv, plot)
    outputs.check(inputs=[*game_flags.files(game), *bot_files(names)])
    run(
        lambda: Simulation(plan_experiment(game, options, names, games, as_seed(seed), cap)),
        lambda simulation: outputs.publish(report(simulation)),
        jobs,
        scheduler,
    )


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
