"""Tells a title or a note from text that may have been meant as cards."""

import re

from saucer.games.hotshots.tools.card_names import is_card_word
from saucer.games.hotshots.tools.decks.lists import readings
from saucer.i18n import fold

# Not a year, and not a part of a date or a time.
SHORT_NUMBER = re.compile(r"(?<![\d/:-])\d{1,3}(?![\d/:-])")

_DATE = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{1,4}|\d{4,}")
_GAME_TITLE = re.compile(r"alien hot ?shots")
_NUMBER_WORDS = {
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "uno", "una", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve",
    "diez", "once", "doce",
}  # fmt: skip
_FILLERS = {
    "a", "an", "and", "card", "cards", "each", "of", "s", "the", "to", "x",
    "carta", "cartas", "de", "un", "y",
}  # fmt: skip


def may_hold_cards(text: str) -> bool:
    """It has a card's name beside a number, or nothing but such names and numbers."""
    if readings(text):
        return True
    plain = _GAME_TITLE.sub("", " ".join(map(fold, _DATE.sub("", text).split())))
    words = re.findall(r"\d+|[^\W\d_]+", plain)
    names = [word for word in words if is_card_word(word)]
    digits = [word for word in words if word.isdigit()]
    numbers = [*digits, *(word for word in words if _singular(word) in _NUMBER_WORDS)]
    only_those = all(word in names or word in numbers or word in _FILLERS for word in words)
    return bool((names and digits) or (only_those and numbers and len(names + numbers) > 1))


def _singular(word: str) -> str:
    return word if word in _NUMBER_WORDS else word.replace("xes", "x").removesuffix("s")
