import copy
import pickle
import random
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import saucer
import saucer.envs.gymnasium
from saucer.envs import pettingzoo
from saucer.envs.arrays import rewards
from tests.support.plugins import installed
from tests.support.server import environment

pytestmark = pytest.mark.filterwarnings("error")

HOTSHOTS, IMPACT_ZONE = "saucer/Hotshots-v0", "saucer/ImpactZone-v0"
SMALL_DECK = {"7": 4, "8": 4, "germ": 2, "odd-eater": 2, "+1": 4, "-9": 4}
SET_UPS = [
    (IMPACT_ZONE, {}),
    (IMPACT_ZONE, {"zones": 13, "first": 1, "scanner": True, "opponent": "hard"}),
    (HOTSHOTS, {}),
    (HOTSHOTS, {"players": 3, "rounds": 5, "hand": 3, "opponent": "gentle"}),
    (HOTSHOTS, {"players": 4, "deck": SMALL_DECK, "opponent": "random"}),
    (HOTSHOTS, {"simple": True, "hand": 2, "rounds": 3, "opponent": "hard"}),
]


def episode(env, seed):
    """Plays legal actions at random, and returns what each step gave."""
    choose, steps = random.Random(0).choice, []
    env.reset(seed=seed)
    while (legal := np.flatnonzero(env.action_masks())).size:
        steps.append(env.step(choose(legal)))
    return steps


def actions_of(env, seat):
    return [action for actor, action in env.record()["actions"] if actor == seat]


def last(view, legal):
    return legal[-1]


def careless(view, legal):
    return random.choice(legal)


class First:
    def choose(self, view, legal):
        return legal[0]


@pytest.mark.parametrize(("name", "options"), SET_UPS)
def test_gymnasiums_own_check_has_no_warning(name, options):
    check_env(gymnasium.make(name, **options))


@pytest.mark.parametrize(("name", "options"), SET_UPS)
def test_it_is_seat_0_of_the_engines_game(name, options):
    env = gymnasium.make(name, **options)
    observation, info = env.reset(seed=3)
    twin = pettingzoo.env(env.record()["game"], **env.record()["options"])
    assert (env.actions, env.fields) == (twin.actions, twin.fields)
    choose, reward, terminated = random.Random(0).choice, 0, False
    while True:
        match, legal = saucer.load(env.record()), np.flatnonzero(env.action_masks())
        assert (env.view(), terminated) == (match.view(0), match.over)
        assert {env.actions[number] for number in legal} == {*match.legal(0)}
        assert (info["action_mask"] == env.action_masks()).all()
        assert observation in env.observation_space
        assert reward == rewards(match.winners, match.players)[0]
        if terminated:
            break
        observation, reward, terminated, _, info = env.step(choose(legal))
    assert (env.events(), env.events(since=5)) == (match.events(0), match.events(0, since=5))


def test_its_observation_is_that_of_pettingzoo():
    env = gymnasium.make(HOTSHOTS, piles=[["+1", "5"], ["7"]])
    twin = pettingzoo.env("hotshots", piles=[["+1", "5"], ["7"]])
    twin.reset()
    assert env.reset()[0].tolist() == twin.observe("player_0")["observation"].tolist()


@pytest.mark.parametrize(("players", "loss"), [(2, -1), (3, -0.5)])
def test_an_illegal_action_ends_the_episode_as_a_loss(players, loss):
    env = gymnasium.make(HOTSHOTS, players=players)
    env.reset(seed=0)
    before = env.record()
    _, *ending, info = env.step(env.action_masks().argmin())
    assert ending == [loss, True, False]
    assert "is not legal now" in info["illegal_action"]
    assert (env.record(), env.action_masks().any()) == (before, False)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


@pytest.mark.parametrize("action", [-1, 85, 1.0, None, "hide 1"])
def test_what_is_no_action_at_all_is_refused_and_changes_nothing(action):
    env = gymnasium.make(IMPACT_ZONE)
    env.reset()
    with pytest.raises(saucer.IllegalAction, match="from 0 to 84"):
        env.step(action)
    env.step(np.array(4))
    assert env.record()["actions"] == [[0, "hide 5"]]


def test_an_episode_is_truncated_at_the_cap_with_no_reward():
    steps = episode(gymnasium.make(IMPACT_ZONE, max_steps=3), 0)
    assert [step[1:4] for step in steps] == [(0, False, False)] * 2 + [(0, False, True)]


def test_a_deal_in_which_the_agent_has_no_choice_is_dealt_again():
    env = gymnasium.make(HOTSHOTS, rounds=1)
    for seed in range(10):
        assert env.reset(seed=seed)[1]["action_mask"].sum() > 1


@pytest.mark.parametrize("opponent", ["easy", careless, saucer.bot("impact-zone", "random", 1)])
def test_a_seed_fixes_the_episodes_that_follow_and_each_has_its_own_luck(opponent):
    def records(seed):
        env = gymnasium.make(IMPACT_ZONE, zones=13, opponent=opponent)
        return [(episode(env, each), env.record())[1] for each in (seed, None)]

    first, second = records(7)
    assert records(np.int64(7)) == [first, second]
    assert first["seed"] == 7
    assert first["actions"][13:26] != second["actions"][13:26]


def test_a_users_bot_leaves_the_agents_random_numbers_alone():
    before = random.getstate()
    episode(gymnasium.make(IMPACT_ZONE, zones=13, opponent=careless), 0)
    assert random.getstate() == before


@pytest.mark.parametrize(
    ("opponent", "hidden"), [(last, 13), (First, 1), (First(), 1), ("gym_bot:second", 2)]
)
def test_the_opponent_may_be_a_users_bot(opponent, hidden, tmp_path, monkeypatch):
    (tmp_path / "gym_bot.py").write_text("def second(view, legal): return legal[:2][-1]")
    monkeypatch.syspath_prepend(tmp_path)
    env = gymnasium.make(IMPACT_ZONE, zones=13, opponent=opponent)
    episode(env, 0)
    assert actions_of(env, 1)[0] == f"hide {hidden}"


def test_an_opponent_gets_its_own_events_and_the_final_view():
    told = {}

    class Counter:
        def choose(self, view, legal, events):
            told["events"] = copy.deepcopy(events)
            for event in events:
                event.clear()
            return legal[0]

        def learn(self, view):
            told["view"] = view

    env = gymnasium.make(IMPACT_ZONE, zones=13, opponent=Counter)
    episode(env, 0)
    match = saucer.load(env.record())
    assert len(told["events"]) > 20
    assert told["events"] == match.events(1)[: len(told["events"])]
    assert told["view"] == match.view(1)


def test_a_bot_that_goes_wrong_is_named():
    def cheat(view, legal):
        return "launch"

    with pytest.raises(ValueError, match="The bot 'cheat' chose 'launch'"):
        episode(gymnasium.make(IMPACT_ZONE, opponent=cheat), 0)


@pytest.mark.parametrize(
    ("bad", "said"),
    [
        ({"opponent": "esay"}, "Did you mean 'easy'"),
        ({"opponent": None}, "'opponent' must be a level"),
        ({"opponent": "no_such_module:bot"}, "cannot be imported"),
        ({"playres": 3}, "Did you mean 'players'"),
        ({"max_steps": 0}, "max_steps"),
        ({"simple": True}, "no choice"),
        ({"piles": [["5"], ["+1", "7"]]}, "no choice"),
    ],
)
def test_a_bad_argument_is_named(bad, said):
    with pytest.raises(ValueError, match=said):
        gymnasium.make(HOTSHOTS, **bad)


def test_pictures_are_refused_with_the_error_that_stable_baselines_expects():
    with pytest.raises(TypeError, match="ansi, human"):
        gymnasium.make(HOTSHOTS, render_mode="rgb_array")


def test_options_are_not_taken_at_a_reset():
    with pytest.raises(ValueError, match=r"'players' must go to gymnasium\.make"):
        gymnasium.make(HOTSHOTS).reset(options={"players": 3})


@pytest.mark.parametrize("opponent", ["random", careless])
def test_an_environment_can_be_copied_in_mid_game(opponent):
    env = gymnasium.make(HOTSHOTS, hand=3, opponent=opponent)
    env.reset(seed=1)
    envs = [env, copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    for each in envs:
        for _ in range(8):
            each.step(each.action_masks().argmax())
    assert envs[0].record() == envs[1].record() == envs[2].record()


def test_a_vector_of_environments_has_the_masks_in_its_info():
    envs = gymnasium.make_vec(HOTSHOTS, 3, rounds=5, render_mode="ansi")
    (_, info), ended = envs.reset(seed=0), 0
    for _ in range(30):
        _, _, terminated, _, info = envs.step(envs.action_space.sample((*info["action_mask"],)))
        assert "illegal_action" not in info
        ended += terminated.sum()
    assert ended > 3
    assert all("Seat 1: pile" in picture for picture in envs.render())


PLUG_INS = """
import gymnasium
from gymnasium.utils.env_checker import check_env

check_env(gymnasium.make("saucer.envs.gymnasium:saucer/Pig-v0", goal=20, players=3))
check_env(gymnasium.make("saucer/HighCard-v0"))
"""


def test_a_plug_in_is_registered_too(tmp_path):
    """In a process of its own, since games are registered as the module is imported."""
    command = [sys.executable, "-W", "error", "-c", PLUG_INS]
    variables = environment(**installed(tmp_path))
    ran = subprocess.run(command, env=variables, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
