"""Rows from an xlsx file."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from saucer.games.hotshots.tools.decks.rows import (
    MOST_COLUMNS,
    MOST_ROWS,
    Problem,
    Row,
    filled,
    is_entry,
)

if TYPE_CHECKING:
    from openpyxl.cell.read_only import EmptyCell, ReadOnlyCell

_MOST_UNPACKED = 2_000_000
_MOST_SHEETS = 20
_LAST_LINE = 5 * MOST_ROWS


def rows(data: bytes) -> list[Row]:
    """The rows of the one sheet that holds cards."""
    try:
        with warnings.catch_warnings(action="ignore"):
            sheets = dict(_sheets(_unpack(data)))
    except Problem:
        raise
    except ImportError:
        raise Problem("no-xlsx") from None
    except Exception:  # A damaged file can raise nearly anything in zipfile, expat or openpyxl.
        raise Problem("kind") from None
    decks = [name for name, sheet in sheets.items() if any(is_entry(row.cells) for row in sheet)]
    if len(decks) > 1:
        raise Problem("sheets", count=len(decks))
    return sheets[decks[0]] if decks else next(filter(None, sheets.values()), [])


def _unpack(data: bytes) -> io.BytesIO:
    """The same zip with nothing compressed. Its own word on its sizes is not taken."""
    unpacked = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(unpacked, "w") as copy:
        for part in packed.infolist():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Problem("kind")
            with packed.open(part) as file:
                content = file.read(_MOST_UNPACKED)
            # An entity is XML's own way to blow a small file up.
            if b"<!ENTITY" in content.replace(b"\0", b""):
                raise Problem("kind")
            copy.writestr(part.filename, content)
            if unpacked.tell() >= _MOST_UNPACKED:
                raise Problem("huge")
    return unpacked


def _sheets(file: io.BytesIO) -> Iterator[tuple[str, list[Row]]]:
    from openpyxl import load_workbook

    values, formulas = (
        load_workbook(file, read_only=True, data_only=data_only).worksheets
        for data_only in (True, False)
    )
    if len(values) > _MOST_SHEETS:
        raise Problem("huge")
    for sheet, typed in zip(values, formulas, strict=True):
        yield sheet.title, filled(_lines(sheet, typed))


def _lines(values: Any, formulas: Any) -> Iterator[tuple[int, list[str]]]:
    """`values` and `formulas` are the same read-only sheet, for which openpyxl has no type."""
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # Some programs state too small a size, which would hide rows.
    both = zip(
        *(sheet.iter_rows(max_col=MOST_COLUMNS) for sheet in (values, formulas)), strict=True
    )
    for line, (cells, typed) in enumerate(both, 1):
        if line > _LAST_LINE:
            raise Problem("long", most=MOST_ROWS)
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
