"""`saucer games`: lists the stored rooms, or makes links that give their seats back."""

from typing import Annotated

import typer

from saucer.cli.common import AsJson, print_json
from saucer.cli.serve import Database
from saucer.engine.types import Json
from saucer.terminal.sanitize import sanitize
from saucer.terminal.shell import as_typed

_LATEST = 50


def command(
    code: Annotated[
        str | None,
        typer.Argument(metavar="[CODE]", help="A game's or class's code, to get back in."),
    ] = None,
    db: Database = None,
    url: Annotated[
        str | None,
        typer.Option(
            "--url", metavar="URL", help="Where players reach the server, if through a proxy."
        ),
    ] = None,
    show_all: Annotated[
        bool, typer.Option("--all", help=f"List and check every game, not the latest {_LATEST}.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """List the stored games, or get a seat back.

    \b
    Examples:
      saucer games
      saucer games K7QM3D
    """
    from saucer import store
    from saucer.server import admin, settings

    where = settings.database(db)
    if db and not admin.exists(where):
        raise FileNotFoundError(f"There is no database at {where}.")
    if code is not None:
        answer = store.run(admin.links(where, code, url), where)
        (print_json if as_json else _show_links)(answer)
        return
    listing = store.run(admin.games(where, None if show_all or as_json else _LATEST), where)
    problems = [*map(str, listing.damaged), *filter(None, [listing.corruption])]
    if as_json:
        damaged = [{"room": r.id, "code": r.code, "reason": r.problem} for r in listing.damaged]
        others = {"classes": listing.classes, "damaged": damaged}
        print_json({"games": listing.games} | {key: some for key, some in others.items() if some})
    elif listing.games or listing.classes:
        _show_games(
            [*map(_row, listing.games), *map(_class_row, listing.classes)], listing.left_out
        )
    elif not problems:
        print("No games are stored yet.")
    if problems:
        advice = (
            f"Nothing was changed. `{as_typed('export', 'FILE')}` backs up the whole rooms, "
            "and sets aside what is left of the others."
        )
        raise ValueError("\n".join([*(f"{line.rstrip('.')}." for line in problems), advice]))


def _show_games(listed: list[tuple[str, ...]], left_out: int) -> None:
    rows = [("Code", "Game", "Last played", "State", "Players"), *listed]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    print()
    if left_out:
        print(f"Older games, not shown: {left_out:,}. For all: {as_typed('games', '--all')}")
    print(f"For links back to a game's seats: {as_typed('games', 'CODE')}")


def _row(game: Json) -> tuple[str, ...]:
    from saucer import registry

    if "reason" in game:
        title, players = game["game"], game["reason"]
    else:
        title = registry.catalog().say(f"{game['game']}.name")
        players = ", ".join(map(_player, game["seats"]))
    return sanitize(game["code"]), sanitize(title), _when(game), game["status"], sanitize(players)


def _class_row(listed: Json) -> tuple[str, ...]:
    pupils = f"pupils: {listed['pupils']}"
    return sanitize(listed["code"]), sanitize(listed["title"]), _when(listed), "class", pupils


def _when(listed: Json) -> str:
    from datetime import datetime

    return f"{datetime.fromtimestamp(listed['updated']):%Y-%m-%d %H:%M}"


def _player(seat: Json) -> str:
    return seat["name"] or (f"{seat['level']} bot" if seat["level"] else "(free)")


def _show_links(answer: Json) -> None:
    if "teacher" in answer:
        print("\n".join(answer["teacher"]))
        print("\nA link opens the teacher's page, marks included. The old key no longer works.")
        return
    for device in answer["seats"]:
        print(sanitize(", ".join(device["names"])))
        for link in device["links"]:
            print(f"  {link}")
    print("\nOpen a link while Saucer is running. It works once, within an hour.")
