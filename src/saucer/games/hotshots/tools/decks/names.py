"""Cards' names as people type them, in any of our languages: "Odd Eaters", "restasaurio −1"."""

import difflib
import re
import unicodedata
from functools import cache

from saucer import i18n
from saucer.games.hotshots.rules.cards import ALIENS, BLACK_HOLE, EATERS, GERM, ORBIT_CARDS

_NAMED = (*EATERS, GERM, BLACK_HOLE)
_LONGEST = 60

# Words that stand beside a number → the sign that they give it.
_FAMILIES = {
    **dict.fromkeys(("alien", "alienígena", "extraterrestre", "number", "número"), ""),
    **dict.fromkeys(("plus", "más"), "+"),
    **dict.fromkeys(("minus", "menos"), "-"),
}
_SHORT = {"germen": GERM}

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))
_NUMBERED = re.compile(r"(\D*?)([-+]?) ?(\d{1,3})(?:[.,]00?)?(\D*)")
_WORDS = re.compile(r"[-a-z _()#:'’]*")


def fold(text: str) -> str:
    """The text less what nobody means by it: case, accents, odd spaces, a spreadsheet's quotes."""
    if len(text) > _LONGEST:
        text = " ".join(text.split())[:_LONGEST]
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_DASHES)
    seen = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(seen.removeprefix("=").strip("\"'‘’“” ").split())


def find(text: str) -> str | None:
    """The card that this names beyond doubt."""
    text = fold(text)
    if numbered := _NUMBERED.fullmatch(text):
        return _numbered(*numbered.groups())
    meaning = _meaning(text)
    return meaning if meaning in _NAMED else None


def resembles(text: str) -> str | None:
    """A card that may have been meant."""
    text = fold(text)
    meanings = {stem: of for language in i18n.LANGUAGES for stem, of in _stems(language).items()}
    for stem in difflib.get_close_matches(_joined(text), meanings, n=1, cutoff=0.75):
        if meanings[stem] in _NAMED:
            return meanings[stem]
        if meanings[stem]:
            size = re.search(r"[1-9]", text)
            return meanings[stem] + (size[0] if size else "1")
    return None


def name_of(card: str, language: str = "en") -> str:
    return i18n.say("hotshots.card", {"value": card}, language)


def shown(text: str) -> str:
    """Someone's text as a message may repeat it: short, and all of it visible."""
    short = text if len(text) <= 40 else text[:39] + "…"
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in short)


def _numbered(before: str, sign: str, digits: str, after: str) -> str | None:
    if family := (before + " " + after).strip("()# "):
        meant = _meaning(family)
        is_hyphen = sign == "-" and before[-1:].isalpha()
        if meant not in ("", "+", "-") or (sign not in ("", meant) and not is_hyphen):
            return None
        sign = meant or ""
    card = f"{sign}{int(digits)}"
    return card if card in ALIENS or card in ORBIT_CARDS else None


def _meaning(text: str) -> str | None:
    if _WORDS.fullmatch(text):
        for language in i18n.LANGUAGES:
            for stem in (_joined(text), _word_by_word(text)):
                if stem in _stems(language):
                    return _stems(language)[stem]
    return None


@cache
def _stems(language: str) -> dict[str, str]:
    """Stem → the card that it names, or the sign that it gives to a number."""
    names = {name_of(card, language): card for card in _NAMED}
    names |= {name_of(f"{sign}1", language): sign for sign in "+-"}
    names |= {card: card for card in _NAMED} | _SHORT | _FAMILIES
    return {
        stem(fold(name)): meaning
        for name, meaning in names.items()
        for stem in (_joined, _word_by_word)
    }


def _joined(text: str) -> str:
    return _word_by_word(re.sub(r"[^a-z]", "", text))


def _word_by_word(text: str) -> str:
    """The same for a singular and its plural: "black holes", "gérmenes espaciales"."""
    return "".join(word.removesuffix("s").removesuffix("e") for word in re.findall("[a-z]+", text))
