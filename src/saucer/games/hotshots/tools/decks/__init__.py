"""Deck files: a table of card and count, as a person types it or a spreadsheet saves it."""

from pathlib import Path

from saucer.games.hotshots.tools.decks import text, workbook
from saucer.games.hotshots.tools.decks.entries import deck_in
from saucer.games.hotshots.tools.decks.rows import MOST_BYTES, Deck, Problem
from saucer.games.hotshots.tools.decks.writing import FORMATS, write

__all__ = ["FORMATS", "MOST_BYTES", "Deck", "load", "read", "write"]


def load(path: Path) -> Deck:
    with path.open("rb") as file:
        return read(file.read(MOST_BYTES + 1), str(path))


def read(data: bytes, name: str) -> Deck:
    """The deck in a file, whose kind is told from its bytes: `name` is only for refusals."""
    try:
        if len(data) > MOST_BYTES:
            raise Problem("huge")
        return deck_in(workbook.rows(data) if data.startswith(b"PK\3\4") else text.rows(data))
    except Problem as problem:
        raise problem.refusal(name) from None
