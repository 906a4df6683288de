"""Hotshots' short cut for PettingZoo, beside the rules themselves."""

import random

import pytest

from saucer.games.hotshots import GAME
from saucer.games.hotshots.rules.fast_forward import fast_forward
from saucer.games.hotshots.rules.state import HotshotsState

POWERS = {"2": 2, "4": 2, "germ": 2, "black-hole": 2, "odd-eater": 2, "+1": 2, "-2": 2}


def position(state):
    return {
        name: getattr(state, name)
        for name in (*HotshotsState.__slots__, "phase", "to_act", "winners")
    }


@pytest.mark.parametrize(
    ("options", "games"),
    [
        ({}, 20),
        ({"players": 3, "rounds": 12}, 30),
        ({"players": 4}, 10),
        ({"simple": True}, 5),
        ({"deck": POWERS, "powers": "number"}, 150),
        ({"deck": POWERS, "players": 4}, 150),
        ({"deck": {"7": 9, "8": 1, "+1": 3}, "players": 3}, 100),
    ],
)
def test_after_every_choice_it_has_the_same_state_and_actions(options, games):
    choose = random.Random(0).choice
    for seed in range(games):
        quick, slow, choice = GAME.start(seed, options), GAME.start(seed, options), None
        while slow.to_act:
            played, expected = [], []
            fast_forward(quick, choice, 10_000, played)
            if choice:
                slow.play(slow.to_act[0], choice)
            GAME.play_forced(slow, 10_000, expected)
            assert (position(quick), played) == (position(slow), expected)
            choice = slow.to_act and choose(slow.legal(slow.to_act[0]))


def test_it_stops_in_a_game_that_goes_on_too_long():
    state, played = GAME.start(0, {"simple": True}), []
    fast_forward(state, None, 5, played)
    assert len(played) == 6
    assert state.to_act
