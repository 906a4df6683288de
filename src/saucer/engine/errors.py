"""Refusals. Each says what was wrong, and has a code that names its sentence in the catalog."""

import difflib
import reprlib
import sys
from collections.abc import Iterable
from typing import Any

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 40
_SHORT.maxlevel = 2


class Refusal(ValueError):
    """Something was asked that cannot be done, and nothing has changed."""

    def __init__(self, code: str, message: str, **facts: Any) -> None:
        super().__init__(message)
        self.code = code
        self.facts = facts

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code, str(self)), self.__dict__


class IllegalAction(Refusal):
    """An action that this seat may not play now."""


def quote(value: object) -> str:
    """Someone's input as a message may show it: short, and with control characters escaped."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    return _SHORT.repr(value)


def unknown(kind: str, name: object, known: Iterable[str]) -> str:
    """Says that there is no such `kind` of thing, and what might have been meant."""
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
