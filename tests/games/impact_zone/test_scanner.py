"""The scanner's rules, a sentence at a time, and what must hold in every game with it."""

import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import saucer
from saucer.games.impact_zone.rules.board import columns, touching
from saucer.games.impact_zone.rules.pieces import UFO
from tests.games.impact_zone.positions import call, numbers, searching
from tests.support.tabletop import play_out


def test_the_scanner_is_off_unless_asked_for_and_then_leaves_no_trace():
    plain, off = (
        (match.record(), match.view(0), match.events(0))
        for options in ({}, {"scanner": False})
        for match in [play_out(saucer.new("impact-zone", seed=1, **options), 1)]
    )
    assert off == plain
    assert "scan" not in str(plain)


@pytest.mark.parametrize("value", [1, "yes", None])
def test_the_option_is_true_or_false(value):
    with pytest.raises(ValueError, match="'scanner'"):
        saucer.new("impact-zone", scanner=value)


def test_rows_are_as_long_as_the_square_root_rounded_up():
    assert [columns(zones) for zones in (13, 16, 17, 42, 81, 82, 100)] == [4, 4, 5, 7, 9, 10, 10]


def test_zones_touch_side_by_side_or_corner_to_corner_so_up_to_eight_touch_one():
    assert touching(42)[9] == (1, 2, 3, 8, 10, 15, 16, 17)
    assert touching(42)[1] == (2, 8, 9)


def test_the_end_of_a_row_does_not_touch_the_start_of_the_next():
    assert touching(42)[7] == (6, 13, 14)
    assert touching(42)[8] == (1, 2, 9, 15, 16)


def test_the_last_row_may_be_short():
    assert touching(13)[13] == (9, 10)
    assert touching(13)[11] == (6, 7, 8, 10, 12)


@pytest.mark.parametrize("zone", [9, 2, 8], ids=["empty", "piece", "hazard"])
def test_a_called_zone_shows_a_number_whatever_it_held(zone):
    match = searching(ufo=[1, 2, 38, 39, 40, 41, 42], hazards=[8, 22, 23, 24, 25, 26])
    call(match, zone)
    assert numbers(match) == {zone: 1 if zone == 2 else 2}


def test_the_module_is_counted():
    match = searching(ufo=[37, 38, 39, 40, 41, 42, 1])
    call(match, 2)
    assert numbers(match) == {2: 1}


def test_hazards_are_not_counted():
    match = searching(ufo=range(36, 43), hazards=[1, 2, 3, 8, 10, 15])
    call(match, 9, 1)
    assert numbers(match) == {9: 0, 1: 0}


def test_a_piece_that_was_found_is_not_counted():
    match = searching(ufo=[1, 2, 38, 39, 40, 41, 42])
    call(match, 1, 9)
    assert numbers(match)[9] == 1


def test_finding_a_piece_lowers_the_numbers_around_it_as_in_the_rules_example():
    match = searching(ufo=[2, 7, 4, 9, 11, 12, 13], zones=13)
    call(match, 4, 9, 11, 12, 13, 6)
    assert numbers(match)[6] == 2
    _, scanned = call(match, 7)
    assert (numbers(match)[6], numbers(match)[7]) == (1, 1)
    assert scanned == {
        "type": "scanned",
        "seat": 0,
        "zone": 7,
        "count": 1,
        "dropped": [4, 6, 11, 12],
    }


def test_everyone_sees_both_seats_numbers():
    match = searching(ufo=range(1, 8))
    call(match, 9, 42)
    scans = [[side["scans"] for side in match.view(seat)["seats"]] for seat in (0, 1, None)]
    assert scans == [[[3, 0], [0]]] * 3


def test_a_copy_has_numbers_of_its_own():
    match = searching(ufo=range(1, 8))
    call(match, 9)
    call(match.copy(), 1)
    assert numbers(match) == {9: 3}


def counted(zone, missing, zones):
    """The rule, worked out afresh."""
    width = math.ceil(math.sqrt(zones))
    places = [divmod(each - 1, width) for each in missing]
    return sum(math.dist(place, divmod(zone - 1, width)) < 2 for place in places)


@settings(max_examples=15, deadline=None)
@given(zones=st.integers(13, 100), seed=st.integers(0, 2**32))
def test_every_number_is_live_and_all_else_is_the_classic_game(zones, seed):
    rng = random.Random(seed)
    classic = saucer.new("impact-zone", zones=zones)
    match = saucer.new("impact-zone", zones=zones, scanner=True)
    while not match.over:
        seat = rng.choice(match.to_act)
        assert (match.to_act, match.legal(seat)) == (classic.to_act, classic.legal(seat))
        action = rng.choice(match.legal(seat))
        events = match.play(seat, action)
        assert [e for e in events if e["type"] != "scanned"] == classic.play(seat, action)
        view = match.view(1 - seat)
        called = dict(view["seats"][seat]["called"])
        hidden = view["seats"][1 - seat]["hidden"]
        missing = [zone for zone, piece in hidden if piece in UFO and zone not in called]
        assert view["seats"][seat].pop("scans") == [counted(z, missing, zones) for z in called]
        del view["seats"][1 - seat]["scans"], view["options"]["scanner"]
        assert view == classic.view(1 - seat)
    assert saucer.load(match.record()).view(None) == match.view(None)


@settings(max_examples=20, deadline=None)
@given(seed=st.integers(0, 2**32), calls=st.integers(1, 6))
def test_the_scanner_tells_nothing_but_its_numbers(seed, calls):
    """Swap the contents of uncalled zones that touch the same calls, and no viewer can tell."""
    rng = random.Random(seed)
    layout, asked = rng.sample(range(1, 43), 13), rng.sample(range(1, 43), calls)
    alike = {}
    for zone in sorted({*range(1, 43)} - {*asked}):
        alike.setdefault(frozenset(touching(42)[zone]) & {*asked}, []).append(zone)
    moved = {}
    for group in alike.values():
        moved.update(zip(group, group[1:] + group[:1], strict=True))
    other = [moved.get(zone, zone) for zone in layout]
    assert other != layout

    one, two = searching(layout[:7], layout[7:]), searching(other[:7], other[7:])
    for zone in asked:
        assert call(one, zone) == call(two, zone)
    for viewer in (0, None):
        assert (one.view(viewer), one.events(viewer)) == (two.view(viewer), two.events(viewer))
