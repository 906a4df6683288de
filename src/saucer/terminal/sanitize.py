"""Keeps users' text from controlling a terminal."""

import unicodedata

_CONTROL_CATEGORIES = frozenset(("Cc", "Cs", "Zl", "Zp"))
_DIRECTIONS = frozenset(("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"))


def sanitize(text: str) -> str:
    """The text with a "?" for each escape, line break, or change in the direction of writing."""
    return "".join("?" if _is_control(sign) else sign for sign in text)


def _is_control(sign: str) -> bool:
    category, direction = unicodedata.category(sign), unicodedata.bidirectional(sign)
    return category in _CONTROL_CATEGORIES or direction in _DIRECTIONS
