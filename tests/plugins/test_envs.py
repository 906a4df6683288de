"""A plug-in in PettingZoo and OpenSpiel."""

import subprocess
import sys

import pytest
from pettingzoo.test import api_test, seed_test

import saucer
from saucer.envs.pettingzoo import env
from tests.support.plugins import HIGH_CARD, PIG, installed_here
from tests.support.server import environment


@pytest.mark.filterwarnings("ignore:Observation", "ignore:Agent's m")
@pytest.mark.parametrize("game", ["pig", "high-card"])
def test_pettingzoos_own_tests(plugins, game):
    api_test(env(game, players=3), num_cycles=300)
    seed_test(lambda: env(game))


def test_the_default_observation_is_the_numbers_in_the_view(plugins):
    game = env("pig", render_mode="ansi")
    game.reset(seed=7)
    for action in ("roll", "hold"):
        game.step(game.actions.index(action))
    seen = game.observe("player_1")["observation"]
    score = saucer.load(game.record()).view(None)["seats"][0]["score"]
    assert score > 1
    assert {name: [*seen[part]] for name, part in game.fields.items()} == {
        "seat": [0, 1],
        "to_act": [0, 1],
        "pot": [0],
        "score": [score, 0],
    }
    assert f'{{"score": {score}}}' in game.render()


def test_a_forced_action_plays_itself_and_is_in_the_record(plugins):
    game = env("high-card")
    game.reset(seed=1)
    for _ in range(2):
        game.step(game.last()[0]["action_mask"].argmax())
    assert game.record()["actions"][-1][1] == "draw"
    assert saucer.load(game.record()).view(0) == game.view("player_0")


@pytest.mark.parametrize(
    ("game", "change", "said"),
    [
        ("saucer_pig", "actions=None", "must declare `actions`"),
        ("saucer_pig", "features=lambda view: {'a': view['phase']}", "all numbers, and 'a' holds"),
        ("saucer_pig", "actions=['roll', 'rest']", "'hold' is legal, but is not among"),
        ("high_card", "features=None", "fixed size, and 'hand' went from 2 numbers to 1"),
    ],
)
def test_a_missing_part_is_named(tmp_path, game, change, said):
    source = f"from dataclasses import replace\nfrom {game} import GAME\n"
    source += f"GAME = replace(GAME, name='odd', {change})"

    def play():
        odd = env("odd")
        odd.reset(seed=1)
        odd.step(odd.last()[0]["action_mask"].argmax())
        odd.observe("player_0")

    with (
        installed_here(tmp_path, {"pig": PIG, "high-card": HIGH_CARD, "odd": source}),
        pytest.raises(ValueError, match=said),
    ):
        play()


OPENSPIEL = """
import pyspiel
import saucer.envs.openspiel

for name in ("saucer_pig(goal=12,players=3)", "saucer_high_card", "saucer_high_card(fast=True)"):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=3, serialize=True, verbose=False)

pig = pyspiel.load_game("saucer_pig").new_initial_state()
pig.apply_action(0)
assert pig.chance_outcomes() == [(face, 1 / 6) for face in range(6)]
pig.apply_action(3)
assert '"pot": 4' in pig.observation_string(0)

def dealt(*cards):
    state = pyspiel.load_game("saucer_high_card").new_initial_state()
    for count, card in enumerate(cards):
        assert len(state.chance_outcomes()) == 9 - count
        assert not any(state.observation_tensor(0))
        state.apply_action(card - 1)
    return [state.information_state_string(seat) for seat in (0, 1)]

one, other = dealt(1, 2, 3, 4), dealt(1, 2, 5, 6)
assert one[0] == other[0] and one[1] != other[1]

import random
from open_spiel.python.algorithms import ismcts, mcts

for name in ("saucer_pig(goal=8)", "saucer_high_card(players=3)"):
    game = pyspiel.load_game(name)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(), 2.0, 8)
    state = game.new_initial_state()
    while not state.is_terminal():
        twin = state.resample_from_infostate(1, random.random)
        twin = twin.resample_from_infostate(1, random.random)
        assert twin.information_state_string(1) == state.information_state_string(1)
        assert twin.current_player() == state.current_player()
        is_chance = state.is_chance_node()
        state.apply_action(random.choice(state.legal_actions()) if is_chance else bot.step(state))
"""


def test_in_openspiel_a_roll_and_a_deal_are_chance_nodes(with_plugins):
    """In a process of its own, since OpenSpiel cannot forget a game."""
    command = [sys.executable, "-c", OPENSPIEL]
    ran = subprocess.run(command, env=environment(**with_plugins), capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
