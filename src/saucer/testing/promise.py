"""Reports a broken promise. These raise `AssertionError` themselves, so `python -O` keeps them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from saucer.engine.errors import quote


def require(name: str, holds: object, problem: str) -> None:
    if not holds:
        raise _broken(name, problem)


@contextmanager
def promise(name: str) -> Iterator[None]:
    """Any exception in the block breaks this promise."""
    try:
        yield
    except Exception as error:
        if isinstance(error, AssertionError) and str(error).startswith(_PREFIX):
            raise
        raise _broken(name, f"{type(error).__name__}: {error}".rstrip(":. ")) from error


def difference(one: Any, other: Any, path: str = "") -> str:
    """Where two unequal pieces of JSON data first differ."""
    if isinstance(one, dict) and isinstance(other, dict):
        for key in {**one, **other}:
            if (key in one, one.get(key)) != (key in other, other.get(key)):
                return difference(one.get(key), other.get(key), f"{path}[{key!r}]")
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        for place, (first, second) in enumerate(zip(one, other, strict=True)):
            if first != second:
                return difference(first, second, f"{path}[{place}]")
    return f"{path or 'it'} is {quote(one)} in one and {quote(other)} in the other"


_PREFIX = "Broken promise"


def _broken(name: str, problem: str) -> AssertionError:
    return AssertionError(f'{_PREFIX} "{name}": {problem}.')
