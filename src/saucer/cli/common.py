"""What the commands have in common: the games' options as flags, and safe ways to print."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from saucer.engine.state import Json
from saucer.terminal.sanitize import plain as plain

Game = Annotated[str, typer.Argument(metavar="GAME", help="impact-zone or hotshots.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
Fast = Annotated[bool, typer.Option("--fast", help="No pauses between moves.")]

# Each of these defaults to None (`Simple` to False), which leaves the game's own default in force.
Deck = Annotated[
    Path | None,
    typer.Option("--deck", metavar="FILE", help="Hotshots: your own deck, as CSV, TSV or xlsx."),
]
Simple = Annotated[
    bool, typer.Option("--simple", help="Hotshots: no Plustoids, Minusaurs or Eaters.")
]
Powers = Annotated[
    str | None,
    typer.Option(
        "--powers",
        metavar="printed|number",
        help="Hotshots: whether the printed 2 and 4 have their powers (as usual), or any card "
        "whose number is 2 or 4 after orbit cards.",
    ),
]
Rounds = Annotated[
    int | None,
    typer.Option("--rounds", metavar="N", help="Hotshots: most cards after N rounds wins."),
]
Zones = Annotated[
    int | None,
    typer.Option("--zones", metavar="N", help="Impact Zone: zones a side, 13 to 100 (usually 42)."),
]


def game_options(*, deck: Path | None = None, simple: bool = False, **others: Any) -> Json:
    """The flags that were given, as options for `saucer.new`, which checks them."""
    options = {name: value for name, value in others.items() if value is not None}
    if simple:
        options["simple"] = True
    if deck is not None:
        from saucer.games.hotshots.tools import decks

        options["deck"] = decks.load(deck)
    return options


def print_json(answer: Json) -> None:
    print(json.dumps(answer))
