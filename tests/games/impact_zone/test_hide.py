import pytest

import saucer
from tests.support.tabletop import hidden, phase


def test_the_thirteen_pieces_go_down_in_order():
    ufo = [f"piece-{number}" for number in range(1, 7)] + ["module"]
    pieces = ufo + ["coyote"] * 2 + ["mine"] * 2 + ["rattlesnake"] * 2
    assert hidden().view(1)["seats"][1]["hidden"] == [*map(list, enumerate(pieces, 1))]


def test_a_zone_holds_one_piece_and_each_side_has_its_own_zones():
    match = saucer.new("impact-zone")
    match.play(0, "hide 5")
    with pytest.raises(saucer.IllegalAction, match="Zone 5 already holds"):
        match.play(0, "hide 5")
    assert "hide 5" in match.legal(1)


def test_both_hide_at_once_and_calling_waits_for_both():
    match = saucer.new("impact-zone", first=1)
    for zone in range(1, 14):
        assert match.to_act == (0, 1)
        events = match.play(1, f"hide {zone}")
    assert events[-1] == {"type": "ready", "seat": 1}
    assert (match.to_act, match.legal(1), phase(match)) == ((0,), [], "hide")
    for zone in range(1, 14):
        events = match.play(0, f"hide {zone}")
    assert events[-1] == {"type": "began", "seat": 1}
    assert (match.to_act, phase(match), match.view(0)["guesses"]) == ((1,), "call", 1)


@pytest.mark.parametrize("action", ["hide 0", "hide 43", "hide 07", "hide", "call 1", "launch"])
def test_nothing_else_is_legal(action):
    with pytest.raises(saucer.IllegalAction, match="'hide N', with a zone from 1 to 42"):
        saucer.new("impact-zone").play(0, action)
