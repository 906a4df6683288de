"""Counts as people and spreadsheets write them: "3", "x3", "(3)", "3 cards", "3.0", "3E+00"."""

import re
from decimal import Decimal

from saucer.i18n import fold

_EACH = r"each|apiece|de cada una?|cada una?|de cada|c/u"
_UNIT = rf"(?: ?(?:[x×]|cards?|copy|copies|cartas?|copias?))?(?: (?P<each>{_EACH}))?"
_NUMBER = re.compile(rf"\(?[x×]? ?(?P<number>[-+]?\d[\d.,]*(?:e[-+]?\d\d?)?){_UNIT}\)?")
# "3.0" is a spreadsheet's 3, but "3.000" may be three thousand.
_WHOLE = re.compile(r"\+?(\d+)(?:[.,]00?)?")
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d+)?e\+?\d\d?")


def is_number(cell: str) -> bool:
    """Whether the cell was meant as a count, valid or not."""
    return _NUMBER.fullmatch(fold(cell)) is not None


def count_in(cell: str) -> int | None:
    """The count, if it is beyond doubt a whole number, 0 or more."""
    found = _NUMBER.fullmatch(fold(cell))
    number = found["number"] if found else ""
    if whole := _WHOLE.fullmatch(number):
        return int(whole[1])
    if _SCIENTIFIC.fullmatch(number):
        value = Decimal(number.replace(",", "."))
        return int(value) if value == int(value) else None
    return None


def says_each(cell: str) -> bool:
    found = _NUMBER.fullmatch(fold(cell))
    return found is not None and found["each"] is not None
