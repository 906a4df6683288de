"""What every kind of deck file comes down to: numbered rows of text, or a problem."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from saucer.engine.errors import Refusal
from saucer.games.hotshots.tools.decks.names import find
from saucer.games.hotshots.tools.text import say
from saucer.i18n import fold

VERSION = 1

# A deck has some 120 kinds of card at most. These leave room for notes, and keep a refusal quick.
MOST_BYTES = 1_000_000
MOST_ROWS = 1000
MOST_COLUMNS = 50

Deck = dict[str, int]

_NUMBER = re.compile(r"[x×]? ?[-+]?\d[\d.,]* ?[x×]?")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Problem(Exception):
    """Why a file is no deck. Its `kind` names a sentence under `hotshots.decks.problem`."""

    def __init__(self, kind: str, line: int | None = None, **facts: object) -> None:
        self.facts = {"problem": kind, "line": line, **facts}

    def refusal(self, file: str) -> Refusal:
        facts = {"file": file, **self.facts}
        return Refusal("bad-deck", say("hotshots.decks.refusal", facts), **facts)


def filled(rows: Iterable[tuple[int, Iterable[str]]]) -> list[Row]:
    """The rows that say something: not blank ones, ruled lines or comments."""
    kept = []
    for line, cells in rows:
        row = Row(line, [cell.strip() for cell in cells][:MOST_COLUMNS])
        said = "".join(row.cells)
        if said.strip("-=_:| ") and not said.startswith("# "):
            kept.append(row)
        if len(kept) > MOST_ROWS:
            raise Problem("long", most=MOST_ROWS)
    return kept


def is_number(cell: str) -> bool:
    """Whether the cell was meant as a count, be it a good one or not."""
    return _NUMBER.fullmatch(fold(cell)) is not None


def is_entry(cells: list[str]) -> bool:
    """Whether one cell names a card, and another holds a number."""
    numbers = {column for column, cell in enumerate(cells) if is_number(cell)}
    return any(numbers - {column} and find(cell) for column, cell in enumerate(cells))
