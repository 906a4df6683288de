"""The printed rulebook: each of its examples, then each of its questions."""

import pytest

from tests.support.tabletop import by_seat, centre, deal, last, piles, throw_all, volley, won

EATERS = ("odd-eater", "even-eater")


def at_war(match):
    return match.view(None)["face_down"]


def test_among_aliens_the_highest_number_wins():
    match = deal("7 5", "12 5", "10 5")
    throw_all(match)
    assert won(match) == [0, 3, 0]


@pytest.mark.parametrize(
    "cards", [("4", "4"), EATERS, ("even-eater", "even-eater"), ("odd-eater", "odd-eater")]
)
def test_the_examples_of_wars(cards):
    match = deal(*(f"{card} 5 5 5" for card in cards))
    throw_all(match)
    assert at_war(match) == [0, 1]


@pytest.mark.parametrize(
    ("eater", "alien"),
    [("odd-eater", odd) for odd in (5, 7, 11)] + [("even-eater", even) for even in (4, 8, 10, 12)],
)
def test_what_each_eater_eats(eater, alien):
    match = deal(f"{eater} 5", f"{alien} 5")
    throw_all(match)
    assert won(match) == [2, 0]


@pytest.mark.parametrize("eater", EATERS)
def test_the_2_beats_either_eater(eater):
    match = deal(f"{eater} 5", "2 5")
    throw_all(match)
    assert won(match) == [0, 2]


def test_the_4_beats_a_germ():
    match = deal("germ 5", "4 5")
    throw_all(match)
    assert won(match) == [0, 2]


def test_orbit_cards_are_not_tucked_under_a_germ():
    match = deal("germ 5 5", "+1 -2 8 7 5")
    volley(match)
    assert by_seat(match, "orbit") == [[], ["+1", "-2"]]
    assert centre(match) == 2


@pytest.mark.parametrize(("alien", "eater"), [("7", "odd-eater"), ("8", "even-eater")])
def test_an_orbit_card_turns_odd_to_even_and_even_to_odd(alien, eater):
    match = deal(f"+1 {alien} 5", f"{eater} 5")
    throw_all(match)
    match.play(0, "use +1 on 0")
    assert won(match) == [3, 0]


def test_question_a_7_a_4_and_an_odd_eater():
    match = deal("7 5", "4 5", "odd-eater 5")
    throw_all(match)
    assert won(match) == [0, 3, 0]


def test_question_two_3s_and_an_odd_eater_make_no_war():
    match = deal("3 5", "3 5", "odd-eater 5")
    throw_all(match)
    assert won(match) == [0, 0, 3]


def test_question_an_odd_eater_and_an_even_eater_go_to_war():
    match = deal("odd-eater 5 5 7 5", "even-eater 5 5 8 5")
    throw_all(match)
    assert at_war(match) == [0, 1]
    throw_all(match)
    assert won(match) == [0, 8]


def test_question_a_4_between_two_germs():
    match = deal("germ 5", "4 5", "germ 5")
    throw_all(match)
    assert won(match) == [0, 3, 0]


def test_question_a_player_who_runs_out_in_a_war_is_out():
    match = deal("7 12", "7 5 5 2 5", "2 5")
    throw_all(match)
    throw_all(match)
    assert last(match, "out")["seat"] == 0
    assert match.to_act == (1, 2)


@pytest.mark.parametrize("card", ["+1", "-1"])
def test_question_an_orbit_card_face_up_in_a_war(card):
    match = deal(f"7 5 5 {card} 12 5", "7 5 5 8 5")
    throw_all(match)
    throw_all(match)
    assert by_seat(match, "orbit") == [[card], []]
    assert by_seat(match, "showing") == ["12", "8"]


def test_question_two_germs_face_up_in_a_war():
    match = deal("7 5 5 germ 5 5 8 5", "7 5 5 germ 5 5 7 5")
    throw_all(match)
    throw_all(match)
    assert at_war(match) == [0, 1]
    throw_all(match)
    assert won(match) == [14, 0]


@pytest.mark.parametrize("eaters", [EATERS[:1], EATERS[1:], EATERS])
def test_question_a_germ_paralyses_eaters(eaters):
    match = deal("germ 8 5", *(f"{eater} 7 5" for eater in eaters))
    throw_all(match)
    assert at_war(match) == []
    throw_all(match)
    assert won(match)[0] == 2 * match.players
    assert set(piles(match)) == {1}


def test_question_a_4_an_8_and_a_germ():
    match = deal("4 5", "8 5", "germ 5")
    throw_all(match)
    assert won(match) == [3, 0, 0]


def test_question_orbit_cards_go_higher_than_12():
    match = deal("+3 11 5", "12 5")
    throw_all(match)
    match.play(0, "use +3 on 0")
    assert last(match, "showdown")["numbers"] == [14, 12]
    assert won(match) == [3, 0]
