"""Reads and checks the fields of a client's message, which may be any JSON at all."""

from typing import Any, TypeVar

from saucer.engine.errors import Refusal, quote
from saucer.engine.types import Json

T = TypeVar("T")

_KINDS: dict[type, str] = {
    str: "a text",
    int: "a whole number",
    list: "a list",
    dict: "an object",
    bool: "true or false",
}


def bad_message(problem: str) -> Refusal:
    return Refusal("bad-message", f"This message cannot be used: {problem}.")


def bad_type(kind: str) -> Refusal:
    return bad_message(f"its 'type' cannot be {quote(kind)} here")


def as_object(value: object) -> Json:
    if not isinstance(value, dict):
        raise bad_message(f"it must be a JSON object, not {quote(value)}")
    return value


def field(message: Json, key: str, kind: type[T]) -> T:
    value: Any = message.get(key)
    if type(value) is not kind:
        raise bad_message(f"its {key!r} must be {_KINDS[kind]}, not {quote(value)}")
    return value


def objects(message: Json, key: str, most: int) -> list[Json]:
    listed = field(message, key, list)
    if len(listed) > most:
        raise bad_message(f"it may ask about {most} {key} at most")
    return [*map(as_object, listed)]


def optional(message: Json, key: str, kind: type[T]) -> T | None:
    return None if message.get(key) is None else field(message, key, kind)
