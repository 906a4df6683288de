"""`saucer.puzzle`. Each game's own tests check its answers."""

import json
import os
import subprocess

import pytest

import saucer
from saucer import registry
from scripts.environment import ROOT
from scripts.programs import PYTHONS, find_python

GAMES = [game.name for game in registry.BUILT_IN]
MAKE = f"[saucer.puzzle(game, level, 7) for game in {GAMES} for level in range(1, 11)]"


@pytest.mark.parametrize("version", PYTHONS)
def test_every_python_makes_the_same_puzzles_as_plain_data(version):
    python = find_python(version) or pytest.skip(f"Python {version} is not installed")
    command = [python, "-S", "-B", "-c", f"import json, saucer; print(json.dumps({MAKE}))"]
    settings = {"PYTHONPATH": str(ROOT / "src"), "PYTHONHASHSEED": version.replace(".", "")}
    made = [saucer.puzzle(game, level, 7) for game in GAMES for level in range(1, 11)]
    assert json.loads(subprocess.check_output(command, env=os.environ | settings)) == made


@pytest.mark.parametrize("game", GAMES)
def test_seeds_give_different_positions(game):
    for level in (1, 5):
        made = [saucer.puzzle(game, level, seed) for seed in range(20)]
        assert len({repr(saucer.load(each["record"]).view(None)) for each in made}) > 16


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("chess", 1), "no game called 'chess'"),
        ((GAMES[0], 0), "from 1 to 10, not 0"),
        ((GAMES[0], "3"), "from 1 to 10, not '3'"),
        ((GAMES[0], 1, 0.5), "'seed' must be"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        saucer.puzzle(*arguments)
