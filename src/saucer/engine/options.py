"""Checks that the options of every game share."""

from collections.abc import Collection, Mapping
from numbers import Integral

from saucer.engine.errors import Refusal, quote, unknown


def bad_option(name: str, problem: str) -> Refusal:
    return Refusal("bad-option", f"Option {name!r} {problem}.", option=name)


def only(options: Mapping[str, object], known: Collection[str]) -> None:
    for name in options:
        if name not in known:
            option = name[:40] if isinstance(name, str) else quote(name)
            raise Refusal("bad-option", unknown("option", name, known), option=option)


def as_whole(value: object) -> int | None:
    """The value as an int if it is a whole number, NumPy's included. True is not one."""
    if type(value) is int:
        return value
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else None


def plain(text: str) -> str:
    """The text as a true `str`, such as a record holds. `str()` would give an enum's name."""
    return str.__str__(text)


def whole(name: str, value: object, least: int, most: int) -> int:
    number = as_whole(value)
    if number is None or not least <= number <= most:
        raise bad_option(name, f"must be a whole number from {least} to {most}, not {quote(value)}")
    return number
