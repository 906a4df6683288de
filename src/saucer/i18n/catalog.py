"""Reads the TOML files of Saucer and of its games into one catalog for each language.

A language's files are `locales/en.toml` or `locales/en/*.toml`, in this package and in each game's.
A game's keys start with its name. The exception is `[refused]`, where it adds its refusal codes.
"""

import tomllib
from collections.abc import Iterable, Sequence
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from saucer.engine.errors import Refusal
from saucer.engine.game import Game
from saucer.i18n.formatter import Entry, Facts, format_entry

LANGUAGES = ("en", "es")

_OUR_FOLDER = files("saucer.i18n")
_DEFAULTS = "default."
"""Entries with this prefix are used in place of those that a game leaves out."""


class Catalog:
    """Saucer's own text, and that of these games."""

    def __init__(self, games: Iterable[Game]) -> None:
        self._games = tuple(games)
        self._entries: dict[str, dict[str, Entry]] = {}

    def say(self, key: str, facts: Facts | None = None, language: str = "en") -> str:
        return format_entry(self.entries(language), key, facts or {})

    def tell(self, game: str, event: Facts, names: Sequence[str], language: str = "en") -> str:
        """The sentence that describes an event; empty if the event needs none."""
        return self.say(f"{game}.event", {**event, "names": names}, language)

    def explain(self, refusal: Refusal, language: str) -> str:
        """A refusal for the terminal. If its sentence is vague, the English message follows it."""
        code = refusal.facts.get("reason", refusal.code)
        said = self.say("refused", {**refusal.facts, "code": code}, language)
        vague = code == "bad-option" or code not in self.entries(language)["refused"]
        return f"{said} {refusal}" if vague else said

    def entries(self, language: str) -> dict[str, Entry]:
        """Dotted key → entry."""
        if language not in self._entries:
            self._entries[language] = self._read(language)
        return self._entries[language]

    def files(self, language: str) -> list[Traversable]:
        """The files that the entries of this language come from."""
        folders = [_OUR_FOLDER, *(game.resources for game in self._games)]
        languages = dict.fromkeys(("en", language))
        return [file for folder in folders for each in languages for file in _files(folder, each)]

    def reload(self) -> None:
        """Reads the files again when an entry is next needed."""
        self._entries.clear()

    def _read(self, language: str) -> dict[str, Entry]:
        if language not in LANGUAGES:
            raise ValueError(f"Saucer has no text in {language!r}, only in {', '.join(LANGUAGES)}.")
        tree = _read_tree(_OUR_FOLDER, language)
        refused, entries = tree["refused"], _flatten(tree)
        defaults = {
            key.removeprefix(_DEFAULTS): entries.pop(key)
            for key in [*entries]
            if key.startswith(_DEFAULTS)
        }
        for game in self._games:
            own: dict[str, Entry] = {}
            # What a game has not translated stays in English.
            for each in dict.fromkeys(("en", language)):
                own |= read_game(game, each)
            # No game can replace an entry of Saucer's, or of an earlier game.
            for key, entry in _with_defaults(game, own, defaults).items():
                if key.startswith("refused."):
                    refused.setdefault(key.removeprefix("refused."), entry)
                else:
                    entries.setdefault(key, entry)
        return entries


def read_game(game: Game, language: str) -> dict[str, Entry]:
    """The entries that the game itself has in this language."""
    return _flatten(_read_tree(game.resources, language))


def _with_defaults(
    game: Game, own: dict[str, Entry], defaults: dict[str, Entry]
) -> dict[str, Entry]:
    entries: dict[str, Entry] = {f"{game.name}.name": game.title, **own}
    for part, default in defaults.items():
        if isinstance(default, str):
            default = default.replace(f":{_DEFAULTS}", f":{game.name}.")
        entry = entries.setdefault(f"{game.name}.{part}", default)
        if not isinstance(entry, str):
            entry.setdefault("other", default)
    return entries


def _files(folder: Traversable | None, language: str) -> list[Traversable]:
    if folder is None:
        return []
    directory = folder / "locales" / language
    found = (
        [*directory.iterdir()] if directory.is_dir() else [folder / "locales" / f"{language}.toml"]
    )
    wanted = (file for file in found if file.name.endswith(".toml") and file.is_file())
    return sorted(wanted, key=lambda file: file.name)


def _read_tree(folder: Traversable | None, language: str) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    for file in _files(folder, language):
        try:
            _merge(tree, tomllib.loads(file.read_text("utf-8-sig")))
        except ValueError as error:
            raise ValueError(f"{file}: {error}") from None
    return tree


def _merge(tree: dict[str, Any], more: dict[str, Any]) -> None:
    for key, value in more.items():
        if isinstance(value, dict) and isinstance(tree.get(key), dict):
            _merge(tree[key], value)
        else:
            tree[key] = value


def _flatten(tree: dict[str, Any], prefix: str = "") -> dict[str, Entry]:
    flat: dict[str, Entry] = {}
    for key, value in tree.items():
        if not isinstance(value, str | dict):
            raise ValueError(f"The text {prefix + key!r} must be a string or a table.")
        if isinstance(value, str) or "by" in value:
            flat[prefix + key] = value
        else:
            flat |= _flatten(value, f"{prefix}{key}.")
    return flat
