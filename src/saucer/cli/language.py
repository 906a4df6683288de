"""The language of the commands that a player uses."""

import locale
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from saucer.engine.errors import Refusal, unknown

Language = Annotated[
    str | None,
    typer.Option("--language", metavar="en|es", help="English or Spanish; else as your system."),
]


@contextmanager
def using_language(wanted: str | None) -> Iterator[str]:
    """Yields the language, and translates any refusal that the block raises."""
    from saucer import i18n, registry

    language = _system_language() if wanted is None else wanted.lower()
    if language not in i18n.LANGUAGES:
        raise ValueError(unknown("language", wanted, i18n.LANGUAGES))
    try:
        yield language
    except Refusal as refusal:
        if language == "en":
            raise  # Its own message is English, and more exact than the one written for a child.
        raise ValueError(registry.catalog().explain(refusal, language)) from None


def _system_language() -> str:
    asked = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of those, and calls its locale "Spanish_Spain".
    name = next(filter(None, asked), None) or locale.setlocale(locale.LC_CTYPE)
    return "es" if name.lower().replace("-", "_").startswith(("es_", "es.", "spanish")) else "en"
