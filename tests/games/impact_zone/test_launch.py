import statistics

import pytest

import saucer
from tests.support.tabletop import hidden, phase, play_bots


def having_found(*zones):
    match = hidden()
    for zone in zones:
        match.play(0, f"call {zone}")
    return match


@pytest.mark.parametrize("zones", [range(1, 7), range(2, 8)], ids=["no module", "a piece short"])
def test_six_pieces_are_not_enough(zones):
    with pytest.raises(saucer.IllegalAction):
        having_found(*zones).play(0, "launch")


def test_with_all_seven_the_only_action_is_launch():
    match = having_found(*range(1, 8))
    assert (phase(match), match.to_act, match.legal(0)) == ("launch", (0,), ["launch"])
    assert (match.over, match.winners) == (False, ())
    with pytest.raises(saucer.IllegalAction, match="the only action is 'launch'"):
        match.play(0, "call 20")


def test_the_launch_wins():
    match = having_found(*range(1, 8))
    assert match.play(0, "launch") == [{"type": "launched", "seat": 0}]
    assert (phase(match), match.over, match.winners) == ("over", True, (0,))


def test_a_game_takes_about_69_calls_and_is_never_a_draw():
    bots = [saucer.bot("impact-zone", "easy", seat) for seat in (0, 1)]
    games = [play_bots(saucer.new("impact-zone"), bots) for _ in range(300)]
    calls = [sum(len(side["called"]) for side in match.view(None)["seats"]) for match in games]
    assert statistics.mean(calls) == pytest.approx(69, abs=1.5)
    assert {match.winners for match in games} == {(0,), (1,)}
