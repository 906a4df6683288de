"""Saved games on disk. A file is replaced only by a later state of the game that it holds."""

import itertools
import json
from pathlib import Path
from typing import NamedTuple

from saucer import atomic
from saucer.data_folder import data_folder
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
            atomic.write(path, data)
            return path
        return _create(path, data)
    except OSError:
        folder = data_folder()
        folder.mkdir(parents=True, exist_ok=True)
        return _create(folder / path.name, data)


def _create(wanted: Path, data: bytes) -> Path:
    """Writes to the first free name of game.json, game-2.json and so on."""
    path, numbers = wanted, itertools.count(2)
    while True:
        try:
            atomic.write(path, data, exclusive=True)
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
        else:
            return path
