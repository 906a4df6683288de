"""The record of a match: its game, options, seed and actions, as plain JSON data."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from saucer.engine.chance import Seed
from saucer.engine.errors import Refusal, quote
from saucer.engine.types import Json

VERSION = 1


class Record(NamedTuple):
    game: str
    options: Mapping[str, Any]
    seed: Seed
    actions: list[tuple[int, str]]


def broken(problem: str) -> Refusal:
    return Refusal("broken-record", f"This record is broken: {problem}")


def write(game: str, options: Json, seed: Seed, actions: Iterable[tuple[int, str]]) -> Json:
    return {
        "version": VERSION,
        "game": game,
        "options": options,
        "seed": seed,
        "actions": [[seat, action] for seat, action in actions],
    }


def read(record: object) -> Record:
    """Checks the shape of a record. The game checks its options and actions."""
    if not isinstance(record, Mapping):
        raise broken(f"it must be a JSON object, not {quote(record)}.")
    version = _field(record, "version", int, "a whole number")
    if version > VERSION:
        raise Refusal(
            "newer-record",
            f"This record has format version {quote(version)}, and this Saucer reads up to "
            f"{VERSION}. A newer Saucer will open it.",
        )
    if version < 1:
        raise broken(f"there is no format version {quote(version)}.")
    game = _field(record, "game", str, "a name")
    options = _field(record, "options", Mapping, "an object")
    seed = _field(record, "seed", int | str, "a whole number or a text")
    actions = []
    for number, step in enumerate(_field(record, "actions", list | tuple, "a list"), 1):
        match step:
            case [int(seat), str(action)]:
                actions.append((seat, action))
            case _:
                raise broken(f"action {number} must be [seat, action], not {quote(step)}.")
    return Record(game, options, seed, actions)


def _field(record: Mapping[Any, Any], key: str, kind: Any, wanted: str) -> Any:
    if key not in record:
        raise broken(f"it has no {key!r}.")
    value = record[key]
    if not isinstance(value, kind) or isinstance(value, bool):
        raise broken(f"its {key!r} must be {wanted}, not {quote(value)}.")
    return value
