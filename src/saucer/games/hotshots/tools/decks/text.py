"""Rows from a text file, whatever its encoding and whatever stands between its cells."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress

from saucer.games.hotshots.tools.decks.bullets import strip_bullet
from saucer.games.hotshots.tools.decks.lists import readings
from saucer.games.hotshots.tools.decks.rows import MOST_ROWS, Problem, Row, filled, is_entry

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NO_SEPARATOR = ""
"""The file is a list, whose lines `lists` takes apart."""
_SEPARATORS = (",", ";", "\t", "|", _NO_SEPARATOR)
_SAMPLE = 130
_BINARY = re.compile(r"[\0-\x08\x0e-\x1a]")
_END_OF_FILE = "\0\x1a"


def rows(data: bytes) -> list[Row]:
    """The rows under the encoding and the separator with which the most lines are entries."""
    candidates = []
    for decoded in _decodings(data):
        text = re.sub(r"\r\n?", "\n", decoded).rstrip(_END_OF_FILE)
        if _BINARY.search(text):
            raise Problem("kind")
        lines = [line for line in text.split("\n") if line.strip(',;\t|" ')]
        if len(lines) > MOST_ROWS:
            raise Problem("long", most=MOST_ROWS)
        candidates += [
            (_count_entries(lines, separator), text, separator) for separator in _SEPARATORS
        ]
    _, text, separator = max(candidates, key=lambda candidate: candidate[0])
    return filled(_split(text, separator))


def _decodings(data: bytes) -> list[str]:
    """The text. Nothing in the bytes tells Windows-1252 from Mac Roman, so those give two."""
    marked = [encoding for mark, encoding in _BYTE_ORDER_MARKS if data.startswith(mark)]
    if not marked and b"\0" in data.rstrip(b"\0"):
        marked = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
        if data.count(0) < len(data) // 4:
            raise Problem("kind")
    for encodings in [marked[:1]] if marked else [["utf-8"], ["cp1252", "mac-roman"]]:
        texts = []
        for encoding in encodings:
            with suppress(UnicodeDecodeError):
                texts.append(data.decode(encoding))
        if texts:
            return texts
    raise Problem("kind")


def _count_entries(lines: list[str], separator: str) -> int:
    """How many lines read as a card and a count, with this between them."""
    with_numbers = [strip_bullet(line[:300].strip()) for line in lines if re.search(r"\d", line)]
    sample = with_numbers[:_SAMPLE]
    if separator == _NO_SEPARATOR:
        return sum(bool(readings(line)) for line in sample if not re.search("[,;\t|]", line))
    return sum(is_entry(line.split(separator)) for line in sample)


def _split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    if separator == _NO_SEPARATOR:
        yield from enumerate(([line] for line in text.split("\n")), 1)
        return
    # A quote that never closes swallows the line that is added here, and is found that way.
    reader = csv.reader(io.StringIO(text + "\n\0"), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells == ["\0"]:
                return
            swallowed = [part for cell in cells if "\n" in cell for part in cell.split("\n")[1:]]
            if "\0" in swallowed or _count_entries(swallowed, separator):
                raise Problem("quote", line)
            if any(cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise Problem("kind") from None
