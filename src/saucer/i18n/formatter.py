"""Turns an entry of the catalog and some facts into a sentence.

An entry is a string with `{fact}` placeholders, or a TOML table of alternative entries whose key
`by` names the fact that chooses among them.
`web/core/i18n.js` does the same in the browser, and a test checks that the two agree.
"""

import re
from collections.abc import Mapping
from typing import Any

Entry = str | dict[str, Any]
Entries = Mapping[str, Entry]
"""Dotted key → entry."""
Facts = Mapping[str, Any]

PLACEHOLDER = re.compile(r"\{([\w\[\]]+)(?::([\w.-]+))?\}")


class MissingText(ValueError):
    """The catalog has no entry for a key, or the entry has no choice for these facts."""


def format_entry(entries: Entries, key: str, facts: Facts) -> str:
    if key not in entries:
        raise MissingText(f"There is no text called {key!r}.")
    entry = entries[key]
    while not isinstance(entry, str):
        entry = _choose(key, entry, _look_up(entry["by"], facts))
    return PLACEHOLDER.sub(
        lambda found: _format_value(entries, _look_up(found[1], facts), found[2], facts), entry
    )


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


def _choose(key: str, choices: dict[str, Entry], value: Any) -> Entry:
    if isinstance(value, list | tuple):
        value = len(value)
    exact = str(value).lower() if value is None or isinstance(value, bool) else str(value)
    if exact != "by" and exact in choices:
        return choices[exact]
    # English and Spanish have the same plural rule.
    if type(value) is int and abs(value) == 1 and "one" in choices:
        return choices["one"]
    if "other" not in choices:
        raise MissingText(f"The text {key!r} has no choice for the {choices['by']} {exact!r}.")
    return choices["other"]


def _format_value(entries: Entries, value: Any, spec: str | None, facts: Facts) -> str:
    """`spec` follows the colon: "player" for a seat's name, or the key of an entry to format."""
    if isinstance(value, list | tuple):
        items = [_format_value(entries, item, spec, facts) for item in value]
        if len(items) < 2:
            return "".join(items)
        last = items.pop()
        parts = {"first": ", ".join(items), "last": last, "initial": last[:1].lower()}
        return format_entry(entries, "list", parts)
    if spec == "player" and value is not None:
        return str(facts["names"][value])
    if spec not in (None, "player"):
        return format_entry(entries, str(spec), {**facts, "value": value})
    return f"−{-value}" if isinstance(value, int | float) and value < 0 else str(value)
