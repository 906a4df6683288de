"""Compares what Saucer does with what a release did. A later release may add to it."""

import re
from pathlib import Path

import pytest

RELEASE_1 = Path(__file__).parents[1] / "fixtures" / "release-1"

_PLACEHOLDER = re.compile(r"<(text|any|[a-z]+ \d+)>")


def assert_covers(actual, released, bound=None, where=""):
    """Asserts that `actual` has every key of `released`, at any depth, with an equal value.

    In `released`, "<any>" stands for anything and "<text>" for any text. A numbered placeholder,
    such as "<room 1>", stands for the same text every time, and that text is kept in `bound`.
    """
    if isinstance(released, dict):
        assert isinstance(actual, dict), f"{where} is {actual!r}, and was an object"
        for key, value in released.items():
            assert key in actual, f"{where}.{key} is missing from {actual}"
            assert_covers(actual[key], value, bound, f"{where}.{key}")
    elif isinstance(released, list):
        same_length = isinstance(actual, list) and len(actual) == len(released)
        assert same_length, f"{where} is {actual!r}, and was {released!r}"
        for index, item in enumerate(released):
            assert_covers(actual[index], item, bound, f"{where}[{index}]")
    elif isinstance(released, str) and _PLACEHOLDER.fullmatch(released):
        assert released == "<any>" or isinstance(actual, str), f"{where} is {actual!r}, not text"
        if released not in ("<any>", "<text>"):
            assert bound.setdefault(released, actual) == actual, f"{where} is not {released}"
    else:
        value = pytest.approx(released) if isinstance(released, float) else released
        same = type(actual) is type(released) and actual == value
        assert same, f"{where} is {actual!r}, and was {released!r}"
