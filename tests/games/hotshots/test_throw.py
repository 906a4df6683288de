"""Step 1 of a volley."""

from tests.support.tabletop import by_seat, centre, deal, last, piles, throw_all, volley, won


def test_contenders_throw_in_any_order_and_once_each():
    match = deal("7 5", "8 5", "2 5")
    assert (match.to_act, match.legal(2)) == ((0, 1, 2), ["throw"])
    assert match.play(2, "throw") == [{"type": "threw", "seat": 2, "card": "2"}]
    assert (match.to_act, match.legal(2)) == ((0, 1), [])


def test_every_seat_with_cards_contends_and_no_other():
    match = deal("7", "8", "2 5")
    throw_all(match)
    assert match.to_act == (1, 2)


def test_an_orbit_card_goes_to_orbit_and_throwing_again_is_another_action():
    match = deal("+1 -2 7", "8 5")
    assert match.play(0, "throw") == [{"type": "orbited", "seat": 0, "card": "+1"}]
    assert (match.to_act, centre(match)) == ((0, 1), 0)
    match.play(0, "throw")
    match.play(0, "throw")
    assert by_seat(match, "orbit") == [["+1", "-2"], []]
    assert by_seat(match, "showing") == ["7", None]


def test_a_seat_whose_last_card_goes_to_orbit_drops_out_unasked():
    match = deal("+1", "8 5", "7 5")
    assert match.play(0, "throw")[-1] == {"type": "dropped", "seat": 0}
    assert match.to_act == (1, 2)


def test_a_seat_that_threw_its_last_card_can_still_win():
    match = deal("12", "8 5")
    throw_all(match)
    assert (won(match), match.over) == ([2, 0], False)


def test_a_volley_ends_with_nothing_showing():
    match = deal("12 5", "8 5")
    volley(match)
    assert by_seat(match, "showing") == by_seat(match, "number") == [None, None]
    assert last(match, "showdown")["showing"] == ["12", "8"]
    assert (piles(match), centre(match)) == ([1, 1], 0)
