"""What holds for the samples of every game."""

import copy
import dataclasses
import pickle
import random

import pytest

import saucer
from saucer import registry
from saucer.engine import sampling
from tests.support.samples import play_on

GAMES = [
    ("hotshots", {"players": 3}),
    ("hotshots", {"hand": 3, "rounds": 30}),
    ("impact-zone", {}),
    ("impact-zone", {"scanner": True}),
]


@pytest.fixture(params=GAMES, ids=str)
def match(request):
    game, options = request.param
    return play_on(saucer.new(game, 1, **options), 1, 40)


def future(match):
    return play_on(match, 0).events(None)


@pytest.mark.parametrize("told", [False, True])
def test_the_seed_decides_a_sample_and_all_its_luck(match, told):
    view, events = match.view(0), match.events(0) if told else None
    first = saucer.sample(view, 5, events)
    saucer.sample(match.view(1))  # Nothing is left over from an earlier call.
    twins = [saucer.sample(view, 5, events), first.copy(), copy.deepcopy(first), copy.copy(first)]
    twins.append(pickle.loads(pickle.dumps(first)))
    assert [*map(future, twins)] == [future(first)] * 5
    assert first.over
    assert isinstance(first, saucer.Match)
    assert future(saucer.sample(view, 6, events)) != future(first)
    assert future(saucer.sample(view, None, events)) != future(saucer.sample(view, None, events))


def test_the_seed_of_the_real_match_is_no_way_to_peek():
    match = saucer.new("hotshots", 7)
    assert future(saucer.sample(match.view(0), 7)) != future(match)


def test_neither_a_sample_nor_its_copy_has_a_record(match):
    sample = saucer.sample(match.view(0))
    for each in (sample, sample.copy()):
        with pytest.raises(ValueError, match="A sample has no record"):
            each.record()


def test_its_events_go_on_from_those_that_it_was_given(match):
    seat = match.to_act[0]
    for earlier in (None, match.events(seat)):
        sample = saucer.sample(match.view(seat), 1, earlier)
        latest = sample.play(seat, sample.legal(seat)[0])
        assert sample.events(seat) == (earlier or []) + latest
        assert all("to" not in event for event in sample.events(None))


def test_the_caller_may_change_its_view_and_events_between_calls(match):
    view, events = match.view(0), match.events(0)
    saucer.sample(view, 1, events)
    assert (view, events) == (match.view(0), match.events(0))
    play_on(match, 2, 6)
    view.update(match.view(0))
    events[:] = [*match.events(0), {"type": "something-new"}]
    assert saucer.sample(view, 1, events).view(0) == view


def test_events_that_stop_early_or_go_too_far_or_are_of_another_match_are_refused(match):
    view, events = match.view(0), match.events(0)
    other = saucer.new(match.game, 2, **view["options"])
    later = play_on(match.copy(), 2, 9).events(0)
    for wrong in ([], events[:-9], events[20:], later, play_on(other, 3, 40).events(0)):
        with pytest.raises(ValueError, match="These events do not fit the view"):
            saucer.sample(view, 1, wrong)


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"view": None}, r"what match.view\(seat\) gave, not None"),
        ({"view": {"game": "chess"}}, "no game called 'chess'"),
        ({"view": {"game": "hotshots"}}, "'options' is missing"),
        ({"view": {"game": "hotshots", "options": {"hand": 9}}}, "Option 'hand' must be"),
        ({"view": {"game": "hotshots", "options": {}, "seat": 2}}, "'seat' must be .* 0 to 1"),
        ({"seed": 1.5}, "'seed' must be"),
        ({"events": "threw"}, "must be a list"),
        ({"events": [3]}, "a dict with a 'type', and 3 is not"),
        ({"events": [{"type": "threw"}]}, "events do not fit.*'seat' is missing"),
        ({"events": [{"type": "hid", "to": 1}]}, "private to another seat"),
    ],
)
def test_bad_arguments_are_named(change, problem):
    with pytest.raises(ValueError, match=problem):
        saucer.sample(**{"view": saucer.new("hotshots").view(0), **change})


def test_a_game_that_offers_no_samples_says_so():
    game = dataclasses.replace(registry.get("hotshots"), sampler=None)
    with pytest.raises(ValueError, match=r"'hotshots' cannot be sampled.*declares no `sample`"):
        sampling.sample(game, saucer.new("hotshots").view(0), "", None)


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def test_spoilt_data_is_refused_or_else_gives_a_sample_that_plays(match):
    chance, refusals = random.Random(1), []
    for trial in range(200):
        view, events = match.view(0), match.events(0) if trial % 4 == 0 else None
        data, key = chance.choice([*places(events or view)])
        data[key] = chance.choice([None, -1, 0, 1, 2, 10**9, 1.5, "7", "over", [], [0], [[]], {}])
        try:
            sample = saucer.sample(view, 1, events)
        except ValueError as error:
            refusals.append(error)
        else:
            assert sample.view(view["seat"]) == view
            play_on(sample, 1, 30)
    assert len(refusals) > 100
    assert {error.code for error in refusals} <= {"bad-view", "bad-events", "unknown-game"}
