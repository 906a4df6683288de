"""`saucer export`: writes all games to one file."""

from pathlib import Path
from typing import Annotated

import typer

from saucer.cli.serve import Database
from saucer.terminal.sanitize import sanitize


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The backup to write.")],
    db: Database = None,
) -> None:
    """Back up all games, even while they are being played.

    \b
    Example:
      saucer export backup.jsonl
    """
    from saucer.server import admin, settings
    from saucer.store import backup, open_store, run

    where = settings.database(db)
    if not admin.exists(where):
        raise FileNotFoundError(f"There is no database at {where}.")

    async def export() -> backup.Exported:
        async with await open_store(where, reading=True) as store:
            return await backup.export(store, file)

    done = run(export(), where)
    print(sanitize(f"Rooms written to {file}: {len(done.rooms)}"))
    if done.older:
        print(sanitize(f"The older backup has rooms that this one lacks. It is kept: {done.older}"))
    if done.problems:
        raise ValueError("\n".join(done.problems))
