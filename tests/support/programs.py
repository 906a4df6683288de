"""The programs that tests run. Without one a test is skipped, and in CI a skip is a failure."""

import pytest

from scripts.programs import find


def need(*names):
    """The path of the first of these programs that is installed."""
    for name in names:
        if found := find(name):
            return found
    pytest.skip(f"{names[0]} is not installed")
