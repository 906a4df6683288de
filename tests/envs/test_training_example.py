"""The example's own wrappers. Its training needs PyTorch, which the checks do not install."""

import runpy
import sys
from unittest import mock

import gymnasium
import pytest

import saucer.envs.gymnasium  # noqa: F401
from scripts.environment import ROOT

UNUSED_HERE = ("torch", "sb3_contrib", "stable_baselines3.common.env_util", "scipy.stats")


@pytest.mark.parametrize(
    ("action", "cards"), [("pass", -2), ("use +3 on 0", 3 - 2), ("use +3 on 1", -3 - 2 - 5)]
)
def test_a_choice_is_paid_by_its_round(action, cards):
    with mock.patch.dict(sys.modules, dict.fromkeys(UNUSED_HERE, mock.Mock())):
        example = runpy.run_path(str(ROOT / "examples" / "train_hotshots.py"))
    game = gymnasium.make(example["GAME"], piles=[["+3", "5", "12"], ["7", "2"]])
    env = example["Features"](example["RoundReward"](game))
    assert env.reset(seed=0)[0] in env.observation_space
    assert env.step(game.actions.index(action))[1] == cards / 5
