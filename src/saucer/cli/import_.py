"""`saucer import`: adds the games of a backup to a store."""

from pathlib import Path
from typing import Annotated

import typer

from saucer.cli.serve import Database
from saucer.terminal.sanitize import sanitize


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup from `saucer export`.")],
    db: Database = None,
) -> None:
    """Add the games of a backup to a store.

    What the store has already stays as it is, so it is safe to import a file twice.

    \b
    Example:
      saucer import backup.jsonl --db postgresql://saucer@localhost/saucer
    """
    import asyncio
    from collections import Counter

    from saucer.engine.errors import quote
    from saucer.server import settings
    from saucer.store import backup, open_store

    async def restore() -> Counter[backup.Outcome]:
        async with await open_store(settings.database(db)) as store:
            return await backup.restore(store, file)

    not_replayed = backup.check(file)
    rooms = asyncio.run(restore())
    print(
        f"Rooms added: {rooms['added']}. Brought up to date: {rooms['continued']}. "
        f"There already: {rooms['present']}."
    )
    for game, count in sorted(not_replayed.items()):
        needs = f"they need the game {quote(game)}, which is not installed"
        print(sanitize(f"Rooms not replayed, because {needs}: {count}."))
    if rooms["different"]:
        raise ValueError(
            f"Rooms left as they are, because play went another way in this store than in the "
            f"backup: {rooms['different']}. To get the backup's, import it into an empty store."
        )
