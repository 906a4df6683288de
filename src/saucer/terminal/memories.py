"""What the hard bot has learned about each person who plays at this computer."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

from saucer import atomic, registry
from saucer.data_folder import data_folder
from saucer.engine.bot import Bot


def load(game: str, name: str | None) -> Bot:
    """The hard bot as this person left it. A memory that it cannot use raises `ValueError`."""
    try:
        return registry.bot(game, "hard", memory=json.loads(_path(game, name).read_bytes()))
    except FileNotFoundError:
        return registry.bot(game, "hard")


def save(game: str, name: str | None, bot: Bot) -> bool:
    """Returns whether the bot had learned anything to save."""
    if bot.memory() == registry.bot(game, "hard").memory():
        return False
    path = _path(game, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    atomic.write(path, json.dumps(bot.memory()).encode())
    return True


def forget() -> None:
    if _folder().exists():
        shutil.rmtree(_folder())


def _folder() -> Path:
    return data_folder() / "memories"


def _path(game: str, name: str | None) -> Path:
    person = sha256((name or "").casefold().encode()).hexdigest()[:16]
    return _folder() / f"{game}-{person}.json"
