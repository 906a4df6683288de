"""Normalises typed text, so that comparisons ignore case, accents and spacing."""

import unicodedata

_LONGEST = 60
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))


def fold(text: str) -> str:
    """The text without case, accents, odd spaces, or the quotes that a spreadsheet adds."""
    if len(text) > _LONGEST:
        text = " ".join(text.split())[:_LONGEST]
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_DASHES)
    seen = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(seen.removeprefix("=").strip("\"'‘’“” ").split())
