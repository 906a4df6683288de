"""Checks that a game's catalog covers all that it shows, in each language that it supports."""

import re
from collections.abc import Iterable, Sequence

from saucer.engine.game import Game, Hint, action_facts
from saucer.engine.state import State
from saucer.engine.types import Event
from saucer.i18n import LANGUAGES, Catalog, read_game
from saucer.i18n.formatter import Entries, Facts, format_entry
from saucer.testing.data import viewers
from saucer.testing.promise import require

_NAMES = ("A", "B", "C", "D")
_MISSING_FACT = re.compile(r"\bNone\b")


class TextCheck:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._entries: dict[str, Entries] = {}
        """Saucer's entries and the game's own, without the defaults that would hide a gap."""
        english = read_game(game, "en")
        for part in ("name", "how", "event"):
            problem = f"locales/en.toml has no `{game.name}.{part}`"
            require("words", f"{game.name}.{part}" in english, problem)
        for language in LANGUAGES:
            if own := read_game(game, language):
                self._check_keys(language, own, english)
                self._entries[language] = {**Catalog([]).entries(language), **own}
        for option in game.options:
            if not option.secret:
                self._say("option", {"option": option.name, "help": option.help})

    def check_events(self, events: Iterable[Event]) -> None:
        for event in events:
            self._say("event", event)

    def check_position(self, state: State) -> None:
        for viewer in viewers(state):
            view = state.view(viewer)
            self._say("status", view)
            for seat, facts in enumerate(view["seats"]):
                self._say("seat", {**facts, "seat": seat})

    def check_actions(self, legal: Sequence[str]) -> None:
        for action in legal:
            self._say("action", action_facts(action))

    def check_hint(self, hint: Hint) -> None:
        self._say("hint", {**hint.facts, "why": hint.why})

    def _check_keys(self, language: str, own: Entries, english: Entries) -> None:
        prefixes = (f"{self._game.name}.", "refused.")
        stray = [key for key in own if not key.startswith(prefixes)]
        require("words", not stray, f"its text must lie under [{self._game.name}], unlike {stray}")
        missing = [key for key in english if key not in own]
        require("words", not missing, f"its {language!r} text lacks {missing}")

    def _say(self, part: str, facts: Facts) -> None:
        """A part that the game leaves out has a default, and needs no check."""
        key = f"{self._game.name}.{part}"
        for language, entries in self._entries.items():
            if key in entries:
                said = format_entry(entries, key, {**facts, "names": _NAMES})
                # Only a missing fact can put a "None" there that the entry does not have.
                whole = not _MISSING_FACT.search(said) or _MISSING_FACT.search(repr(entries[key]))
                problem = f"{key} in {language!r} names a fact that is missing: {said!r}"
                require("words", whole, problem)
