"""In `hidden()`, the UFO is in zones 1 to 7, hazards are in 8 to 13, and the rest are empty."""

import pytest

import saucer
from tests.support.tabletop import hidden


def after(*zones):
    """Who calls next after these calls, and with how many guesses."""
    match = hidden()
    for zone in zones:
        match.play(match.to_act[0], f"call {zone}")
    return match.to_act[0], match.view(None)["guesses"]


def test_an_empty_zone_spends_the_guess_and_the_opponent_gets_one():
    assert after(20) == (1, 1)


@pytest.mark.parametrize("zone", range(1, 8))
def test_a_piece_or_the_module_does_not_spend_the_guess(zone):
    assert after(zone) == (0, 1)


@pytest.mark.parametrize("zone", range(8, 14))
def test_a_hazard_gives_the_opponent_two_guesses(zone):
    assert after(zone) == (1, 2)


def test_two_guesses_are_spent_one_at_a_time_and_pieces_spend_neither():
    assert after(8, 1) == (1, 2)
    assert after(8, 1, 20) == (1, 1)
    assert after(8, 1, 20, 2) == (1, 1)
    assert after(8, 1, 20, 2, 21) == (0, 1)


def test_a_hazard_passes_play_at_once_and_the_spare_guess_is_lost():
    assert after(8, 8) == (0, 2)
    assert after(8, 8, 20, 21) == (1, 1)


def test_a_call_looks_at_the_opponents_side():
    match = saucer.new("impact-zone")
    for zone in range(1, 14):
        match.play(0, f"hide {zone}")
        match.play(1, f"hide {zone + 20}")
    for zone in (27, 1):
        match.play(0, f"call {zone}")
    assert match.play(1, "call 10") == [
        {"type": "called", "seat": 1, "zone": 10, "found": "mine", "next": 0, "guesses": 2}
    ]
    called = [side["called"] for side in match.view(None)["seats"]]
    assert called == [[[27, "module"], [1, "empty"]], [[10, "mine"]]]


@pytest.mark.parametrize("zone", [1, 8, 20], ids=["piece", "hazard", "empty"])
def test_a_zone_cannot_be_called_twice(zone):
    match = hidden()
    match.play(0, f"call {zone}")
    while match.to_act == (1,):
        match.play(1, match.legal(1)[-1])
    with pytest.raises(saucer.IllegalAction, match=f"Zone {zone} was already called"):
        match.play(0, f"call {zone}")
