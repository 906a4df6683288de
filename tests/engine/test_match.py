"""What the library promises of a match, for either game."""

import copy
import enum
import json
import pickle
import subprocess
import sys

import numpy as np
import pytest

import saucer
from tests.support.tabletop import all_seen, odd_options, play_out, random_moves

GAMES = ["impact-zone", "hotshots"]
SET_UPS = [("impact-zone", {"first": 1, "zones": 20}), ("hotshots", {"players": 4, "rounds": 40})]
SET_UPS += [("hotshots", odd_options(seed)) for seed in range(12)]
SET_UPS += [("hotshots", {"piles": [["+2"], ["8", "7", "7", "2"], ["7", "8", "2"]]})]

COPIERS = {
    "copy": saucer.Match.copy,
    "copy.copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda match: pickle.loads(pickle.dumps(match)),
    "record": lambda match: saucer.load(json.loads(json.dumps(match.record()))),
}


def clear_all(data):
    """Empties every list and dict in it, as a careless caller might."""
    if isinstance(data, list | dict | tuple):
        for item in [*(data.values() if isinstance(data, dict) else data)]:
            clear_all(item)
        if not isinstance(data, tuple):
            data.clear()


@pytest.mark.parametrize("game", GAMES)
def test_always_playing_the_first_legal_action_finishes_a_game(game):
    match = saucer.new(game, seed=7)
    while not match.over:
        assert match.to_act == tuple(sorted(match.to_act))
        assert match.winners == ()
        match.play(match.to_act[0], match.legal(match.to_act[0])[0])
    assert match.winners in [(0,), (1,)]
    assert (match.to_act, match.legal(0), match.legal(1)) == ((), [], [])
    with pytest.raises(saucer.IllegalAction, match="The game is over"):
        match.play(0, "throw")


@pytest.mark.parametrize("how", COPIERS)
def test_a_copy_made_at_any_moment_plays_the_same_and_is_independent(how):
    for seed, (game, options) in enumerate(SET_UPS):
        match = saucer.new(game, seed, **options)
        clone = COPIERS[how](match)
        for seat, action in random_moves(match, seed):
            before, view = clone, clone.view(seat)
            clone = COPIERS[how](before)
            assert clone.play(seat, action) == match.play(seat, action)
            assert clone.view(seat) == match.view(seat)
            assert before.view(seat) == view
        assert (all_seen(clone), clone.record()) == (all_seen(match), match.record())


def test_playing_a_copy_to_its_end_leaves_the_match_as_it_was():
    for seed, (game, options) in enumerate(SET_UPS):
        match = saucer.new(game, seed, **options)
        for step, (seat, action) in enumerate(random_moves(match, seed)):
            if step % 10 == 0:
                play_out(match.copy(), step)
            match.play(seat, action)
        assert all_seen(match) == all_seen(play_out(saucer.new(game, seed, **options), seed))


def test_everything_returned_is_plain_json_and_safe_to_change():
    for seed, (game, options) in enumerate(SET_UPS):
        match = saucer.new(game, seed, **options)
        expected = copy.deepcopy(all_seen(play_out(match.copy(), seed)))
        for seat, action in random_moves(match, seed):
            given = [match.legal(seat), match.play(seat, action), match.view(seat), match.record()]
            assert json.loads(json.dumps(given)) == given
            clear_all(given)
        clear_all(all_seen(match))
        assert all_seen(match) == expected


@pytest.mark.parametrize("game", GAMES)
def test_the_event_history_grows_by_what_play_returns(game):
    match = saucer.new(game, 3)
    for seat, action in random_moves(match, 3):
        told = len(match.events(seat))
        assert match.play(seat, action) == match.events(seat, since=told)
        if told > 60:
            break
    assert match.events(0, since=10**6) == []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("action", ["", "THROW", " throw", "hide 1 ", None, 1, b"throw", ["throw"]])
def test_an_illegal_action_changes_nothing(game, action):
    match = saucer.new(game, 0)
    before = all_seen(match), match.record()
    with pytest.raises(saucer.IllegalAction, match=r"not legal now|An action is a string"):
        match.play(0, action)
    assert (all_seen(match), match.record()) == before


def test_exactly_the_legal_actions_can_be_played():
    for seed, (game, options) in enumerate(SET_UPS):
        match, met = saucer.new(game, seed, **options), set()
        for step, (seat, action) in enumerate(random_moves(match, seed)):
            met.update(match.legal(seat))
            for anyone in range(match.players) if step % 3 == 0 else ():
                for tried in met:
                    if tried in match.legal(anyone):
                        match.copy().play(anyone, tried)
                    else:
                        with pytest.raises(saucer.IllegalAction):
                            match.play(anyone, tried)
            match.play(seat, action)
        assert all_seen(match) == all_seen(play_out(saucer.new(game, seed, **options), seed))


def test_a_seat_out_of_turn_is_told_who_may_act():
    match = saucer.new("hotshots", players=3, simple=True)
    match.play(1, "throw")
    with pytest.raises(saucer.IllegalAction, match="seat 0 and seat 2 may") as refusal:
        match.play(1, "throw")
    assert refusal.value.code == "not-your-turn"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seat", [-1, 2, True, False, 1.0, "0", [0], np.True_, np.array([0, 1])])
def test_only_a_whole_number_in_range_is_a_seat(game, seat):
    match = saucer.new(game)
    assert match.legal(seat) == []
    with pytest.raises(saucer.IllegalAction, match="There is no seat"):
        match.play(seat, match.legal(0)[0])
    for ask in (match.view, match.events):
        with pytest.raises(ValueError, match="There is no seat"):
            ask(seat)


def test_a_spectator_cannot_play():
    match = saucer.new("hotshots")
    assert (match.view(None)["seat"], match.legal(None)) == (None, [])
    with pytest.raises(saucer.IllegalAction):
        match.play(None, "throw")


@pytest.mark.parametrize("since", [-1, 1.0, "1", None, True])
def test_since_must_be_a_whole_number_from_0(since):
    with pytest.raises(ValueError, match="since"):
        saucer.new("hotshots").events(0, since)


def test_numpy_values_and_enums_are_accepted_and_stored_as_plain_json():
    word = enum.Enum("Word", {"THROW": "throw", "NUMBER": "number", "GAME": "hotshots"}, type=str)
    match = saucer.new(word.GAME, np.str_("seed"), players=np.int64(3), powers=word.NUMBER)
    assert match.legal(np.int8(1)) == ["throw"]
    match.play(np.int64(1), word.THROW)
    match.play(2, np.str_("throw"))
    given = [match.record(), match.view(np.int64(1))]
    assert repr(given) == repr(json.loads(json.dumps(given)))


@pytest.mark.parametrize(
    ("game", "said"),
    [("hotshot", "'hotshot'. Did you mean 'hotshots'"), (None, "Choose from"), ([], "Choose from")],
)
def test_an_unknown_game_is_named(game, said):
    with pytest.raises(ValueError, match=said):
        saucer.new(game)


def test_playing_imports_only_the_standard_library():
    code = (
        "import sys; before = set(sys.modules); import saucer; saucer.new('hotshots');"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before}"
        " - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["saucer"]
