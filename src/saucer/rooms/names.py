"""Players' names, as people type or paste them."""

import re
import unicodedata

from saucer.engine.errors import Refusal
from saucer.i18n.folding import fold
from saucer.rooms.limits import LONGEST_NAME

# The flags of England, Scotland and Wales are a black flag and some invisible tags.
_TAGGED_FLAG = "\U0001f3f4[\U000e0030-\U000e007a]{2,7}\U000e007f"
_PARTS = re.compile(f"{_TAGGED_FLAG}|.", re.DOTALL)

# Persian spelling and joined emoji need these two.
_JOINERS = "\u200c\u200d"
# These reverse the letters after them, so what was pasted is not what its owner saw.
_OVERRIDES = "\u202d\u202e"
# Letters and symbols that draw nothing: Hangul fillers, blank Braille, a null musical note.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"


def as_name(typed: object) -> str:
    """The name without the invisible marks that come along when text is pasted."""
    parts = _PARTS.findall(unicodedata.normalize("NFC", typed)) if isinstance(typed, str) else []
    kept = (" " if part in _BLANKS else part for part in parts if not _is_stray_mark(part))
    name = check_stored_name(" ".join("".join(kept).split()))
    # Spaces, joiners and accents are invisible alone. An emoji too new for this Python is not.
    if all(char in _JOINERS or unicodedata.category(char)[0] in "MZ" for char in name):
        raise _bad_name()
    return name


def comparable(name: str) -> str:
    """Equal for names that a child might type for each other, such as "José" and "jose"."""
    return fold(name) or name


def check_stored_name(name: object) -> str:
    """A name from a saved game. It may be invisible, since version 1 allowed that."""
    parts = _PARTS.findall(name) if isinstance(name, str) else []
    categories = {unicodedata.category(part[0]) for part in parts if part not in _JOINERS}
    if not categories or len(parts) > LONGEST_NAME or categories & {"Cc", "Cf", "Cs"}:
        raise _bad_name()
    return "".join(parts)


def _is_stray_mark(part: str) -> bool:
    return unicodedata.category(part[0]) == "Cf" and part not in _JOINERS + _OVERRIDES


def _bad_name() -> Refusal:
    message = f"A name is 1 to {LONGEST_NAME} characters, at least one of them visible, and none a "
    return Refusal("bad-name", message + "control character.", most=LONGEST_NAME)
