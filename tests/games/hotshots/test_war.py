"""Wars, and running out of cards in one."""

import pytest

from tests.support.tabletop import by_seat, centre, deal, last, piles, throw_all, told, won


def war(*piles):
    match = deal(*piles)
    throw_all(match)
    assert last(match, "showdown")["result"] == "war"
    return match


def test_one_throw_lays_two_cards_face_down_and_a_third_face_up():
    match = war("7 12 12 5 2", "7 2 2 8 2")
    assert match.play(0, "throw") == [
        {"type": "laid", "seat": 0, "count": 2},
        {"type": "threw", "seat": 0, "card": "5"},
    ]
    match.play(1, "throw")
    assert won(match) == [0, 8]


def test_face_down_cards_have_no_power():
    match = war("7 black-hole +3 8 2", "7 germ even-eater 5 2")
    throw_all(match)
    assert (won(match), piles(match)) == ([8, 0], [1, 1])
    assert by_seat(match, "orbit") == [[], []]


def test_after_an_orbit_card_the_seat_throws_face_up_only():
    match = war("7 2 2 +1 8 2", "7 2 2 5 2")
    match.play(0, "throw")
    assert match.play(0, "throw") == [{"type": "threw", "seat": 0, "card": "8"}]


def test_only_the_tied_seats_contend_until_the_next_round():
    match = war("7 2 2 8 2", "5 12", "7 2 2 5 2")
    assert match.to_act == (0, 2)
    throw_all(match)
    assert (won(match), match.to_act) == ([9, 0, 0], (0, 1, 2))


def test_a_tie_below_the_highest_is_no_war():
    match = deal("7 5", "7 5", "8 5")
    throw_all(match)
    assert won(match) == [0, 0, 3]


def test_equals_in_a_war_fight_another_in_the_same_round():
    match = war("7 2 2 8 2 2 5 2", "7 2 2 8 2 2 4 2", "7 2 2 5 2")
    throw_all(match)
    view = match.view(None)
    assert (view["round"], view["wars"], match.to_act) == (1, 2, (0, 1))
    throw_all(match)
    view = match.view(None)
    assert (view["round"], view["wars"], won(match)) == (2, 0, [18, 0, 0])


@pytest.mark.parametrize("left", [1, 2])
def test_a_seat_with_one_or_two_cards_lays_them_and_drops_out(left):
    match = war("7" + " 12" * left, "7 2 2 2 2")
    assert match.play(0, "throw") == [
        {"type": "laid", "seat": 0, "count": left},
        {"type": "dropped", "seat": 0},
    ]
    assert centre(match) == 2 + left
    throw_all(match)
    assert (won(match), match.winners) == ([0, 5 + left], (1,))


def test_with_exactly_three_the_third_counts():
    match = war("7 2 2 12", "7 2 2 5 2")
    throw_all(match)
    assert won(match) == [8, 0]


def test_the_only_contender_with_cards_wins_the_war_without_throwing():
    match = war("7", "7 2", "5 2")
    assert last(match, "took")["why"] == "unopposed"
    assert (won(match), piles(match)) == ([0, 3, 0], [0, 1, 1])


def test_a_tied_seat_with_no_card_is_not_asked():
    match = war("7", "7 2 2 2", "7 2 2 5")
    assert match.to_act == (1, 2)


def test_when_no_contender_has_cards_the_centre_stays_for_the_next_winner():
    match = war("7", "7", "5 8", "5 2")
    assert (centre(match), match.view(None)["round"]) == (4, 2)
    throw_all(match)
    assert won(match) == [0, 0, 6, 0]


def test_when_both_sides_run_out_nothing_shows_and_the_centre_stays():
    match = war("7 2", "7 2 2", "5 8", "5 2")
    events = throw_all(match)
    assert told(events, "showdown")[0]["result"] == "nobody"
    assert told(events, "stayed") == [{"type": "stayed", "round": 1, "count": 7}]
