"""Where unfound pieces and uncalled hazards lie is secret until the game is over."""

import random

import pytest

import saucer
from tests.support.tabletop import hidden, play_out


def known(match, seat):
    refusals = []
    for action in ("hide 1", "hide 20", "call 1", "call 20", "launch"):
        if action not in match.legal(seat):
            with pytest.raises(saucer.IllegalAction) as refusal:
                match.play(seat, action)
            refusals.append((str(refusal.value), refusal.value.facts))
    seen = [(match.view(viewer), match.events(viewer)) for viewer in (seat, None)]
    return seen, match.legal(seat), refusals


@pytest.mark.parametrize("seed", range(10))
def test_moving_what_a_seat_never_finds_changes_nothing_for_it(seed):
    rng, seat = random.Random(seed), seed % 2
    actions = play_out(saucer.new("impact-zone"), seed).record()["actions"][:60]
    called = {int(action[5:]) for by, action in actions if by == seat and "call" in action}
    uncalled = sorted(set(range(1, 43)) - called)
    shuffled = rng.sample(uncalled, len(uncalled))
    moved = {f"hide {old}": f"hide {new}" for old, new in zip(uncalled, shuffled, strict=True)}

    one, other = saucer.new("impact-zone"), saucer.new("impact-zone")
    for by, action in actions:
        assert known(one, seat) == known(other, seat)
        events = (
            one.play(by, action),
            other.play(by, moved.get(action, action) if by != seat else action),
        )
        assert by != seat or events[0] == events[1]
    assert one.view(1 - seat) != other.view(1 - seat)


def test_all_is_shown_once_the_game_is_over_and_not_before_the_launch():
    match = hidden()
    for zone in range(1, 8):
        match.play(0, f"call {zone}")
    assert [side["hidden"] for side in match.view(None)["seats"]] == [None, None]
    match.play(0, "launch")
    assert [len(side["hidden"]) for side in match.view(None)["seats"]] == [13, 13]
