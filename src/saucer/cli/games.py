"""`saucer games`: lists the stored rooms, or makes links that give their seats back."""

from typing import Annotated

import typer

from saucer.cli.common import AsJson, print_json
from saucer.cli.serve import Database
from saucer.engine.types import Json
from saucer.terminal.sanitize import sanitize
from saucer.terminal.shell import as_typed


def command(
    code: Annotated[
        str | None,
        typer.Argument(metavar="[CODE]", help="A game's code, to get links to its seats."),
    ] = None,
    db: Database = None,
    url: Annotated[
        str | None,
        typer.Option(
            "--url", metavar="URL", help="Where players reach the server, if through a proxy."
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the stored games, or get a seat back.

    \b
    Examples:
      saucer games
      saucer games K7QM3D
    """
    import asyncio

    from saucer.server import admin, settings

    where = settings.database(db)
    if db and not admin.exists(where):
        raise FileNotFoundError(f"There is no database at {where}.")
    if code is None:
        answer, show = {"games": asyncio.run(admin.games(where))}, _show_games
    else:
        answer, show = {"seats": asyncio.run(admin.seat_links(where, code, url))}, _show_links
    (print_json if as_json else show)(answer)


def _show_games(answer: Json) -> None:
    if not answer["games"]:
        print("No games are stored yet.")
        return
    rows = [("Code", "Game", "Last played", "State", "Players"), *map(_row, answer["games"])]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    print(f"\nFor links back to a game's seats: {as_typed('games', 'CODE')}")


def _row(game: Json) -> tuple[str, ...]:
    from datetime import datetime

    from saucer import registry

    if "reason" in game:
        title, players = game["game"], game["reason"]
    else:
        title = registry.catalog().say(f"{game['game']}.name")
        players = ", ".join(map(_player, game["seats"]))
    played = f"{datetime.fromtimestamp(game['updated']):%Y-%m-%d %H:%M}"
    return sanitize(game["code"]), sanitize(title), played, game["status"], sanitize(players)


def _player(seat: Json) -> str:
    return seat["name"] or (f"{seat['level']} bot" if seat["level"] else "(free)")


def _show_links(answer: Json) -> None:
    for device in answer["seats"]:
        print(sanitize(", ".join(device["names"])))
        for link in device["links"]:
            print(f"  {link}")
    print("\nOpen a link while Saucer is running. It works once, within an hour.")
