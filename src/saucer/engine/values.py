"""Checks of single values that come from outside: options, seats and seeds."""

from numbers import Integral

from saucer.engine.errors import Refusal, quote

LARGEST_IN_JSON = 2**53 - 1
"""The largest whole number that JavaScript reads exactly."""


def bad_option(name: str, problem: str, **facts: object) -> Refusal:
    return Refusal("bad-option", f"Option {name!r} {problem}.", option=name, **facts)


def as_whole(value: object) -> int | None:
    """The value as an int if it is a whole number, NumPy's included. True is not one."""
    if type(value) is int:
        return value
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else None


def exact_str(text: str) -> str:
    """A `str` subclass's text as a plain `str`. `str()` would give an enum member's name."""
    return str.__str__(text)


def check_whole(name: str, value: object, least: int, most: int | None) -> int:
    """The option's value as an int, or a refusal that names the limits."""
    number = as_whole(value)
    if number is None or not least <= number <= (LARGEST_IN_JSON if most is None else most):
        limits = f", {least} or more" if most is None else f" from {least} to {most}"
        raise bad_option(name, f"must be a whole number{limits}, not {quote(value)}")
    return number
