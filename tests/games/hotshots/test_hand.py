"""Our variant with a hand: a test for each sentence of its rules, in their order."""

import random

import pytest

import saucer
from tests.support.tabletop import (
    all_seen,
    by_seat,
    centre,
    deal,
    odd_options,
    pass_all,
    phase,
    piles,
    random_moves,
    told,
    won,
)


def hands(match):
    return [" ".join(hand) for hand in by_seat(match, "hand")]


def throw(match, *cards):
    """Each seat that is asked throws the next of these. Returns what happened."""
    return [event for card in cards for event in match.play(match.to_act[0], f"throw {card}")]


def seats_of(events, kind):
    return [event["seat"] for event in told(events, kind)]


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_each_seat_chooses_from_that_many_cards_which_its_pile_does_not_count(size):
    match = saucer.new("hotshots", 1, hand=size, simple=True)
    assert [len(hand) for hand in by_seat(match, "hand")] == [size, size]
    assert piles(match) == [21 - size] * 2
    assert match.legal(0) == [f"throw {card}" for card in dict.fromkeys(hands(match)[0].split())]
    assert match.record()["options"]["hand"] == match.view(0)["options"]["hand"] == size


@pytest.mark.parametrize("size", [1, 6, -1, True, "3", None, 2.0])
def test_any_other_size_is_refused(size):
    with pytest.raises(ValueError, match=r"'hand' must be .* to 5"):
        saucer.new("hotshots", hand=size)


@pytest.mark.parametrize("options", [{}, {"piles": [["7", "5"], ["+1", "5", "8"]]}])
def test_a_hand_of_0_is_the_classic_game(options):
    classic, zero = (saucer.new("hotshots", 3, **options, **more) for more in ({}, {"hand": 0}))
    for seat, action in random_moves(classic, 0):
        assert classic.play(seat, action) == zero.play(seat, action)
    assert (all_seen(classic), classic.record()) == (all_seen(zero), zero.record())
    assert not any(word in repr((all_seen(zero), zero.record())) for word in ("hand", "lead"))


def test_hands_lie_face_up():
    match = deal("5 7 8", "2 germ 4", hand=2)
    assert hands(match) == ["5 7", "2 germ"]
    assert match.view(0)["seats"] == match.view(1)["seats"] == match.view(None)["seats"]


def test_a_seat_with_only_a_hand_has_cards_so_it_is_not_out_and_may_not_sell():
    match = deal("+1 5 2", "8 7 7 7 7 7", "8 4 4 4 4 4", hand=2)
    throw(match, 5, 8, 8)
    pass_all(match)
    throw(match, 7, 4)
    assert not any(action.startswith("sell") for action in match.legal(0))
    pass_all(match)
    assert not told(match.events(None), "out")


def test_every_seat_fills_before_each_volley_even_one_that_sits_out():
    match = deal("8 5 2 2 7", "8 4 2 2 10", "5 7 12", hand=2)
    throw(match, 8, 8, 5)
    assert hands(match) == ["5 7", "4 10", "7 12"]
    assert match.view(None)["due"] == [0, 1]


def test_hands_are_not_filled_between_throws_or_for_the_window():
    match = deal("+1 5 7 8", "4 2 8", hand=2)
    throw(match, 5, 4)
    assert (phase(match), hands(match)) == ("orbit", ["7", "2"])


def test_filling_shuffles_the_won_heap_and_stops_when_that_is_empty_too():
    match = deal("8 7", "5 4", hand=3)
    events = throw(match, 8, 5)
    assert seats_of(events, "shuffled") == [0]
    assert [sorted(hand) for hand in by_seat(match, "hand")] == [["5", "7", "8"], ["4"]]


def test_an_orbit_card_that_is_drawn_goes_to_the_orbit_and_the_seat_draws_again():
    match = deal("+1 5 -2 7 +3 8 2", "4 4 4", hand=2)
    assert (hands(match)[0], by_seat(match, "orbit")[0]) == ("5 7", ["+1", "-2"])
    throw(match, 5, 4)
    drawn = told(match.play(0, "pass"), "drew")
    assert [(e["card"], e["orbit"]) for e in drawn[:2]] == [("+3", True), ("8", False)]


def test_seat_0_leads_and_then_the_lead_passes_to_the_next_seat_that_has_cards():
    match = deal("12 12 12 12", "5", "7 7 7 7", hand=2)
    assert (match.view(None)["leader"], match.to_act) == (0, (0,))
    assert seats_of(throw(match, 12, 5, 7), "led") == [2]
    assert (match.view(None)["leader"], match.view(None)["due"]) == (2, [2, 0])
    throw(match, 7, 12)
    assert match.view(None)["leader"] == 0


def test_the_lead_passes_before_the_filling_which_may_leave_the_leader_no_card():
    match = deal("8 5 +1 2", "+2", "7 4", hand=2)
    throw(match, 8, 7)
    match.play(1, "sell +2")
    match.play(0, "bid 1")
    events = match.play(0, "pass")
    assert seats_of(events, "led") == seats_of(events, "dropped") == [1]
    assert (match.view(None)["leader"], match.to_act) == (1, (2,))


def test_seats_throw_in_turn_from_the_leader_and_the_lead_stays_through_a_war():
    match = deal("12 8 5 5 5 5", "5 2 5 5 5 5", "7 8 5 5 5 5", hand=2)
    throw(match, 12, 5, 7)
    with pytest.raises(saucer.IllegalAction, match="may not act"):
        match.play(0, "throw 8")
    assert seats_of(throw(match, 2, 8, 8), "threw") == [1, 2, 0]
    assert (match.view(None)["leader"], match.view(None)["due"]) == (1, [2, 0])


def test_of_equal_cards_the_oldest_goes():
    match = deal("7 odd-eater 7", "5 5 5", hand=3)
    assert match.legal(0) == ["throw 7", "throw odd-eater"]
    throw(match, 7)
    assert hands(match)[0] == "odd-eater 7"


@pytest.mark.parametrize("action", ["throw", "throw 8", "throw 5 ", "pass"])
def test_only_a_card_in_hand_can_be_thrown_even_if_there_is_no_choice(action):
    match = deal("5 5 8", "7", hand=2)
    with pytest.raises(saucer.IllegalAction, match="a card from its hand: 'throw 5'"):
        match.play(0, action)


def test_black_holes_fire_once_all_have_thrown_and_their_throwers_go_again_after_a_filling():
    match = deal(
        "12 black-hole 5 2 2 2 2 11 5", "5 7 4 2 2 2 2 8 5", "5 black-hole 7 2 2 2 2 10 5", hand=2
    )
    throw(match, 12, 5, 5)
    assert not told(throw(match, 7, "black-hole"), "swallowed")
    assert len(told(throw(match, "black-hole"), "swallowed")) == 2
    assert hands(match) == ["5 11", "4 8", "7 10"]
    assert (by_seat(match, "showing"), match.view(None)["due"]) == ([None, "7", None], [2, 0])
    assert told(throw(match, 10, 11), "took")[0]["count"] == 5


def test_a_black_holes_thrower_with_an_empty_hand_drops_out_and_the_volley_goes_on():
    match = deal("black-hole", "5 2 2 2", hand=2)
    events = throw(match, "black-hole", 5)
    assert seats_of(events, "dropped") == [0]
    assert (told(events, "showdown")[0]["why"], match.winners) == ("alone", (1,))


def test_a_contender_with_an_empty_hand_drops_out_and_two_others_go_on():
    match = deal("+1", "5 7", "8 7", hand=2)
    assert match.view(None)["due"] == [1, 2]


@pytest.mark.parametrize(("rival", "winners"), [("5", (1,)), ("+2", ())])
def test_the_first_filling_can_end_the_game(rival, winners):
    match = deal("+1", rival, hand=2)
    assert (match.over, phase(match), match.winners) == (True, "over", winners)
    assert saucer.load(match.record()).view(0) == match.view(0)


@pytest.mark.parametrize("cards", [("7", "7"), ("germ", "7")])
def test_the_one_contender_left_wins_without_throwing(cards):
    match = deal(cards[0], f"{cards[1]} 5 5 5", hand=2)
    events = throw(match, *cards)
    assert not told(events, "laid")
    assert [(e["seat"], e["count"], e["why"]) for e in told(events, "took")] == [
        (1, 2, "unopposed")
    ]


def test_with_no_contender_left_the_centre_stays():
    match = deal("7", "7", "5 8", "4 2", hand=2)
    assert told(throw(match, 7, 7, 5, 4), "stayed")[0]["count"] == 4
    assert told(throw(match, 8, 2), "took")[0]["count"] == 6


def test_in_a_war_each_lays_two_from_its_pile_at_once_and_then_fills():
    match = deal("7 5 2 2 12", "7 4 2 2 11", hand=2)
    events = throw(match, 7, 7)
    assert [e["type"] for e in events[2:]] == ["showdown", "laid", "laid", "drew", "drew"]
    assert (hands(match), centre(match)) == (["5 12", "4 11"], 6)
    assert (match.view(None)["wars"], match.view(None)["face_down"]) == (1, [])


@pytest.mark.parametrize(
    ("rest", "laid", "kept"), [("5", 0, "5"), ("5 8", 1, "5"), ("5 8 2", 2, "5")]
)
def test_a_seat_never_lays_its_last_card(rest, laid, kept):
    match = deal(f"7 {rest}", "7 4 4 4 4", hand=2)
    throw(match, 7, 7)
    assert (centre(match), hands(match)[0]) == (2 + laid + 2, kept)


def test_the_filling_comes_even_if_nobody_laid():
    match = deal("7", "7 5 8", "2 4 12", hand=2)
    kinds = [event["type"] for event in throw(match, 7, 7, 2)]
    assert kinds[3:8] == ["showdown", "drew", "drew", "dropped", "took"]


def test_a_war_takes_from_the_hand_last_and_oldest_first():
    match = deal("5 7 8 11 2", "7 4 4 4 4 4 4", hand=4)
    events = throw(match, 7, 7)
    assert told(events, "gave") == [{"type": "gave", "seat": 0, "cards": ["5"]}]
    assert hands(match)[0] == "8 11"


def test_a_black_hole_takes_from_the_pile_then_the_won_heap_and_only_then_the_hand():
    match = deal("12 black-hole 8 11", "5 7 4 2", hand=3)
    throw(match, 12, 5, 7, "black-hole")
    assert (hands(match), won(match), match.view(None)["gone"]) == (["8 11", ""], [0, 0], 4)


def test_a_bid_counts_the_hand_and_is_paid_from_it_last():
    match = deal("+2", "8 5 7 11 2", "4 4", hand=4)
    throw(match, 8, 4)
    match.play(0, "sell +2")
    assert match.legal(1) == ["pass", "bid 1", "bid 2", "bid 3"]
    match.play(1, "bid 3")
    assert (hands(match)[1], won(match)[0]) == ("11", 3)
    pass_all(match)
    assert match.view(None)["due"] == [1, 2, 0]


def test_the_orbit_window_and_the_showdown_are_the_classic_games():
    match = deal("+3 5 2 2", "-1 7 2 2", hand=2)
    throw(match, 5, 7)
    match.play(0, "use +3 on 0")
    assert told(match.play(1, "pass"), "took")[0]["seat"] == 0


def test_the_hand_counts_for_rounds():
    match = deal("8", "5 2 2 2", hand=4, rounds=1)
    throw(match, 8, 5)
    assert (match.winners, piles(match), won(match)) == ((1,), [0, 0], [2, 0])


@pytest.mark.parametrize(("rounds", "over"), [(None, False), (30, True)])
def test_two_players_can_repeat_a_position_for_ever_which_rounds_prevents(rounds, over):
    match = deal("8 5 5", "8 5 5", hand=5, rounds=rounds)
    for _ in range(15):
        throw(match, 8, 5, 8, 5)
    assert match.over == over
    assert over or [sorted(hand) for hand in by_seat(match, "hand")] == [["5", "5", "8"]] * 2


def test_the_events_alone_tell_every_hand_and_the_order_of_piles_never_shows():
    """Before each action, the piles of a twin are put in another order."""
    for seed in range(100):
        match = saucer.new("hotshots", seed, **odd_options(seed), hand=2 + seed % 4)
        rng, held = random.Random(seed), by_seat(match, "hand")
        for seat, action in random_moves(match, seed):
            twin = match.copy()
            for heap in (*twin._state.piles, *twin._state.won):
                rng.shuffle(heap)
            assert (twin.view(seat), twin.legal(seat)) == (match.view(seat), match.legal(seat))
            events = match.play(seat, action)
            assert _up_to_a_draw(twin.play(seat, action)) == _up_to_a_draw(events), seed
            for event in events:
                _follow(held, event)
            assert held == by_seat(match, "hand"), seed


def _up_to_a_draw(events):
    kinds = [event["type"] for event in events]
    return events[: kinds.index("drew")] if "drew" in kinds else events


def _follow(held, event):
    match event:
        case {"type": "drew", "orbit": False, "seat": seat, "card": card}:
            held[seat].append(card)
        case {"type": "threw", "seat": seat, "card": card}:
            held[seat].remove(card)
        case {"type": "gave", "seat": seat, "cards": cards}:
            assert held[seat][: len(cards)] == cards
            del held[seat][: len(cards)]
