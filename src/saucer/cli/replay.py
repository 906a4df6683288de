"""`saucer replay`."""

from pathlib import Path
from typing import Annotated

import typer

from saucer.cli.common import AsJson, print_json
from saucer.cli.language import Language, using_language


def command(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="A game from the terminal or the browser, or a match's record."
        ),
    ],
    as_json: AsJson = False,
    language: Language = None,
) -> None:
    """Tell a saved game, move by move.

    \b
    Example:
      saucer replay saved-game.json
    """
    from saucer.terminal.files import open_game

    with using_language(language) as spoken:
        game = open_game(file).game
    if as_json:
        print_json(
            {
                "game": game.match.game,
                "over": game.over,
                "winners": game.winners,
                "resigned": game.resigned,
                "names": game.names,
                "bots": game.bots,
                "events": game.match.events(None),
            }
        )
        return

    from saucer.terminal import replay
    from saucer.terminal.screen import Screen

    replay.tell(Screen(spoken), game)
