"""Step 2 of a volley."""

from tests.support.tabletop import by_seat, centre, deal, last, piles, throw_all, told, won


def gone(match):
    return match.view(None)["gone"]


def test_it_shows_until_nobody_is_left_to_throw():
    match = deal("black-hole 2 2 8 2", "7 2 2 2")
    match.play(0, "throw")
    assert (by_seat(match, "showing"), gone(match)) == (["black-hole", None], 0)
    match.play(1, "throw")
    assert (by_seat(match, "showing"), gone(match)) == ([None, "7"], 4)


def test_only_its_thrower_throws_again_and_the_winner_takes_it():
    match = deal("black-hole 2 2 5 2", "7 2 2 2")
    match.play(0, "throw")
    match.play(1, "throw")
    assert (match.to_act, centre(match)) == ((0,), 2)
    match.play(0, "throw")
    assert (won(match), piles(match), gone(match)) == ([0, 3], [1, 1], 4)


def test_each_black_hole_takes_two_cards():
    match = deal("black-hole 2 2 2 2 8 2", "black-hole 2 2 2 2 7 2", "5 2 2 2 2 2")
    throw_all(match)
    assert (gone(match), won(match)) == (12, [5, 0, 0])


def test_a_second_black_hole_from_the_same_seat_fires_too():
    match = deal("black-hole 2 2 black-hole 2 2 8", "7 2 2 2 2 2")
    throw_all(match)
    assert (gone(match), won(match)) == (8, [4, 0])


def test_a_seat_loses_as_many_as_it_has_and_its_card_still_counts():
    match = deal("black-hole 2 2 5 2", "12", "7 2")
    throw_all(match)
    assert last(match, "swallowed")["lost"] == [2, 0, 1]
    assert (won(match), match.to_act) == ([0, 4, 0], (0, 1))


def test_it_reaches_the_won_heap_but_not_the_orbit():
    match = deal("5 black-hole 2 2 2 2", "12 +1 8")
    throw_all(match)
    throw_all(match)
    assert last(match, "swallowed")["lost"] == [2, 2]
    assert (won(match), by_seat(match, "orbit")) == ([0, 0], [[], ["+1"]])


def test_in_a_war_it_takes_from_a_seat_that_sits_out_and_the_new_throw_is_face_up_only():
    match = deal("7 2 2 black-hole 2 2 12 2", "7 2 2 8 2 2 2", "5 2 2 2")
    throw_all(match)
    events = throw_all(match)
    assert told(events, "swallowed")[0]["lost"] == [2, 2, 2]
    assert len(told(events, "laid")) == 2
    assert (won(match), piles(match)) == ([10, 0, 0], [1, 1, 1])


def test_a_thrower_with_nothing_left_drops_out():
    match = deal("black-hole 12 12", "2 5 5 5")
    events = throw_all(match)
    assert told(events, "dropped") == [{"type": "dropped", "seat": 0}]
    assert (won(match), match.winners) == ([0, 2], (1,))


def test_a_seat_that_sits_out_and_loses_its_last_cards_is_out_when_the_round_ends():
    match = deal("7 2 2 black-hole 2 2 12 2", "7 2 2 8 2 2 2", "5 2")
    throw_all(match)
    assert [event["type"] for event in throw_all(match)][-2:] == ["took", "out"]
    assert match.to_act == (0, 1)
