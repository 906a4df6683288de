"""Two games that differ only in a secret look the same, to the owner of the cards too."""

import json
import random

import pytest

import saucer
from tests.support.tabletop import all_seen, deal, odd_options, random_moves, throw_all, volley

TRIES = ("throw", "pass", "bid 1", "bid 400", "sell +1", "use +1 on 0", "use -2 on 1", "peek")


def known(match):
    refusals = []
    for seat in range(match.players):
        for action in set(TRIES) - set(match.legal(seat)):
            with pytest.raises(saucer.IllegalAction) as refusal:
                match.play(seat, action)
            refusals.append((str(refusal.value), refusal.value.code, refusal.value.facts))
    return all_seen(match), refusals, repr(match)


def test_face_down_cards_and_won_heaps_are_secret():
    one, other = deal("7 germ +1 8 2 4", "7 2 2 5 2"), deal("7 2 4 8 +1 2", "7 2 germ 5 2")
    for _ in range(2):
        assert throw_all(one) == throw_all(other)
        assert known(one) == known(other)


def test_cards_lost_to_a_black_hole_are_secret():
    one, other = deal("black-hole 12 12 8 2", "7 4 4 2"), deal("black-hole 2 4 8 12", "7 2 4 12")
    assert throw_all(one) == throw_all(other)
    assert known(one) == known(other)


def test_cards_paid_in_an_auction_are_secret():
    one, other = deal("+2", "8 12 12 2", "7 4"), deal("+2", "8 2 4 12", "7 12")
    for match in (one, other):
        throw_all(match)
        match.play(0, "sell +2")
        match.play(1, "bid 2")
    assert known(one) == known(other)


def test_the_seed_is_secret():
    one, other = (saucer.new("hotshots", seed) for seed in ("sesame", "another"))
    assert known(one) == known(other)
    while not one.over:
        volley(one)
    assert "sesame" not in json.dumps(all_seen(one))


@pytest.mark.parametrize("seed", range(40))
def test_what_is_known_changes_only_when_a_different_card_turns_up(seed):
    rng, options = random.Random(seed), odd_options(seed)
    cards = [card for card, count in options["deck"].items() for _ in range(count)]
    rng.shuffle(cards)
    deep = cards[len(cards) // 2 :]
    players = options["players"]
    one, other = (
        deal(*(" ".join(order[seat::players]) for seat in range(players)), seed=rng.random().hex())
        for order in (cards, cards[: len(cards) // 2] + rng.sample(deep, len(deep)))
    )
    for seat, action in random_moves(one, seed):
        assert [one.view(s) for s in range(players)] == [other.view(s) for s in range(players)]
        before, events, others = one.copy(), one.play(seat, action), other.copy()
        if events != (differing := other.play(seat, action)):
            first = next(a for a, b in zip(events, differing, strict=False) if a != b)
            assert first["type"] in ("threw", "orbited")
            assert known(before) == known(others)
            return
    assert known(one) == known(other)


@pytest.mark.parametrize("seed", range(10))
def test_all_viewers_see_the_same_so_rooms_may_send_one_view_to_all(seed):
    match = saucer.new("hotshots", seed, players=3, rounds=60)
    for seat, action in random_moves(match, seed):
        match.play(seat, action)
        assert match.view(seat) == {**match.view(None), "seat": seat}
    assert all(match.events(seat) == match.events(None) for seat in range(3))
