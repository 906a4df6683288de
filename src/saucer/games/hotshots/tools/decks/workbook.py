"""Rows from an xlsx file."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any
from xml.etree import ElementTree

from saucer.games.hotshots.tools.card_names import shown
from saucer.games.hotshots.tools.decks.bullets import strip_bullet
from saucer.games.hotshots.tools.decks.lists import readings
from saucer.games.hotshots.tools.decks.rows import (
    MOST_COLUMNS,
    MOST_ROWS,
    Problem,
    Row,
    Skipped,
    filled,
    is_entry,
)

if TYPE_CHECKING:
    from openpyxl.cell.read_only import EmptyCell, ReadOnlyCell

_MOST_UNPACKED = 2_000_000
# Empty cells that are only formatted can make a sheet far larger than what it says.
_MOST_UNPACKED_WITH_SHEETS = 8_000_000
_MOST_SHEETS = 20
_LAST_LINE = 5 * MOST_ROWS


def rows(data: bytes) -> tuple[list[Row], list[Skipped]]:
    """The rows of the one sheet that holds cards, and the other sheets that hold anything."""
    try:
        with warnings.catch_warnings(action="ignore"):
            sheets = {name: found for name, found in _sheets(*_unpack(data)) if found}
    except Problem:
        raise
    except ImportError:
        raise Problem("no-xlsx") from None
    except Exception:  # A damaged file can raise nearly anything in zipfile, expat or openpyxl.
        raise Problem("kind") from None
    decks = [name for name, sheet in sheets.items() if any(map(_holds_a_card, sheet))]
    if len(decks) > 1:
        raise Problem("sheets", count=len(decks))
    chosen = sheets.pop(next(iter(decks or sheets), ""), [])
    return chosen, [Skipped(None, shown(name)) for name in sheets]


def _holds_a_card(row: Row) -> bool:
    return is_entry(row.cells) or bool(readings(strip_bullet(row.text)))


def _unpack(data: bytes) -> tuple[io.BytesIO, int]:
    """The same zip with nothing compressed, and the last row in use. Stated sizes may be lies."""
    unpacked, last_line, besides_sheets = io.BytesIO(), 0, 0
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(unpacked, "w") as copy:
        for part in packed.infolist():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Problem("kind")
            with packed.open(part) as file:
                content = file.read(_MOST_UNPACKED_WITH_SHEETS)
            # An entity is XML's own way to blow a small file up.
            if b"<!ENTITY" in content.replace(b"\0", b""):
                raise Problem("kind")
            copy.writestr(part.filename, content)
            is_sheet = b"sheetData" in content.replace(b"\0", b"")
            besides_sheets += 0 if is_sheet else len(content)
            if unpacked.tell() >= _MOST_UNPACKED_WITH_SHEETS or besides_sheets >= _MOST_UNPACKED:
                raise Problem("huge")
            if is_sheet:
                last_line = max(last_line, _last_line(content))
    return unpacked, last_line


def _last_line(sheet: bytes) -> int:
    """The last row that holds anything. Refuses a cell that lies beyond what is read."""
    from openpyxl.utils.cell import coordinate_to_tuple

    line = last = 0
    for row in ElementTree.fromstring(sheet).iterfind("{*}sheetData/{*}row"):
        line = int(row.get("r") or line + 1)
        for place, cell in enumerate(row, 1):
            if "".join(cell.itertext()).strip():
                last = max(last, line)
                column = coordinate_to_tuple(name)[1] if (name := cell.get("r")) else place
                if column > MOST_COLUMNS:
                    raise Problem("wide", line, most=MOST_COLUMNS)
    if last > _LAST_LINE:
        raise Problem("long", most=MOST_ROWS)
    return last


def _sheets(file: io.BytesIO, last_line: int) -> Iterator[tuple[str, list[Row]]]:
    from openpyxl import load_workbook

    values, formulas = (
        load_workbook(file, read_only=True, data_only=data_only).worksheets
        for data_only in (True, False)
    )
    if len(values) > _MOST_SHEETS:
        raise Problem("huge")
    for sheet, typed in zip(values, formulas, strict=True):
        yield sheet.title, filled(islice(_lines(sheet, typed), last_line))


def _lines(values: Any, formulas: Any) -> Iterator[tuple[int, list[str]]]:
    """`values` and `formulas` are the same read-only sheet, for which openpyxl has no type."""
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # Some programs state too small a size, which would hide rows.
    both = zip(
        *(sheet.iter_rows(max_col=MOST_COLUMNS) for sheet in (values, formulas)), strict=True
    )
    for line, (cells, typed) in enumerate(both, 1):
        yield line, list(map(_text, cells, typed))


def _text(cell: "ReadOnlyCell | EmptyCell", typed: "ReadOnlyCell | EmptyCell") -> str:
    if typed.value is None:
        return ""
    # Typing +2 leaves the formula "=+2", or a 2 that is shown with a plus.
    if cell.value is None or re.fullmatch(r"=\+\d", str(typed.value)):
        return str(typed.value)
    shows_plus = (cell.number_format or "").lstrip('\\"').startswith("+")
    if shows_plus and isinstance(cell.value, int | float) and cell.value > 0:
        return f"+{cell.value}"
    return str(cell.value)
