"""Reads the list of names that a teacher pastes, from a spreadsheet or a document.

Some lists can be read in several ways: "Lee, Kim" is one pupil or two. So it gives every reading,
the likeliest first, and the teacher sees the names before any is stored.
"""

import csv
import re
from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple

from saucer.engine.errors import Refusal
from saucer.i18n.folding import fold
from saucer.rooms.limits import LONGEST_NAME
from saucer.rooms.names import as_name

_NUMBERING = re.compile(r"^\s*(?:[#(]?\d+\s*[.):\-–]\s*|\d+\s+|[-–*•·▪◦]\s+|[•·▪◦])")
_FIRST_NAME = re.compile(r"(first|given|preferred|fore) ?names?|first|(primer )?nombres?")
_ANY_NAME = re.compile(
    r"((full|student|pupil)s? )?names?|students?|pupils?|child(ren)?|class list|roster"
    r"|nombre completo|nombres? (y|del?) .*|alumn[oa]s?|estudiantes?|apellidos? y nombres?"
)
_OTHER_HEADING = re.compile(r"(last|family|sur) ?names?|last|apellidos?|e ?mail|correo")
_HEADINGS = (_FIRST_NAME, _ANY_NAME, _OTHER_HEADING)
_TITLE = re.compile(r"\b(class|grade|room|year|list|report|clase|grado|curso|grupo|lista)\b|:$")
_MOST_TITLE_ROWS = 3
_NOTE = re.compile(r"sep=.|```.*|#[^,;\t]*:.*")
"""What programs write around a list."""
_QUOTED_CELL = re.compile(r'(?<![^\t;,\r\n])"[^"]*"(?![^\t;,\r\n])')


class Reading(NamedTuple):
    names: list[str]
    skipped: list[str]
    """What has letters in it, yet cannot be a name."""


def read(text: str) -> list[Reading]:
    """Every different way to read the list. There is none if it holds no name."""
    rows, by_commas = _rows(text)
    headings, rows = _split_off_headings(rows)
    first = _column(headings, _FIRST_NAME)
    named = _column(headings, _ANY_NAME) if first is None else first

    columns = [*map(list, zip_longest(*rows, fillvalue=""))]
    texts = [[cell for cell in row if _is_text(cell)] for row in rows]
    every_cell = [cell for row in texts for cell in row]
    by_place = [*map(list, zip_longest(*texts, fillvalue=""))]
    if named is not None and named < len(columns) and len(headings) >= len(columns):
        ways = [columns[named], *columns]
    elif len(rows) == 1 or (len({*map(len, texts)} - {0}) > 1 and by_commas):
        ways = [every_cell, *(by_place if len(rows) > 1 else ())]
    elif by_commas and len(by_place) == 2:
        ways = [by_place[1], by_place[0], every_cell]
    else:
        ways = [*by_place, every_cell]

    readings: list[Reading] = []
    for reading in map(_names, ways):
        if reading.names and reading not in readings:
            readings.append(reading)
    return sorted(readings, key=_is_repetitive)


def _is_repetitive(reading: Reading) -> bool:
    """As a column of remarks is, or of "F" and "M"."""
    return len(reading.names) > 2 and 2 * len({*reading.names}) <= len(reading.names)


def _rows(text: str) -> tuple[list[list[str]], bool]:
    """The cells of each row that has any, and whether it was commas that parted them."""
    text = text.replace("\0", "").lstrip("\ufeff")
    # A spreadsheet quotes a cell that has a line break in it.
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].split()), text)
    lines = [line for line in text.splitlines() if not _NOTE.fullmatch(line)]
    having = {mark: sum(mark in line for line in lines) for mark in "\t;,"}
    # Commas come in names too, so they part the cells only if they are far the commonest mark.
    delimiter = next((m for m in "\t;" if having[m] and 2 * having[m] >= having[","]), ",")
    # Each line by itself, so that a stray quotation mark cannot swallow the rest.
    cells = (next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in lines)
    rows = [[_NUMBERING.sub("", cell).strip() for cell in row] for row in cells]
    return [row for row in rows if any(row)], delimiter == ","


def _split_off_headings(rows: list[list[str]]) -> tuple[list[str], list[list[str]]]:
    """The row of headings if there is one, and the rows below it. A title may stand above it."""
    for place, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        cells = [" ".join(re.findall("[a-z]+", fold(cell))) for cell in row]
        if any(pattern.fullmatch(cell) for pattern in _HEADINGS for cell in cells):
            return cells, rows[place + 1 :]
    has_title = len(rows) > 1 and _TITLE.search(" ".join(rows[0]).strip().casefold())
    return [], rows[1:] if has_title else rows


def _column(headings: list[str], pattern: re.Pattern[str]) -> int | None:
    return next((place for place, text in enumerate(headings) if pattern.fullmatch(text)), None)


def _is_text(cell: str) -> bool:
    """Not a number, a date or an e-mail address."""
    return (any(map(str.isalpha, cell)) or cell.startswith("=")) and "@" not in cell[1:]


def _names(cells: list[str]) -> Reading:
    reading = Reading([], [])
    for cell in filter(_is_text, cells):
        if name := _name(cell):
            reading.names.append(name)
        else:
            reading.skipped.append(cell[: 2 * LONGEST_NAME])
    return reading


def _name(cell: str) -> str | None:
    """Of "Family, Given" it keeps the given name. From a long name it drops the last words."""
    words = (cell.partition(",")[2].strip() or cell.rstrip(",")).split()
    for kept in range(len(words), 0, -1):
        with suppress(Refusal):
            return as_name(" ".join(words[:kept]))
    return None
