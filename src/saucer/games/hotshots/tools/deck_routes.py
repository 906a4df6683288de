"""Decks for the editor and the printer: checked, read from a file, or written to one."""

import base64

from saucer.api.kit import bad_message, field, language_of, offloaded, optional
from saucer.engine.types import Json
from saucer.games.hotshots.rules.cards import CARDS, DECK, MOST_CARDS
from saucer.games.hotshots.rules.options import check_deck
from saucer.games.hotshots.tools import decks
from saucer.games.hotshots.tools.card_names import shown
from saucer.games.hotshots.tools.text import say


def deck(body: Json) -> Json:
    """The deck in a `file` (base64, with its `name`), or the given `cards`, or else ours."""
    if "file" in body:
        name = shown(optional(body, "name", str) or "deck")
        cards, skipped = decks.read(_bytes(field(body, "file", str)), name)
    else:
        cards, skipped = check_deck(body.get("cards", DECK)), []
    return {
        "cards": cards,
        "size": sum(cards.values()),
        "skipped": [each._asdict() for each in skipped],
        "known": [*CARDS],
        "most": MOST_CARDS,
        "most_bytes": decks.MOST_BYTES,
    }


def deck_file(body: Json) -> Json:
    ending, language = optional(body, "format", str) or "csv", language_of(body)
    if ending not in decks.FORMATS:
        raise bad_message(f"its 'format' must be one of {', '.join(decks.FORMATS)}")
    data = decks.write(check_deck(body.get("cards", DECK)), ending, language)
    return {
        "name": f"{say('hotshots.decks.file-name', {}, language)}.{ending}",
        "type": decks.FORMATS[ending],
        "file": base64.b64encode(data).decode(),
    }


def _bytes(file: str) -> bytes:
    try:
        return base64.b64decode(file, validate=True)
    except ValueError:
        raise bad_message("its 'file' must be base64") from None


DECK_ROUTE = offloaded(deck, large=True)
DECK_FILE_ROUTE = offloaded(deck_file, large=True)
