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
    import asyncio

    from saucer.server import admin, settings
    from saucer.store import backup, open_store

    where = settings.database(db)
    if not admin.exists(where):
        raise FileNotFoundError(f"There is no database at {where}.")

    async def export() -> int:
        async with await open_store(where) as store:
            return await backup.export(store, file)

    print(sanitize(f"Rooms written to {file}: {asyncio.run(export())}"))
