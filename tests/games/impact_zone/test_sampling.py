"""Samples fit the view, and come at the odds that plain enumeration gives."""

import itertools
from collections import Counter

import pytest

import saucer
from saucer.games.impact_zone import solver
from saucer.games.impact_zone.rules.pieces import PIECES
from tests.support.samples import check_every_position, fits

LAYOUT = [2, 7, 9, 12, 13, 4, 15, 1, 3, 5, 10, 14, 16]


def position(calls, zones=16, **options):
    """Both hide `LAYOUT`. Seat 0 makes these calls, while seat 1 finds as little as it can."""
    match = saucer.new("impact-zone", zones=zones, **options)
    for seat, zone in itertools.product((0, 1), LAYOUT):
        match.play(seat, f"hide {zone}")
    misses = (zone for zone in range(1, zones + 1) if zone not in LAYOUT[:7])
    for zone in calls:
        while match.to_act == (1,):
            match.play(1, f"call {next(misses)}")
        match.play(0, f"call {zone}")
    return match


def hidden(match, count, seat=0, told=False):
    """Where seat 1 hid each thing, in order, in each of many samples."""
    view, events = match.view(seat), match.events(seat) if told else None
    samples = (saucer.sample(view, seed, events) for seed in range(count))
    return [tuple(zone for zone, _ in each.view(1)["seats"][1]["hidden"]) for each in samples]


@pytest.mark.parametrize(
    "options",
    [{}, {"zones": 13, "first": 1, "gold": 1}, {"scanner": True}, {"zones": 14, "scanner": True}],
)
def test_every_position_can_be_sampled(options):
    views = check_every_position(saucer.new("impact-zone", **options), 1, events_every=7)
    assert {view["phase"] for view in views} == {"hide", "call", "launch", "over"}


@pytest.mark.parametrize(("seat", "told"), [(0, False), (0, True), (None, False)])
def test_each_way_to_hide_comes_equally_often(seat, told):
    calls = [2, 7, 9, 12, 13, 4, 1, 3, 10, 14, 16, 6]
    match = position(calls)
    found = dict(match.view(0)["seats"][0]["called"])
    free = [zone for zone in range(1, 17) if zone not in calls]
    choices = [[z for z in found if found[z] == thing] + free for thing in PIECES]
    choices[:6] = [[zone] for zone in LAYOUT[:6]]
    ways = [
        way
        for way in itertools.product(*choices[6:])
        if len({*way}) == 7 and {*way} >= {1, 3, 10, 14, 16}
    ]
    assert len(ways) == 96
    assert fits([way[6:] for way in hidden(match, 1500, seat, told)], dict.fromkeys(ways, 1))


def scanned_layouts(match):
    """Every set of zones for seat 0's missing pieces that gives its numbers, on a 4 × 4 board."""
    side = match.view(0)["seats"][0]
    called = dict(side["called"])
    missing = 7 - sum(thing in PIECES[:7] for thing in called.values())

    def touch(one, other):
        apart = zip(divmod(one - 1, 4), divmod(other - 1, 4), strict=True)
        return all(abs(a - b) <= 1 for a, b in apart)

    return [
        frozenset(layout)
        for layout in itertools.combinations({*range(1, 17)} - {*called}, missing)
        if [sum(touch(zone, piece) for piece in layout) for zone in called] == side["scans"]
    ]


SCANNED = [2, 4, 12, 6]


@pytest.mark.parametrize("told", [False, True])
def test_with_the_scanner_pieces_and_hazards_come_at_their_odds(told):
    match = position(SCANNED, scanner=True)
    layouts, drawn = scanned_layouts(match), hidden(match, 1500, told=told)
    assert fits([frozenset(way[:7]) - {*SCANNED} for way in drawn], dict.fromkeys(layouts, 1))
    module_and_coyote = Counter(
        pair
        for layout in layouts
        for pair in itertools.product(layout, {*range(1, 17)} - {*SCANNED} - layout)
    )
    assert fits([way[6:8] for way in drawn], module_and_coyote)


def test_that_test_catches_a_sampler_that_miscounts_its_cells(monkeypatch):
    match = position(SCANNED, scanner=True)
    hidden(match, 1)
    monkeypatch.setattr(solver, "comb", lambda zones, pieces: 1)
    drawn = [frozenset(way[:7]) - {*SCANNED} for way in hidden(match, 1500)]
    assert not fits(drawn, dict.fromkeys(scanned_layouts(match), 1))


def test_a_rival_that_is_not_ready_may_have_hidden_any_number():
    drawn = hidden(saucer.new("impact-zone"), 600)
    assert fits(map(len, drawn), dict.fromkeys(range(13), 1))
    assert fits([way[0] for way in drawn if way], dict.fromkeys(range(1, 43), 1))


@pytest.mark.parametrize(
    ("seat", "key", "value", "problem"),
    [
        (0, "scans", [0, 7], "no layout of the pieces fits"),
        (0, "scans", [0], "a number for each call"),
        (0, "called", [[2, "module"], [6, "module"]], "found 'module' too often"),
        (0, "called", [[2, "module"], [2, "empty"]], "different zones from 1 to 16"),
        (0, "called", [[2, "module"], [6, "cow"]], "'cow' is missing or unknown"),
        (0, "called", [[zone, "empty"] for zone in range(1, 5)], "too few zones"),
        (1, "ready", False, "still hiding"),
        (1, "hidden", [[1, "piece-1"]], "still hiding"),
    ],
)
def test_an_impossible_view_is_refused(seat, key, value, problem):
    view = position([2, 6], scanner=True).view(0)
    view["seats"][seat][key] = value
    with pytest.raises(ValueError, match=problem):
        saucer.sample(view)
