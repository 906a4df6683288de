"""Rows from a text file, whatever its encoding and whatever stands between its cells."""

import codecs
import csv
import io
import re
from collections.abc import Iterator

from saucer.games.hotshots.tools.decks.rows import MOST_ROWS, Problem, Row, filled, is_entry

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_SEPARATORS = (",", ";", "\t", "|", " ")
_SAMPLE = 40
_BINARY = re.compile(r"[\0-\x08\x0e-\x1a]")
_END_OF_FILE = "\0\x1a"


def rows(data: bytes) -> list[Row]:
    text = re.sub(r"\r\n?", "\n", _decode(data)).rstrip(_END_OF_FILE)
    if _BINARY.search(text):
        raise Problem("kind")
    lines = [line for line in text.split("\n") if line.strip(',;\t|" ')]
    if len(lines) > MOST_ROWS:
        raise Problem("long", most=MOST_ROWS)
    separator = max(_SEPARATORS, key=lambda separator: _fit(lines, separator))
    return filled(_split(text, separator))


def _decode(data: bytes) -> str:
    marked = [encoding for mark, encoding in _MARKS if data.startswith(mark)]
    if not marked and b"\0" in data.rstrip(b"\0"):
        marked = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
        if data.count(0) < len(data) // 4:
            raise Problem("kind")
    for encoding in marked[:1] or ("utf-8", "cp1252", "mac-roman"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise Problem("kind")


def _fit(lines: list[str], separator: str) -> int:
    """How many lines read as a card and a count, with this between them."""
    sample = [line[:300] for line in lines[:_SAMPLE]]
    if separator == " ":
        # "7, 5" has a space too, but it is not what separates.
        sample = [line for line in sample if not re.search("[,;\t|]", line)]
    return sum(is_entry(_cells(line, separator)) for line in sample)


def _cells(line: str, separator: str) -> list[str]:
    if separator == " ":
        # As typed with no table in mind: "Odd Eater 3", "Germ: 2".
        return [cell.rstrip(":= ") for cell in re.sub("[:=]", " ", line).rsplit(maxsplit=1)]
    return line.split(separator)


def _split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    if separator == " ":
        yield from enumerate((_cells(line, " ") for line in text.split("\n")), 1)
        return
    # The added line is swallowed by a quote that never closes, and so gives it away.
    reader = csv.reader(io.StringIO(text + "\n\0"), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells == ["\0"]:
                return
            swallowed = [part for cell in cells if "\n" in cell for part in cell.split("\n")[1:]]
            if "\0" in swallowed or _fit(swallowed, separator):
                raise Problem("quote", line)
            if any(cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise Problem("kind") from None
