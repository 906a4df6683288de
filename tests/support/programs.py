"""The programs that tests run. Without one a test is skipped, and in CI a skip is a failure."""

import os
import shutil
from pathlib import Path

import pytest

# Debian keeps servers off a user's PATH.
_ELSEWHERE = ["/usr/sbin", *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)]


def need(*names):
    """The path of the first of these programs that is installed."""
    path = os.pathsep.join([os.environ["PATH"], *map(str, _ELSEWHERE)])
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    pytest.skip(f"{names[0]} is not installed")
