"""`saucer tournament`."""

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

Games = Annotated[
    int,
    typer.Option("--games", metavar="N", min=1, max=MOST_GAMES, help="How many each pair plays."),
]
Bots = Annotated[
    str | None,
    typer.Option(
        "--bots",
        metavar="A,B,C",
        help="Levels, or your own as module:name. Usually all the game's levels.",
    ),
]


def command(
    game: GameName,
    games: Games = 200,
    bots: Bots = None,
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
    """Let every pair of bots play, and rate them.

    Each pair plays the same deals, from both seats. Ctrl-C stops early and rates the games so far.

    \b
    Example:
      saucer tournament {game} --bots gentle,easy,hard --games 400 --seed 1 --jobs 2
    """
    from saucer.cli.report_outputs import Outputs
    from saucer.lab.bots import bot_files
    from saucer.lab.reports.tournament import report
    from saucer.lab.tournament import plan_tournament

    options = game_flags.options(game)
    listed = registry.get(game).levels if bots is None else bots.split(",")
    names = [name.strip() for name in listed]
    outputs = Outputs(as_json, csv, plot)
    outputs.check(inputs=[*game_flags.files(game), *bot_files(names)])
    run(
        lambda: plan_tournament(game, options, names, games, as_seed(seed), cap),
        lambda simulation: outputs.publish(report(simulation)),
        jobs,
        scheduler,
    )
