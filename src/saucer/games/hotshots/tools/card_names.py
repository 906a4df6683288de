"""Cards' names as people type them, in any of our languages: "Odd Eaters", "restasaurio −1"."""

import difflib
import re
from functools import cache

from saucer.games.hotshots.rules.cards import ALIENS, BLACK_HOLE, EATERS, GERM, ORBIT_CARDS
from saucer.games.hotshots.tools.text import say
from saucer.i18n import LANGUAGES, fold

_NAMED = (*EATERS, GERM, BLACK_HOLE)

_ALIEN_WORDS = ("alien", "alienígena", "extraterrestre")

# Words that stand beside a number → the sign that they give it.
_FAMILIES = {
    **dict.fromkeys((*_ALIEN_WORDS, "number", "número"), ""),
    **dict.fromkeys(("plus", "más"), "+"),
    **dict.fromkeys(("minus", "menos"), "-"),
}
_SHORT = {"germen": GERM}

_NUMBERED = re.compile(r"(\D*?)([-+]?) ?(\d{1,3})(?:[.,]00?)?(\D*)")
_PLURAL_NUMBER = re.compile(r"(?<=\d)['’]?s$")
_RANGE = re.compile(r"(.*?\d) ?(?:-|\.\.+|to|through|al?|hasta) ?([-+]?\d{1,2})")
_WORDS = re.compile(r"[-a-z _()#:'’]*")


def find(text: str) -> str | None:
    """The card that this names beyond doubt."""
    text = _PLURAL_NUMBER.sub("", fold(text))
    if numbered := _NUMBERED.fullmatch(text):
        return _numbered(*numbered.groups())
    meaning = _meaning(text)
    return meaning if meaning in _NAMED else None


def cards_in_range(text: str) -> list[str]:
    """The cards of a range such as "Aliens 1-10" or "+1 to +3". Empty for any other text."""
    found = _RANGE.fullmatch(fold(text))
    first = find(found[1]) if found else None
    if found is None or first is None or first in _NAMED:
        return []
    sign = first[0] if first[0] in "+-" else ""
    last = found[2].removeprefix(sign)
    cards = [f"{sign}{n}" for n in range(abs(int(first)), int(last) + 1)] if last.isdigit() else []
    return cards if len(cards) > 1 and all(map(find, cards)) else []


def is_card_word(word: str) -> bool:
    """Whether a folded word is a part of some card's name."""
    return _stem_each_word(word) in _card_words()


def resembles(text: str) -> str | None:
    """A card that may have been meant."""
    text = fold(text)
    meanings = {stem: of for language in LANGUAGES for stem, of in _stems(language).items()}
    for stem in difflib.get_close_matches(_stem_as_one_word(text), meanings, n=1, cutoff=0.75):
        if meanings[stem] in _NAMED:
            return meanings[stem]
        if meanings[stem]:
            size = re.search(r"[1-9]", text)
            return meanings[stem] + (size[0] if size else "1")
    return None


def name_of(card: str, language: str = "en") -> str:
    return say("hotshots.card", {"value": card}, language)


def shown(text: str) -> str:
    """A user's text as a message may quote it: short, and with no invisible characters."""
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
        for language in LANGUAGES:
            for stem in (_stem_as_one_word(text), _stem_each_word(text)):
                if stem in _stems(language):
                    return _stems(language)[stem]
    return None


@cache
def _card_words() -> frozenset[str]:
    cards = (*_NAMED, "+1", "-1")
    names = [name_of(card, language) for card in cards for language in LANGUAGES]
    words = re.findall("[a-z]+", " ".join(map(fold, [*names, *_ALIEN_WORDS])))
    return frozenset(map(_stem_each_word, words))


@cache
def _stems(language: str) -> dict[str, str]:
    """Stem → the card that it names, or the sign that it gives to a number."""
    names = {name_of(card, language): card for card in _NAMED}
    names |= {name_of(f"{sign}1", language): sign for sign in "+-"}
    names |= {card: card for card in _NAMED} | _SHORT | _FAMILIES
    return {
        stem(fold(name)): meaning
        for name, meaning in names.items()
        for stem in (_stem_as_one_word, _stem_each_word)
    }


def _stem_as_one_word(text: str) -> str:
    return _stem_each_word(re.sub(r"[^a-z]", "", text))


def _stem_each_word(text: str) -> str:
    """The same for a singular and its plural: "black holes", "gérmenes espaciales"."""
    return "".join(word.removesuffix("s").removesuffix("e") for word in re.findall("[a-z]+", text))
