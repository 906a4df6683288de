"""Deck files: a table or list of card and count, as a person types it or a spreadsheet saves it."""

import sys
from pathlib import Path

from saucer.games.hotshots.tools.card_names import shown
from saucer.games.hotshots.tools.decks import text, workbook
from saucer.games.hotshots.tools.decks.entries import DeckFile, deck_in
from saucer.games.hotshots.tools.decks.rows import MOST_BYTES, Deck, Problem
from saucer.games.hotshots.tools.decks.writing import FORMATS, write
from saucer.games.hotshots.tools.text import say

__all__ = ["FORMATS", "MOST_BYTES", "Deck", "DeckFile", "load", "notes", "read", "write"]


def load(path: Path) -> DeckFile:
    with path.open("rb") as file:
        return read(file.read(MOST_BYTES + 1), str(path))


def read(data: bytes, name: str) -> DeckFile:
    """The deck in a file, whose kind is told from its bytes: `name` is only for refusals."""
    try:
        if len(data) > MOST_BYTES:
            raise Problem("huge")
        if not data.startswith(b"PK\3\4"):
            return deck_in(text.rows(data))
        rows, other_sheets = workbook.rows(data)
        deck, skipped = deck_in(rows)
        return DeckFile(deck, skipped + other_sheets)
    except Problem as problem:
        raise problem.refusal(name) from None


def notes(file: DeckFile, language: str = "en") -> list[str]:
    """A sentence for each line that was skipped."""
    return [say("hotshots.decks.skipped", each._asdict(), language) for each in file.skipped]


def read_flag(path: Path) -> Deck:
    """The deck for `--deck`. What was skipped goes to standard error."""
    file = load(path)
    for note in notes(file):
        print(f"{shown(path.name)}: {note}", file=sys.stderr)
    return file.deck
