import os
import subprocess

import pytest

from scripts.environment import ROOT
from scripts.programs import PYTHONS, find_python
from tests.support import fixtures


@pytest.mark.parametrize("version", PYTHONS)
def test_every_supported_python_replays_the_saved_records_alike(version):
    python = find_python(version) or pytest.skip(f"Python {version} is not installed")
    # With no site packages at all: the engine needs the standard library alone.
    command = [python, "-S", "-B", "-W", "error", fixtures.__file__]
    said = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(ROOT / "src")})
    assert said.decode() == f"All {len(fixtures.names())} records replay as they did.\n"
