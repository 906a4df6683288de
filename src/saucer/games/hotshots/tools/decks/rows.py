"""What every kind of deck file is turned into: numbered rows of text, or a problem."""

from collections.abc import Iterable
from typing import NamedTuple

from saucer.engine.errors import Refusal
from saucer.games.hotshots.tools.card_names import find, shown
from saucer.games.hotshots.tools.decks.counts import is_number
from saucer.games.hotshots.tools.text import say

VERSION = 1

# A deck has some 120 kinds of card at most. These leave room for notes, and keep a refusal quick.
MOST_BYTES = 1_000_000
MOST_ROWS = 1000
MOST_COLUMNS = 50

Deck = dict[str, int]


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def text(self) -> str:
        return ", ".join(filter(None, self.cells))

    @property
    def is_comment(self) -> bool:
        return "".join(self.cells).startswith("# ")


class Skipped(NamedTuple):
    """A title or a note, which the user is told was not read as cards."""

    line: int | None
    """None for a whole sheet of a workbook."""
    text: str

    @classmethod
    def of(cls, row: Row) -> "Skipped":
        return cls(row.line, shown(row.text))


class Problem(Exception):
    """Why a file is no deck. Its `kind` names a sentence under `hotshots.decks.problem`."""

    def __init__(self, kind: str, line: int | None = None, **facts: object) -> None:
        self.facts = {"problem": kind, "line": line, **facts}

    def refusal(self, file: str) -> Refusal:
        facts = {"file": file, **self.facts}
        return Refusal("bad-deck", say("hotshots.decks.refusal", facts), **facts)


def filled(rows: Iterable[tuple[int, Iterable[str]]]) -> list[Row]:
    """The rows that say something: not blank ones or ruled lines."""
    kept = []
    for line, cells in rows:
        stripped = [cell.strip() for cell in cells]
        if any(stripped[MOST_COLUMNS:]):
            raise Problem("wide", line, most=MOST_COLUMNS)
        if "".join(stripped).strip("-=_:| "):
            kept.append(Row(line, stripped[:MOST_COLUMNS]))
        if len(kept) > MOST_ROWS:
            raise Problem("long", most=MOST_ROWS)
    return kept


def is_entry(cells: list[str]) -> bool:
    """Whether one cell names a card, and another holds a number."""
    numbers = {column for column, cell in enumerate(cells) if is_number(cell)}
    return any(numbers - {column} and find(cell) for column, cell in enumerate(cells))
