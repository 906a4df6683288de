"""The deal, and the shuffle of a won heap."""

import pytest

import saucer
from tests.support.tabletop import deal, last, piles, throw_all, told, won


@pytest.mark.parametrize("sizes", [[27, 27], [18, 18, 18], [14, 14, 13, 13]])
def test_all_cards_are_dealt_one_at_a_time_from_seat_0(sizes):
    assert piles(saucer.new("hotshots", players=len(sizes))) == sizes


def test_the_deal_does_not_depend_on_how_the_deck_was_listed():
    deck = {str(number): 1 for number in range(1, 21)}
    one = saucer.new("hotshots", 1, deck=deck)
    other = saucer.new("hotshots", 1, deck=dict(reversed(deck.items())))
    assert [throw_all(one) for _ in range(10)] == [throw_all(other) for _ in range(10)]


def test_the_won_heap_is_shuffled_only_when_a_card_is_needed():
    match = deal("12", "5 5 5")
    throw_all(match)
    assert (piles(match), won(match)) == ([0, 2], [2, 0])
    assert match.play(0, "throw")[0] == {"type": "shuffled", "seat": 0, "count": 2}
    assert (piles(match), won(match)) == ([1, 2], [0, 0])


def test_the_shuffle_can_bring_either_card_first():
    firsts = set()
    for seed in range(20):
        match = deal("12", "5 5 5", seed=seed)
        throw_all(match)
        match.play(0, "throw")
        firsts.add(last(match, "threw")["card"])
    assert firsts == {"12", "5"}


def test_a_pile_may_run_out_between_two_face_down_cards():
    match = deal("12 7 8", "5 7 8 8 2 2")
    throw_all(match)
    throw_all(match)
    events = match.play(0, "throw")
    assert [event["type"] for event in events] == ["shuffled", "laid", "threw"]
    assert told(events, "laid")[0]["count"] == 2
