"""Errors for bad input. Each has an English message, and a code for its text in the catalog."""

import difflib
import reprlib
import sys
from collections.abc import Iterable
from typing import Any

_SHORT_REPR = reprlib.Repr()
_SHORT_REPR.maxstring = _SHORT_REPR.maxother = 40
_SHORT_REPR.maxlevel = 2


class Refusal(ValueError):
    """A request or an input was rejected, and nothing has changed."""

    def __init__(self, code: str, message: str, **facts: Any) -> None:
        super().__init__(message)
        self.code = code
        self.facts = facts

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code, str(self)), self.__dict__


class IllegalAction(Refusal):
    """An action that this seat may not play now."""


def quote(value: object) -> str:
    """Quotes a user's input for a message: shortened, and with control characters escaped."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    return _SHORT_REPR.repr(value)


def first_difference(one: Any, other: Any, path: str = "") -> tuple[str, Any, Any]:
    """Where two unequal pieces of JSON data first differ, and what each has there."""
    if isinstance(one, dict) and isinstance(other, dict):
        for key in {**one, **other}:
            if (key in one, one.get(key)) != (key in other, other.get(key)):
                return first_difference(one.get(key), other.get(key), f"{path}[{quote(key)}]")
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        for place, (first, second) in enumerate(zip(one, other, strict=True)):
            if first != second:
                return first_difference(first, second, f"{path}[{place}]")
    return path or "it", one, other


def unknown(kind: str, name: object, known: Iterable[str]) -> str:
    """The message for an unknown name. It suggests the closest known one, or lists them all."""
    names = list(known)
    close = difflib.get_close_matches(name[:40], names, n=1) if isinstance(name, str) else []
    advice = f"Did you mean {close[0]!r}?" if close else f"Choose from: {', '.join(names)}."
    return f"There is no {kind} called {quote(name)}. {advice}"


def missing_extra(extra: str) -> Refusal:
    """Says how to install an extra from a clone, since Saucer is on no package index."""
    message = (
        f"This needs Saucer's {extra!r} extra, which is not installed. "
        f'In your clone of Saucer, run: {sys.executable} -m pip install ".[{extra}]"'
    )
    return Refusal("missing-extra", message, extra=extra)
