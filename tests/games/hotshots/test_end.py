"""The end of the game, and the quick game."""

from tests.support.tabletop import centre, deal, last, phase, throw_all, volley


def ending(match):
    assert (match.over, match.to_act, phase(match)) == (True, (), "over")
    assert last(match, "ended")["winners"] == [*match.winners]
    return match.winners, last(match, "ended")["why"]


def test_the_round_goes_up_unless_the_game_ends_with_it():
    match = deal("12 12", "5 5")
    throw_all(match)
    assert (match.view(0)["round"], match.winners) == (2, ())
    throw_all(match)
    assert (match.view(0)["round"], ending(match)) == (2, ((0,), "last"))


def test_cards_in_orbit_do_not_keep_a_seat_in_the_game():
    match = deal("12", "+1 +2 5")
    volley(match)
    assert ending(match) == ((0,), "last")


def test_a_bystander_wins_when_both_sides_of_a_war_run_out():
    match = deal("12 2", "12 2 2", "5 2")
    throw_all(match)
    throw_all(match)
    assert (ending(match), centre(match)) == (((2,), "bystander"), 6)


def test_a_bystander_wins_when_neither_side_has_a_card_for_the_war():
    match = deal("12", "12", "5 2")
    throw_all(match)
    assert ending(match) == ((2,), "bystander")


def test_taking_a_centre_that_stayed_is_an_ordinary_win():
    match = deal("12", "12", "5 8", "5 2")
    throw_all(match)
    throw_all(match)
    assert ending(match) == ((2,), "last")


def test_with_no_seat_holding_cards_it_is_a_draw():
    match = deal("7 2", "7 2")
    throw_all(match)
    throw_all(match)
    assert ending(match) == ((), "draw")


def test_a_quick_game_goes_to_most_cards_in_pile_won_heap_and_orbit():
    match = deal("+1 +1 +1 5 2", "8 2", rounds=1)
    volley(match)
    assert ending(match) == ((0,), "most")


def test_a_war_is_part_of_its_round():
    match = deal("7 2 2 5 2", "7 2 2 8 2", rounds=1)
    throw_all(match)
    assert not match.over
    throw_all(match)
    assert ending(match) == ((1,), "most")


def test_ties_share_a_quick_game():
    match = deal("8", "5 2 2 2", "5 2", rounds=1)
    throw_all(match)
    assert ending(match) == ((0, 1), "most")


def test_a_tie_on_no_cards_is_a_draw():
    match = deal("7", "7", rounds=1)
    throw_all(match)
    assert ending(match) == ((), "draw")


def test_the_limit_decides_even_when_only_one_seat_could_go_on():
    match = deal("12", "+1 +2 +3 5", rounds=1)
    volley(match)
    assert ending(match) == ((1,), "most")


def test_a_quick_game_can_end_before_its_limit():
    match = deal("12", "+1 +2 +3 5", rounds=2)
    volley(match)
    assert ending(match) == ((0,), "last")
