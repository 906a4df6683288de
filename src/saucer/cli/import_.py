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
    from saucer.engine.errors import quote
    from saucer.server import settings
    from saucer.store import backup, backup_file, open_store, run

    where = settings.database(db)

    async def restore() -> backup.Restored:
        async with await open_store(where) as store:
            return await backup.restore(store, file)

    backup_file.check_header(file)  # Before a database is created for nothing.
    done = run(restore(), where)
    rooms = done.rooms
    print(
        f"Rooms added: {rooms['added']}. Brought up to date: {rooms['continued']}. "
        f"There already: {rooms['present']}."
    )
    for game, count in sorted(done.not_replayed.items()):
        needs = f"they need the game {quote(game)}, which is not installed"
        print(sanitize(f"Rooms not replayed, because {needs}: {count}."))
    if done.problems:
        raise ValueError("\n".join(done.problems))
