"""Writes a deck so that a spreadsheet cannot spoil it: no cell starts with a sign."""

import csv
import io

from saucer.games.hotshots.rules.cards import ALIENS
from saucer.games.hotshots.tools.card_names import name_of
from saucer.games.hotshots.tools.decks.rows import VERSION, Deck, Problem
from saucer.games.hotshots.tools.text import say

FORMATS = {
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
"""Ending → media type."""

_Table = list[tuple[str | int, str | int]]


def write(deck: Deck, ending: str, language: str = "en") -> bytes:
    table: _Table = [
        (f"Saucer deck format {VERSION}", ""),
        (say("hotshots.decks.card", {}, language), say("hotshots.decks.count", {}, language)),
        *((_cell(card, language), count) for card, count in deck.items()),
    ]
    if ending == "xlsx":
        return _workbook(table)
    text = io.StringIO()
    csv.writer(text, delimiter="\t" if ending == "tsv" else ",").writerows(table)
    return text.getvalue().encode()


def _cell(card: str, language: str) -> str | int:
    # A true minus sign would not survive a spreadsheet that saves as Windows-1252.
    return ALIENS.get(card) or name_of(card, language).replace("−", "-")


def _workbook(table: _Table) -> bytes:
    try:
        from openpyxl import Workbook
    except ImportError:
        raise Problem("no-xlsx").refusal("xlsx") from None

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.column_dimensions["A"].width = 24
    for row in table:
        sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
