import copy
import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import cfr, exploitability, ismcts, mcts
from open_spiel.python.observation import make_observation

import saucer
import saucer.envs.openspiel
from saucer.envs.arrays import rewards
from saucer.games.hotshots.rules.state import HotshotsState
from tests.support.tabletop import odd_options, random_moves

CHANCE = pyspiel.PlayerId.CHANCE


def play(state, *names):
    for name in names:
        state.apply_action(state.string_to_action(name))
    return state


def odds(state):
    return {state.action_to_string(CHANCE, card): odds for card, odds in state.chance_outcomes()}


def start(deck, **params):
    return pyspiel.load_game("saucer_hotshots", {"deck": deck, **params}).new_initial_state()


def known(state, seat):
    return (
        state.information_state_string(seat),
        state.observation_string(seat),
        state.observation_tensor(seat),
    )


@pytest.mark.parametrize(
    "name",
    [
        "saucer_impact_zone",
        "saucer_impact_zone(zones=13,first=1)",
        "saucer_impact_zone(max_game_length=30)",
        "saucer_hotshots",
        "saucer_hotshots(players=4,rounds=20,powers=number)",
        "saucer_hotshots(players=3,deck=7:4;8:4;+1:6;black-hole:1)",
        "saucer_hotshots(simple=True,max_game_length=25)",
        "saucer_hotshots(players=3,hand=2,rounds=4)",
    ],
)
def test_openspiels_own_test(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=3, serialize=True, verbose=False)


def test_the_first_draw_is_from_the_whole_deck_and_the_next_from_the_rest():
    deck = saucer.new("hotshots").view(0)["options"]["deck"]
    state = pyspiel.load_game("saucer_hotshots").new_initial_state()
    assert odds(state) == pytest.approx({card: count / 54 for card, count in deck.items()})
    del deck["+1"]
    assert odds(play(state, "+1")) == pytest.approx({card: n / 53 for card, n in deck.items()})


def test_after_a_shuffle_a_draw_is_from_the_seats_own_heap():
    state = play(start("2:1;5:1;7:1;12:1"), "12", "2", "5", "7")
    assert odds(state) == {"2": 0.5, "12": 0.5}
    assert odds(play(state, "2")) == {"5": 0.5, "7": 0.5}


def test_given_the_same_cards_it_plays_the_librarys_game(monkeypatch):
    drawn, draw = [], HotshotsState.draw

    def watched(state, seat, events):
        card = draw(state, seat, events)
        if state.chance.chooser is None:
            drawn.append(card)
        return card

    monkeypatch.setattr(HotshotsState, "draw", watched)
    for seed in range(100):
        options = odd_options(seed)
        match = saucer.new("hotshots", seed, **options)
        deck = ";".join(f"{card}:{count}" for card, count in options.pop("deck").items())
        state = start(deck, **options | {"rounds": options["rounds"] or 0})
        for _, action in random_moves(match, seed):
            if action != "throw":
                assert state.current_player() == match.to_act[0]
                assert {*map(state.action_to_string, state.legal_actions())} == {
                    *match.legal(match.to_act[0])
                }
                play(state, action)
            match.play(match.to_act[0], action)
            play(state, *drawn)
            drawn.clear()
        assert state.is_terminal()
        assert state.returns() == rewards(match.winners, match.players)


@pytest.mark.parametrize(
    ("seen", "unseen", "then"),
    [
        (["7", "7"], [["2", "4"], ["4", "8"]], ["5", "2", "2", "5"]),
        (["black-hole", "7"], [["2", "2", "2", "2"], ["4", "8", "4", "8"]], ["5"]),
    ],
    ids=["face down", "black hole"],
)
def test_an_unseen_draw_is_a_chance_node_that_no_seat_learns_of(seen, unseen, then):
    deck = "2:6;4:6;5:4;7:4;8:4;black-hole:1"
    one, other = (play(start(deck), *seen, *cards, *then) for cards in unseen)
    assert one.history() != other.history()
    assert [known(one, seat) for seat in (0, 1)] == [known(other, seat) for seat in (0, 1)]


def test_an_information_state_remembers_what_the_observation_forgets():
    one, other = (play(start("5:4;7:4;8:4"), "8", lower) for lower in ("5", "7"))
    assert one.observation_string(0) == other.observation_string(0)
    assert one.information_state_string(0) != other.information_state_string(0)


def test_only_its_owner_knows_a_hiding_place():
    game = pyspiel.load_game("saucer_impact_zone")
    one, other = (
        play(game.new_initial_state(), *(f"hide {first + step}" for step in range(13)))
        for first in (1, 2)
    )
    assert known(one, 1) == known(other, 1)
    assert all(a != b for a, b in zip(known(one, 0), known(other, 0), strict=True))
    kind = pyspiel.IIGObservationType(
        perfect_recall=True, private_info=pyspiel.PrivateInfoType.NONE
    )
    spectator = make_observation(game, kind)
    assert spectator.string_from(one, 0) == spectator.string_from(other, 0)


def _serialised(state):
    text = pyspiel.serialize_game_and_state(state.get_game(), state)
    return pyspiel.deserialize_game_and_state(text)[1]


def _through_a_pickled_game(state):
    return pickle.loads(pickle.dumps(state.get_game())).deserialize_state(state.serialize())


@pytest.mark.parametrize(
    "copier", [lambda state: state.clone(), copy.deepcopy, _serialised, _through_a_pickled_game]
)
def test_a_copy_made_in_the_middle_of_an_action_plays_the_same_and_is_independent(copier):
    state = play(pyspiel.load_game("saucer_hotshots").new_initial_state(), "7", "7", "germ")
    other, rng = copier(state), random.Random(0)
    while not other.is_terminal():
        other.apply_action(rng.choice(other.legal_actions()))
    assert odds(state)["germ"] == pytest.approx(1 / 51)
    for action in other.history()[3:]:
        state.apply_action(action)
    assert (known(state, 0), state.returns()) == (known(other, 0), other.returns())


def test_at_the_cap_the_game_is_a_draw():
    state = play(start("usual", max_game_length=3), "7", "8", "5")
    assert (state.is_terminal(), state.returns(), state.legal_actions()) == (True, [0, 0], [])
    assert state.get_game().max_game_length() == 3


@pytest.mark.parametrize("action", [1, 99])
def test_an_impossible_draw_is_refused_and_changes_nothing(action):
    state = play(start("5:3;7:1"), "7")
    with pytest.raises(ValueError, match=r"No 7 can be drawn|from 0 to 1"):
        state.apply_action(action)
    assert (state.history(), odds(state)) == ([1], {"5": 1})


@pytest.mark.parametrize(
    "bad", [{"deck": "seven"}, {"deck": "ufo:9"}, {"rounds": -1}, {"max_game_length": 0}]
)
def test_a_bad_parameter_is_named(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        pyspiel.load_game("saucer_hotshots", bad)


def test_cfr_solves_a_small_deck():
    game = pyspiel.load_game("saucer_hotshots(deck=5:2;7:2;+2:1;-2:1,rounds=1)")
    solver = cfr.CFRPlusSolver(game)
    at_random = exploitability.nash_conv(game, solver.average_policy())
    for _ in range(10):
        solver.evaluate_and_update_policy()
    assert exploitability.nash_conv(game, solver.average_policy()) < at_random / 10


def test_mcts_finds_the_card_that_wins():
    state = play(start("5:2;7:1;+3:1", rounds=1), "+3", "5", "7")
    rng = np.random.RandomState(0)
    search = mcts.MCTSBot(
        state.get_game(), 2, 50, mcts.RandomRolloutEvaluator(1, rng), random_state=rng
    )
    assert state.action_to_string(search.step(state)) == "use +3 on 0"


def random_move(state, chance):
    if state.is_chance_node():
        return chance.choices(*zip(*state.chance_outcomes(), strict=True))[0]
    return chance.choice(state.legal_actions())


SEARCHED = [
    "saucer_impact_zone(zones=14)",
    "saucer_impact_zone(zones=16,scanner=True)",
    "saucer_hotshots(players=3,deck=5:4;7:4;black-hole:1;+1:4,rounds=6)",
    "saucer_hotshots(hand=2,deck=5:5;7:5;8:4;+1:2,rounds=5)",
]


@pytest.mark.parametrize("name", [*SEARCHED, "saucer_hotshots(simple=True,max_game_length=9)"])
def test_a_resampled_state_is_a_real_one_that_the_seat_cannot_tell_apart(name):
    game, chance = pyspiel.load_game(name), random.Random(1)
    state, changed = game.new_initial_state(), False
    while True:
        seat = chance.randrange(game.num_players())
        twin = state.resample_from_infostate(seat, chance.random)
        assert known(twin, seat) == known(state, seat)
        assert (twin.current_player(), twin.returns()) == (state.current_player(), state.returns())
        assert twin.legal_actions(seat) == state.legal_actions(seat) or state.is_chance_node()
        changed |= twin.history() != state.history()[: len(twin.history())]
        if state.is_terminal():
            break
        state.apply_action(random_move(state, chance))
    assert changed or name not in SEARCHED


def test_resampling_does_not_depend_on_the_rivals_secrets():
    twins = []
    for first in (1, 20):
        state = pyspiel.load_game("saucer_impact_zone").new_initial_state()
        play(state, *(f"hide {zone}" for zone in range(first, first + 13)))
        twin = state.resample_from_infostate(1, pyspiel.UniformProbabilitySampler(7, 0.0, 1.0))
        twins.append((str(twin), known(twin, 0)))
    assert twins[0] == twins[1]


@pytest.mark.parametrize("name", SEARCHED)
def test_ismcts_plays_to_the_end(name):
    game, chance = pyspiel.load_game(name), random.Random(1)
    luck = np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, luck), 2.0, 4, random_state=luck)
    state, searches = game.new_initial_state(), 0
    while not state.is_terminal():
        is_searched = state.current_player() >= 0 and (state.current_player() == 0 or not searches)
        state.apply_action(bot.step(state) if is_searched else random_move(state, chance))
        searches += is_searched
    assert searches
    assert sum(state.returns()) == pytest.approx(0)
