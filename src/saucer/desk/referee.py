"""The referee page's question."""

from saucer import referee, words
from saucer.engine.state import Json
from saucer.rooms.fields import bad_message, field, optional


def judge(body: Json) -> Json:
    cards = field(body, "cards", list)
    if not all(isinstance(card, str) for card in cards):
        raise bad_message("its 'cards' must be texts, such as '7+2'")
    return referee.rule(cards, optional(body, "powers", str) or "printed", language_of(body))


def language_of(body: Json) -> str:
    language = optional(body, "language", str) or "en"
    if language not in words.LANGUAGES:
        raise bad_message(f"its 'language' must be one of {', '.join(words.LANGUAGES)}")
    return language
