"""What a screen is told about a seat's orbit cards."""

import pytest

import saucer
from saucer.games.hotshots.aids import aids, sidelined
from tests.support.tabletop import deal, throw_all


def window(*piles):
    """The game once everyone has thrown, and the aids of the seat that is asked first."""
    match = deal(*piles)
    throw_all(match)
    [seat] = match.to_act
    return match, aids(match.view(seat), match.legal(seat))


def test_each_preview_is_the_showdown_that_follows():
    match, told = window("+1 7 5", "odd-eater 5", "11 5")
    assert told["now"]["seats"] == [1]
    assert [*told["previews"]] == ["use +1 on 0", "use +1 on 2"]
    for action, preview in told["previews"].items():
        events = match.copy().play(0, action)
        [showdown] = (event for event in events if event["type"] == "showdown")
        assert preview["showdown"] == {**showdown, "book": True}


@pytest.mark.parametrize(
    ("piles", "idle"),
    [
        (("+1 5 5", "12 5"), True),
        (("+1 7 5", "8 5"), False),
        (("+1 +2 5 5", "8 5"), False),
        (("+2 7 5", "odd-eater 5"), True),
        (("+1", "12 5 5", "5 5 5"), False),
    ],
    ids=["too small", "makes a war", "only together", "still odd", "may sell"],
)
def test_a_seat_is_idle_when_nothing_that_it_can_do_matters(piles, idle):
    assert window(*piles)[1]["idle"] is idle


def test_a_throw_needs_no_aids():
    match = saucer.new("hotshots", seed=1)
    assert aids(match.view(0), match.legal(0)) is None


def test_a_seat_is_sidelined_only_with_no_card_left_and_none_showing():
    match, _ = window("+1", "12", "5 5 5")
    assert [sidelined(match.view(None), seat) for seat in range(3)] == [True, False, False]
