"""The programs that tests run. Without one a test is skipped, and in CI a skip is a failure."""

import pytest

from scripts.programs import find


def need(name):
    return find(name) or pytest.skip(f"{name} is not installed")
