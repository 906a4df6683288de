"""Every sentence that a player reads, for the page, the screen reader and the terminal alike.

A language is a folder of TOML files, which merge into one catalog. An entry is a text with
`{facts}` in it, or a table that chooses among entries `by` a fact. `web/core/words.js` says the
same entries in the browser, and a test holds the two together.
"""

import re
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

Entry = str | dict[str, Any]
Facts = Mapping[str, Any]

LANGUAGES = ("en", "es")

_PLACEHOLDER = re.compile(r"\{([\w\[\]]+)(?::([\w.-]+))?\}")


@cache
def catalog(language: str) -> dict[str, Entry]:
    """Dotted key → entry."""
    if language not in LANGUAGES:
        raise ValueError(f"Saucer has no words in {language!r}, only in {', '.join(LANGUAGES)}.")
    tree: dict[str, Any] = {}
    for file in sorted(
        (files(__name__) / "locales" / language).iterdir(), key=lambda file: file.name
    ):
        if file.name.endswith(".toml"):
            _merge(tree, tomllib.loads(file.read_text("utf-8")))
    return _flatten(tree, "")


def say(key: str, facts: Facts | None = None, language: str = "en") -> str:
    known = facts or {}
    entry = catalog(language)[key]
    while not isinstance(entry, str):
        entry = _choose(entry, _look_up(entry["by"], known))
    return _PLACEHOLDER.sub(
        lambda found: _spell(_look_up(found[1], known), found[2], known, language), entry
    )


def tell(game: str, event: Facts, names: Sequence[str], language: str = "en") -> str:
    """What happened, in words; empty if the event needs none."""
    return say(f"{game}.event", {**event, "names": names}, language)


def _merge(tree: dict[str, Any], more: dict[str, Any]) -> None:
    for key, value in more.items():
        if isinstance(value, dict) and isinstance(tree.get(key), dict):
            _merge(tree[key], value)
        else:
            tree[key] = value


def _flatten(tree: dict[str, Any], prefix: str) -> dict[str, Entry]:
    flat: dict[str, Entry] = {}
    for key, value in tree.items():
        if isinstance(value, str) or "by" in value:
            flat[prefix + key] = value
        else:
            flat |= _flatten(value, f"{prefix}{key}.")
    return flat


def _look_up(path: str, facts: Facts) -> Any:
    """The value of `count`, `seats[0]` or `numbers[seats[0]]`; None if there is none."""
    if path.isdigit():
        return int(path)
    name, _, index = path.partition("[")
    value = facts.get(name)
    if not index or value is None:
        return value
    place = _look_up(index[:-1], facts)
    return value[place] if place is not None and place < len(value) else None


def _choose(choices: dict[str, Entry], value: Any) -> Entry:
    if isinstance(value, list | tuple):
        value = len(value)
    exact = str(value).lower() if value is None or isinstance(value, bool) else str(value)
    if exact != "by" and exact in choices:
        return choices[exact]
    # English and Spanish have the same plural rule.
    return choices[
        "one" if type(value) is int and abs(value) == 1 and "one" in choices else "other"
    ]


def _spell(value: Any, how: str | None, facts: Facts, language: str) -> str:
    if isinstance(value, list | tuple):
        items = [_spell(item, how, facts, language) for item in value]
        if len(items) < 2:
            return "".join(items)
        parts = {
            "first": ", ".join(items[:-1]),
            "last": items[-1],
            "initial": items[-1][:1].lower(),
        }
        return say("list", parts, language)
    if how == "player":
        return str(facts["names"][value])
    if how is not None:
        return say(how, {**facts, "value": value}, language)
    return f"−{-value}" if isinstance(value, int | float) and value < 0 else str(value)
