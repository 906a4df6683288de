"""Saved games on disk. A file is replaced only by a later state of the game that it holds."""

import itertools
import json
import tempfile
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

from saucer.engine.errors import Refusal
from saucer.engine.record import broken
from saucer.rooms import saved

_MOST_BYTES = 20_000_000


class Opened(NamedTuple):
    path: Path
    data: bytes
    game: saved.Saved


def open_game(path: Path) -> Opened:
    with path.open("rb") as file:
        data = file.read(_MOST_BYTES + 1)
    try:
        if len(data) > _MOST_BYTES:
            raise broken("the file is far too large for a game.")
        return Opened(path, data, saved.read(data))
    except Refusal as refusal:
        raise Refusal(refusal.code, f"{path}: {refusal}", **refusal.facts) from None


def save_game(game: saved.Saved, wanted: Path | None, opened: Opened | None) -> Path:
    """Returns where it saved the game: in the user's data folder, if the first choice fails."""
    file = saved.write(game.match, game.names, game.resigned, game.bots)
    data = json.dumps(file).encode()
    path = wanted or (opened.path if opened else Path(f"saucer-{game.match.game}.json"))
    try:
        if opened and path == opened.path and path.is_file() and path.read_bytes() == opened.data:
            replace(path.resolve(), data)
            return path
        return _create(path, data)
    except OSError:
        folder = user_data_path("saucer", appauthor=False, ensure_exists=True)
        return _create(folder / path.name, data)


def replace(path: Path, data: bytes) -> None:
    """All or nothing, so that a full disk cannot spoil what was there."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".saucer-") as folder:
        draft = Path(folder) / path.name
        draft.write_bytes(data)
        draft.replace(path)


def _create(wanted: Path, data: bytes) -> Path:
    """Writes to the first free name of game.json, game-2.json and so on."""
    path, numbers = wanted, itertools.count(2)
    while True:
        try:
            with path.open("xb") as file:
                file.write(data)
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
        else:
            return path
