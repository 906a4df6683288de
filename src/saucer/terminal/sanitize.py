"""Keeps users' text from steering a terminal."""

import unicodedata

_STEERING = frozenset(("Cc", "Cs", "Zl", "Zp"))
_DIRECTIONS = frozenset(("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"))


def plain(text: str) -> str:
    """The text with a "?" for each escape, line break, or change in the direction of writing."""
    return "".join("?" if _steers(sign) else sign for sign in text)


def _steers(sign: str) -> bool:
    return unicodedata.category(sign) in _STEERING or unicodedata.bidirectional(sign) in _DIRECTIONS
