"""The referee page's question."""

from saucer import i18n
from saucer.engine.state import Json
from saucer.games.hotshots.tools import referee
from saucer.rooms.fields import bad_message, field, optional


def judge(body: Json) -> Json:
    cards = field(body, "cards", list)
    if not all(isinstance(card, str) for card in cards):
        raise bad_message("its 'cards' must be texts, such as '7+2'")
    return referee.rule(cards, optional(body, "powers", str) or "printed", language_of(body))


def language_of(body: Json) -> str:
    language = optional(body, "language", str) or "en"
    if language not in i18n.LANGUAGES:
        raise bad_message(f"its 'language' must be one of {', '.join(i18n.LANGUAGES)}")
    return language
