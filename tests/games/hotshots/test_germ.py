"""What follows a Germ."""

from tests.support.tabletop import centre, deal, last, piles, throw_all, told, won


def test_every_contender_throws_one_new_card_and_the_winner_takes_all():
    match = deal("germ 5 2", "12 7 2", "2 8 2")
    throw_all(match)
    assert (match.to_act, centre(match), match.view(None)["round"]) == ((0, 1, 2), 3, 1)
    throw_all(match)
    assert (won(match), piles(match)) == ([0, 0, 6], [1, 1, 1])


def test_in_a_war_only_its_contenders_throw_again_and_lay_nothing():
    match = deal("7 2 2 germ 5 2", "7 2 2 8 8 2", "5 12")
    throw_all(match)
    throw_all(match)
    assert match.to_act == (0, 1)
    assert told(throw_all(match), "laid") == []
    assert won(match) == [0, 11, 0]


def test_two_germs_go_to_war_in_a_first_volley_too():
    match = deal("germ 2 2 5 2", "12 2", "germ 2 2 7 2")
    throw_all(match)
    assert match.to_act == (0, 2)
    throw_all(match)
    assert won(match) == [0, 0, 9]


def test_the_only_contender_with_cards_wins_without_throwing():
    match = deal("germ", "7 2")
    throw_all(match)
    assert (last(match, "took")["why"], won(match), piles(match)) == ("unopposed", [0, 2], [0, 1])


def test_with_no_cards_to_throw_the_centre_stays():
    match = deal("germ", "7")
    throw_all(match)
    assert (centre(match), match.over, match.winners) == (2, True, ())
