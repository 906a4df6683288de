"""Reports a broken promise. These raise `AssertionError` themselves, so `python -O` keeps them."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from saucer.engine.errors import Refusal, first_difference, quote


def require(name: str, holds: object, problem: str) -> None:
    if not holds:
        raise _broken(name, problem)


@contextmanager
def promise(name: str) -> Iterator[None]:
    """A refusal in the block breaks this promise. Any other exception is a crash in the game."""
    try:
        yield
    except Exception as error:
        if isinstance(error, AssertionError) and str(error).startswith(_PREFIX):
            raise
        if isinstance(error, Refusal) or name == "words":
            raise _broken(name, str(error).rstrip(".")) from error
        place = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"{type(error).__name__}: {error}".rstrip(":. ")
        where = f"{Path(place.filename).name}, line {place.lineno}"
        raise _broken("no crashes", f"{cause} ({where})") from error


def difference(one: Any, other: Any) -> str:
    """Where two unequal pieces of JSON data first differ."""
    path, first, second = first_difference(one, other)
    return f"{path} is {quote(first)} in one and {quote(second)} in the other"


_PREFIX = "Broken promise"


def _broken(name: str, problem: str) -> AssertionError:
    return AssertionError(f'{_PREFIX} "{name}": {problem}.')
