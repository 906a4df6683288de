"""`saucer join`."""

from typing import Annotated

import typer

from saucer.cli.common import Fast
from saucer.cli.language import Language, using_language


def command(
    link: Annotated[str, typer.Argument(metavar="LINK", help="The room's invite link.")],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="What the others will call you.")
    ] = None,
    token: Annotated[
        str | None, typer.Option("--token", metavar="TOKEN", help="Take your own seat again.")
    ] = None,
    bot: Annotated[
        str | None,
        typer.Option(
            "--bot",
            metavar="BOT",
            help="Let a bot play, match after match: a level, or your own as module:name.",
        ),
    ] = None,
    fast: Fast = False,
    language: Language = None,
) -> None:
    """Take a seat in an online room, from here.

    \b
    Examples:
      saucer join "http://localhost:7282/#/room/ROOM" --name Ana
      saucer join "http://localhost:7282/#/room/ROOM" --bot mine:Clever
    """
    from saucer.terminal import online
    from saucer.terminal.screen import Screen

    with using_language(language) as spoken:
        online.join_room(Screen(spoken, fast=fast), link, name, token, bot)
