"""The helpers that a game's own routes may import from the API."""

from saucer.api.route import offloaded
from saucer.engine.types import Json
from saucer.i18n import LANGUAGES
from saucer.lab.statistics import quantile, share_interval
from saucer.rooms.fields import bad_message, field, optional

__all__ = [
    "bad_message",
    "field",
    "language_of",
    "offloaded",
    "optional",
    "quantile",
    "share_interval",
]


def language_of(body: Json) -> str:
    language = optional(body, "language", str) or "en"
    if language not in LANGUAGES:
        raise bad_message(f"its 'language' must be one of {', '.join(LANGUAGES)}")
    return language
