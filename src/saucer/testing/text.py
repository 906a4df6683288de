"""Checks that a game's catalog covers all that it shows, in each language that it supports."""

import difflib
import re
from collections.abc import Iterable, Sequence

from saucer.engine.errors import quote
from saucer.engine.game import Game, Hint, action_facts
from saucer.engine.state import State
from saucer.engine.types import Event
from saucer.i18n import LANGUAGES, Catalog, read_game
from saucer.i18n.formatter import PLACEHOLDER, Entries, Facts, format_entry
from saucer.testing.data import viewer_name, viewers
from saucer.testing.promise import require

_NAMES = ("Player 1", "Player 2", "Player 3", "Player 4")
_PARTS = ("name", "blurb", "how", "event", "status", "seat", "action", "option")
_NONE = re.compile(r"\bNone\b")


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
                self._entries[language] = {**Catalog([]).entries(language), **english, **own}

    def check_events(self, events: Iterable[Event]) -> None:
        for event in events:
            self._say("event", event, f"the event {quote(event['type'])}")

    def check_position(self, state: State) -> None:
        for viewer in viewers(state):
            view, about = state.view(viewer), f"the view of {viewer_name(viewer)}"
            self._say("status", view, about)
            for seat, facts in enumerate(view["seats"]):
                self._say("seat", {**facts, "seat": seat}, f"seat {seat} in {about}")

    def check_actions(self, legal: Sequence[str]) -> None:
        for action in legal:
            self._say("action", action_facts(action), f"the action {action!r}")

    def check_hint(self, hint: Hint) -> None:
        self._say("hint", {**hint.facts, "why": hint.why}, f"the hint {hint.why!r}")

    def _check_keys(self, language: str, own: Entries, english: Entries) -> None:
        name = self._game.name
        stray = [key for key in own if not key.startswith((f"{name}.", "refused."))]
        require("words", not stray, f"its text must lie under [{name}], unlike {stray}")
        missing = [key for key in english if key not in own and _has_words(english[key])]
        require("words", not missing, f"its {language!r} text lacks {missing}")
        lacking = [part for part in _PARTS if f"{name}.{part}" not in own]
        for key in own:
            alike = difflib.get_close_matches(key.removeprefix(f"{name}."), lacking, 1, 0.8)
            if alike and f":{key}}}" not in repr(own):
                require("words", False, f"nothing uses `{key}`. Did you mean `{name}.{alike[0]}`")

    def _say(self, part: str, facts: Facts, about: str) -> None:
        """A part that the game leaves out has a default, and needs no check."""
        key = f"{self._game.name}.{part}"
        for language, entries in self._entries.items():
            if key not in entries:
                continue
            where = f"`{key}` in {language!r}, for {about}"
            try:
                said = format_entry(entries, key, {**facts, "names": _NAMES})
            except (ValueError, TypeError, LookupError) as error:
                require("words", False, f"{where}: {str(error).rstrip('.')}")
            # Only a fact can put a "None" there that the entry does not have.
            if _NONE.search(said) and not _NONE.search(repr(entries[key])):
                problem = f"{where}, says {said!r}: a fact is misspelled, or is None. The facts are"
                advice = "For one that may be None, choose `by` it, with an entry `none`"
                require("words", False, f"{problem} {_listed(facts)}. {advice}")


def _has_words(entry: object) -> bool:
    """An entry that only joins others needs no translation."""
    if isinstance(entry, dict):
        return any(_has_words(inner) for choice, inner in entry.items() if choice != "by")
    return any(char.isalpha() for char in PLACEHOLDER.sub("", str(entry)))


def _listed(facts: Facts) -> str:
    return ", ".join(f"{name} (None)" if facts[name] is None else name for name in facts)
