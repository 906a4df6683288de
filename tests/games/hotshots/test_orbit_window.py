"""Step 3 of a volley: using Plustoids and Minusaurs."""

import pytest

import saucer
from tests.support.tabletop import (
    by_seat,
    centre,
    deal,
    last,
    pass_all,
    phase,
    throw_all,
    volley,
    won,
)


def window(*piles):
    match = deal(*piles)
    throw_all(match)
    assert phase(match) == "orbit"
    return match


def test_there_is_no_window_unless_two_cards_show():
    match = deal("+1 7 5", "-1")
    throw_all(match)
    assert won(match) == [1, 0]


def test_each_round_the_asking_starts_one_seat_further_on():
    match = deal("+1 8 8 8 8", "+1 7 7 7 7", "+1 5 5 5 5 5")
    asked = []
    for _ in range(4):
        throw_all(match)
        asked.append(pass_all(match))
    assert asked == [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 1, 2]]


def test_a_seat_with_no_orbit_card_is_not_asked():
    assert pass_all(window("8 5", "+1 7 5", "5 5")) == [1]


def test_nobody_is_asked_when_no_alien_shows():
    match = deal("+1 germ 5", "-1 odd-eater 5")
    throw_all(match)
    assert last(match, "showdown")["result"] == "germ"


def test_a_card_may_go_on_anyones_alien_and_on_nothing_else():
    match = window("+1 +1 -2 8 5", "germ 5", "7 5")
    assert match.legal(0) == ["pass", "use +1 on 0", "use +1 on 2", "use -2 on 0", "use -2 on 2"]
    with pytest.raises(saucer.IllegalAction, match="seat 1 shows no alien"):
        match.play(0, "use +1 on 1")
    with pytest.raises(saucer.IllegalAction, match=r"no \+3 in orbit"):
        match.play(0, "use +3 on 0")


def test_a_seat_keeps_the_turn_and_uses_as_many_as_it_likes():
    match = window("+1 -2 +3 5 5", "-1 8 5")
    match.play(0, "use +1 on 0")
    match.play(0, "use -2 on 1")
    assert (match.to_act, by_seat(match, "number"), centre(match)) == ((0,), [6, 6], 4)
    match.play(0, "use +3 on 0")
    assert match.to_act == (1,)


def test_a_use_reopens_the_window_to_those_who_passed():
    match = window("+1 8 5", "+2 +3 7 5", "-1 5 5")
    match.play(0, "pass")
    match.play(1, "use +2 on 1")
    assert pass_all(match) == [1, 2, 0]


def test_the_winner_takes_the_used_cards_and_the_others_stay_in_orbit():
    match = window("+1 +2 5 5", "8 5")
    match.play(0, "use +1 on 0")
    pass_all(match)
    assert (won(match), by_seat(match, "orbit")) == ([0, 3], [["+2"], []])


def test_a_change_lasts_for_one_volley():
    match = window("+3 5 2 2 7 5", "8 2 2 8 5")
    match.play(0, "use +3 on 0")
    assert match.view(None)["used"] == []
    throw_all(match)
    assert (last(match, "showdown")["numbers"], won(match)) == ([7, 8], [0, 9])


def test_a_seat_that_sits_out_a_war_may_use_its_cards():
    match = deal("7 2 2 8 5", "7 2 2 7 5", "+2 5 5")
    volley(match)
    throw_all(match)
    match.play(2, "use +2 on 1")
    assert won(match) == [0, 10, 0]


@pytest.mark.parametrize(("card", "on"), [("+2", 2), ("-2", 1)], ids=["ally", "enemy"])
def test_a_seat_out_of_cards_may_take_sides(card, on):
    match = deal(f"{card} 2", "8 8 5", "7 7 5")
    volley(match)
    throw_all(match)
    match.play(0, f"use {card} on {on}")
    assert won(match) == [0, 3, 3]
