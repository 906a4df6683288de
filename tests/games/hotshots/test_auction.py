"""Selling an orbit card."""

import pytest

import saucer
from tests.support.tabletop import by_seat, deal, last, pass_all, phase, piles, throw_all, won


def cards(top, left):
    return top + " 2" * left


def offered(*left, orbit="+2"):
    """Seat 0 has run out and offers its +2. The others have `left` cards; seat 1 shows highest."""
    match = deal(orbit, *(cards(str(9 - seat), count) for seat, count in enumerate(left)))
    throw_all(match)
    match.play(0, "sell +2")
    return match


def may_sell(match, seat):
    return any(action.startswith("sell") for action in match.legal(seat))


def test_a_seat_with_cards_may_not_sell():
    match = deal("+2 5 2", cards("8", 3), cards("7", 3))
    throw_all(match)
    with pytest.raises(saucer.IllegalAction, match="run out of cards"):
        match.play(0, "sell +2")


def test_a_seat_that_shows_its_last_card_may_not_sell():
    match = deal("+2 5", cards("8", 3), cards("7", 3))
    throw_all(match)
    assert match.to_act == (0,)
    assert not may_sell(match, 0)


@pytest.mark.parametrize(("left", "allowed"), [(1, False), (2, True)])
def test_there_is_no_sale_unless_some_seat_can_bid(left, allowed):
    match = deal("+2", cards("8", 1), cards("7", left))
    throw_all(match)
    assert may_sell(match, 0) is allowed


def test_a_seat_may_sell_when_no_alien_shows():
    match = deal("+2", cards("germ", 3), cards("odd-eater", 3))
    throw_all(match)
    assert match.legal(0) == ["pass", "sell +2"]


def test_the_bidding_starts_after_the_seller_and_goes_round():
    match = deal(cards("8", 3), cards("7", 3), "+2", cards("5", 3))
    throw_all(match)
    match.play(2, "sell +2")
    assert pass_all(match) == [3, 0, 1, 2]


def test_a_bid_is_more_than_the_best_and_fewer_than_the_bidder_has():
    match = offered(4, 5)
    assert match.legal(1) == ["pass", "bid 1", "bid 2", "bid 3"]
    match.play(1, "bid 2")
    assert match.legal(2) == ["pass", "bid 3", "bid 4"]
    with pytest.raises(saucer.IllegalAction, match="from 'bid 3' to 'bid 4'"):
        match.play(2, "bid 5")


def test_an_outbid_seat_is_asked_again_and_one_that_passed_is_not():
    match = offered(9, 9, 9)
    for seat, action in [(1, "bid 1"), (2, "pass"), (3, "bid 2"), (1, "bid 3"), (3, "pass")]:
        assert match.to_act == (seat,)
        match.play(seat, action)
    assert last(match, "sold") == {"type": "sold", "seat": 0, "buyer": 1, "card": "+2", "count": 3}


def test_a_seat_with_no_possible_bid_is_not_asked():
    match = offered(1, 5, 3)
    assert match.to_act == (2,)
    match.play(2, "bid 2")
    assert last(match, "sold")["buyer"] == 2


def test_the_buyer_pays_from_the_top_of_its_pile_onto_the_sellers_won_heap():
    match = deal("+2", "8 11 12 5", "7 4")
    throw_all(match)
    match.play(0, "sell +2")
    match.play(1, "bid 2")
    assert (won(match), piles(match)) == ([2, 0, 0], [0, 1, 1])
    assert by_seat(match, "orbit") == [[], ["+2"], []]
    pass_all(match)
    throw_all(match)
    assert by_seat(match, "showing") in (["11", "5", "4"], ["12", "5", "4"])


def test_the_buyer_may_use_the_card_in_the_same_window():
    match = offered(1, 3)
    match.play(2, "bid 1")
    match.play(2, "use +2 on 2")
    assert won(match) == [1, 0, 3]


def test_a_sale_reopens_the_window_and_it_goes_on_with_the_seller():
    match = deal("-1 " + cards("8", 3), "+2 +1", cards("7", 1))
    throw_all(match)
    match.play(0, "pass")
    match.play(1, "sell +2")
    match.play(0, "bid 1")
    assert pass_all(match) == [1, 0]


def test_with_no_bid_the_card_stays_and_those_who_passed_are_not_asked_again():
    match = deal("-1 " + cards("8", 3), "+2", cards("7", 1))
    throw_all(match)
    match.play(0, "pass")
    match.play(1, "sell +2")
    assert match.play(0, "pass")[-1] == {"type": "unsold", "seat": 1, "card": "+2"}
    assert pass_all(match) == [1]
    assert by_seat(match, "orbit")[1] == ["+2"]


def test_a_seat_holds_one_auction_a_window():
    match = offered(4, 1, orbit="+2 +1")
    match.play(1, "pass")
    assert match.to_act == (0,)
    assert not may_sell(match, 0)
    pass_all(match)
    throw_all(match)
    assert may_sell(match, 0)


def test_a_seller_in_a_war_is_out_of_this_round_and_back_in_the_next():
    match = deal("+2 7 2", "7 2 2 8 2 2 12 2 2 2", "7 2 2 8 2 2 5 2")
    throw_all(match)
    pass_all(match)
    throw_all(match)
    match.play(0, "sell +2")
    match.play(1, "bid 1")
    pass_all(match)
    assert (match.to_act, won(match)[0]) == ((1, 2), 1)
    throw_all(match)
    pass_all(match)
    assert (match.to_act, match.view(None)["round"]) == ((0, 1, 2), 2)


def test_a_seat_that_was_out_for_rounds_comes_back_by_selling():
    match = deal("+2", "8 8 2 2 2", "7 7 2")
    throw_all(match)
    pass_all(match)
    assert match.to_act == (1, 2)
    throw_all(match)
    match.play(0, "sell +2")
    match.play(1, "bid 1")
    pass_all(match)
    assert match.to_act == (0, 1, 2)


def test_a_seller_may_bid_at_once():
    match = deal("+2", "+1", cards("8", 4), cards("7", 1))
    throw_all(match)
    match.play(0, "sell +2")
    match.play(2, "bid 3")
    match.play(1, "sell +1")
    assert (phase(match), match.legal(0)) == ("auction", ["pass", "bid 1", "bid 2"])


def test_with_two_players_the_game_ends_before_there_can_be_a_sale():
    match = deal("+2", cards("8", 5))
    throw_all(match)
    assert match.winners == (1,)
