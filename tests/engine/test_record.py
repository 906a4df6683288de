import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import saucer
from tests.support import fixtures
from tests.support.tabletop import play_out

GOOD = {"version": 1, "game": "hotshots", "options": {}, "seed": 7, "actions": [[0, "throw"]]}


@pytest.mark.parametrize("name", fixtures.names())
def test_a_saved_record_replays_as_it_always_did(name):
    assert fixtures.replay(name) == fixtures.expected()[name]
    assert saucer.load(fixtures.record(name)).record() == fixtures.record(name)


def test_the_saved_records_and_their_expected_results_have_the_same_names():
    assert fixtures.names() == sorted(fixtures.expected())


def test_a_record_spells_out_the_defaults():
    match = saucer.new("impact-zone", 7)
    match.play(1, "hide 9")
    assert match.record() == {
        "version": 1,
        "game": "impact-zone",
        "options": {"zones": 42, "first": 0, "gold": 0},
        "seed": 7,
        "actions": [[1, "hide 9"]],
    }
    assert sum(saucer.new("hotshots").record()["options"]["deck"].values()) == 54


def test_a_record_survives_sorted_keys_and_keys_that_it_does_not_know():
    match = play_out(saucer.new("hotshots", players=3))
    saved = json.dumps(match.record() | {"names": ["A", "B", "C"]}, sort_keys=True)
    assert saucer.load(json.loads(saved)).events(None) == match.events(None)


@pytest.mark.parametrize("key", GOOD)
def test_each_part_is_needed(key):
    with pytest.raises(ValueError, match=f"it has no '{key}'"):
        saucer.load({name: part for name, part in GOOD.items() if name != key})


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"version": 2}, "A newer Saucer"),
        ({"version": 0}, "no format version 0"),
        ({"version": True}, "'version' must be"),
        ({"game": "chess"}, "no game called 'chess'"),
        ({"options": []}, "'options' must be"),
        ({"options": {"players": 9}}, "'players'"),
        ({"options": {"seed": 1}}, "no option called 'seed'"),
        ({"options": {1: 1}}, "no option called 1"),
        ({"seed": None}, "'seed' must be"),
        ({"actions": "throw"}, "'actions' must be"),
        ({"actions": [[0, "throw"], "throw"]}, "action 2 must be"),
        ({"actions": [[0, "throw", 1]]}, "action 1 must be"),
        ({"actions": [[True, "throw"]]}, "no seat True"),
        ({"actions": [[0, "pass"]]}, "action 1 cannot be played"),
    ],
)
def test_a_broken_record_says_what_is_wrong(change, said):
    with pytest.raises(ValueError, match=said):
        saucer.load(GOOD | change)


WORDS = st.sampled_from([*GOOD, "players", "deck", "piles", "rounds", "simple", "7", "+1", "throw"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 4) | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(JSON | st.builds(lambda key, part: GOOD | {key: part}, st.sampled_from([*GOOD]), JSON))
def test_any_json_is_either_a_match_or_a_value_error(record):
    try:
        match = saucer.load(record)
    except ValueError:
        return
    assert match.record()["actions"] == record["actions"]
