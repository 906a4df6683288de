import io
import sys
import zipfile

import pytest
from openpyxl import Workbook

from saucer.engine.errors import Refusal
from saucer.games.hotshots.tools import decks

ROWS = [("card", "count"), (7, 5), ("Odd Eater", 3.0), ("+2", "1"), (-1, 1)]
DECK = {"7": 5, "odd-eater": 3, "+2": 1, "-1": 1}
LIST = [(7, 5), ("Odd Eater", 3), ("+2", 1), (-1, 1)]
SHEET = "xl/worksheets/sheet1.xml"


def workbook(*sheets, formats=None):
    book = Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    for cell, shown in (formats or {}).items():
        sheet[cell].number_format = shown
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def formatted(cards, rows, columns):
    style = workbook(cards, formats={"A1": "0.00"})
    cells = "".join(f'<c r="{"ABCDEFGH"[n]}{{0}}" s="1"/>' for n in range(columns))
    empty = "".join(
        f'<row r="{n}">{cells.format(n)}</row>' for n in range(len(cards) + 1, rows + 1)
    )
    return altered(style, b"</sheetData>", f"{empty}</sheetData>".encode())


def altered(data, old, new):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file, "w") as copy:
        assert old in source.read(SHEET)
        for name in source.namelist():
            content = source.read(name).replace(old, new) if name == SHEET else source.read(name)
            copy.writestr(name, content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


FORMS = {
    "clean": lambda: workbook(ROWS),
    "a title, and a table that starts at C4": lambda: workbook(
        [["Our box"], [], [], *((None, None, *row) for row in ROWS)]
    ),
    "swapped with no header": lambda: workbook([row[::-1] for row in ROWS[1:]]),
    "on the second sheet": lambda: workbook([["Notes"]], ROWS, []),
    "a plus that became a formula": lambda: workbook([*ROWS[:3], ("=+2", 1), ROWS[4]]),
    "a plus that is only shown": lambda: workbook(
        [*ROWS[:3], (2, 1), ROWS[4]], formats={"A4": "+0;-0"}
    ),
    "a total never worked out": lambda: workbook([*ROWS, ("Total", "=SUM(B2:B5)")]),
    "a count that was worked out": lambda: altered(
        workbook(ROWS), b"<v>5</v>", b"<f>2+3</f><v>5</v>"
    ),
    "a list in one column": lambda: workbook([[f"• {card}: {n}"] for card, n in LIST]),
    "empty cells formatted far down": lambda: formatted(ROWS, rows=6000, columns=8),
    "a sheet that understates its size": lambda: altered(workbook(ROWS), b"A1:B5", b"A1:B2"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_workbook_gives_the_same_deck_whatever_it_is_called(form):
    assert decks.read(FORMS[form](), "deck.csv").deck == DECK


FAULTS = {
    "half a card": (lambda: workbook([[], *ROWS, (8, 2.5)]), 'line 7: .* not "2.5"'),
    "a plus that was lost": (lambda: workbook([*ROWS, (2, 4), (2, 1)]), "line 7: .* twice"),
    "a formula never worked out": (lambda: workbook([*ROWS, ("=4+4", "=1+1")]), "line 6: "),
    "cards on a second sheet, as a list": (lambda: workbook(ROWS, [["3 Germs"]]), "2 sheets"),
    "a card far to the right": (lambda: workbook([*ROWS, [*[None] * 60, "Germ", 2]]), "column 50"),
    "two decks": (lambda: workbook(ROWS, ROWS[:2]), "2 sheets"),
    "cut off": (lambda: workbook(ROWS)[:2000], "damaged"),
    "broken inside": (lambda: altered(workbook(ROWS), b"</sheetData>", b"<"), "damaged"),
    "a zip bomb": (
        lambda: altered(workbook(ROWS), b"<sheetData>", b" " * 30_000_000 + b"<sheetData>"),
        "too large",
    ),
    "an entity": (
        lambda: altered(workbook(ROWS), b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
        "damaged",
    ),
    "a row far below": (
        lambda: altered(workbook(ROWS), b'<row r="5"', b'<row r="999999999"'),
        "too long",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_bad_workbook_is_refused(fault):
    make, cause = FAULTS[fault]
    with pytest.raises(Refusal, match=cause):
        decks.read(make(), "deck.xlsx")


def test_another_sheet_is_reported_as_skipped():
    file = decks.read(workbook([["Notes"]], ROWS, []), "deck.xlsx")
    assert decks.notes(file) == ['The sheet "Sheet" was skipped, since it holds no cards.']


def test_an_edition_without_openpyxl_asks_for_csv(monkeypatch):
    data = workbook(ROWS)
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    with pytest.raises(Refusal, match="Use CSV"):
        decks.read(data, "deck.xlsx")
    with pytest.raises(Refusal, match="Use CSV"):
        decks.write(DECK, "xlsx")
