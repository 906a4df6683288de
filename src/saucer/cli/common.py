"""The arguments and the output that several commands share."""

import json
from typing import Annotated

import typer

from saucer.engine.types import Json
from saucer.registry import BUILT_IN

GAME_HELP = f"{' or '.join(game.name for game in BUILT_IN)}, or a plug-in's game."

GameName = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
Fast = Annotated[bool, typer.Option("--fast", help="No pauses between moves.")]


def print_json(answer: Json) -> None:
    print(json.dumps(answer))
