"""`saucer play`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from saucer import registry
from saucer.cli.common import GAME_HELP, Fast
from saucer.cli.game_flags import GameFlags
from saucer.cli.language import Language, using_language
from saucer.terminal.shell import as_typed

if TYPE_CHECKING:
    from saucer.terminal.screen import Screen


def command(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help=GAME_HELP)] = None,
    names: Annotated[
        str | None, typer.Option(metavar="A,B", help="The people at this keyboard, youngest first.")
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="LEVEL,...",
            help="Their rivals: random, gentle, easy, hard, or your own as module:name.",
        ),
    ] = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Seats in all. Bots fill those left over.")
    ] = None,
    *,
    game_flags: GameFlags,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same deal each time.")] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save to this new file, finished or not.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")
    ] = None,
    forget: Annotated[
        bool, typer.Option("--forget", help="Make the hard bot forget everyone's habits.")
    ] = False,
    fast: Fast = False,
    language: Language = None,
) -> None:
    """Play here, against bots or on one keyboard.

    Ctrl-C saves the game, and says how to resume it.

    \b
    Examples:
      saucer play hotshots
      saucer play hotshots --names Ana --bots easy,hard --rounds 20
      saucer play impact-zone --names Ana,Leo
    """
    from saucer.terminal import files, memories, session
    from saucer.terminal.screen import Screen
    from saucer.terminal.seating import Seating

    with using_language(language) as spoken:
        screen = Screen(spoken, fast=fast)
        if forget:
            memories.forget()
            screen.print(screen.say("terminal.memory.forgotten"))
            if game is None and resume is None:
                return
        if save is not None and save.exists() and save != resume:
            raise ValueError(screen.say("terminal.exists", file=str(save)))
        if save is not None and not save.parent.is_dir():
            raise ValueError(screen.say("terminal.no-folder", folder=str(save.parent)))
        seating = Seating(_listed(names), _listed(bots))
        opened = None if resume is None else files.open_game(resume)
        if opened is None:
            if game is None:
                raise ValueError(screen.say("terminal.which-game", commands=_suggestions(screen)))
            playing = seating.deal(game, seed, game_flags.options(game), players)
        else:
            playing = opened.game
            if game_flags.given or players or game not in (None, playing.match.game):
                raise ValueError(screen.say("terminal.settled"))
            if playing.over:
                raise ValueError(screen.say("terminal.over", file=str(resume)))
            if names or bots:
                playing = seating.seat(playing.match)
        session.run(screen, playing, seating, save, opened, seed)


def _suggestions(screen: "Screen") -> str:
    commands = (as_typed("play", game.name) for game in registry.games())
    return screen.say("terminal.or").join(commands)


def _listed(text: str | None) -> list[str]:
    return [] if text is None else [item.strip() for item in text.split(",")]
