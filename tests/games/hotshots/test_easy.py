"""The easy bot, and the plans that it searches."""

import itertools
import random
import statistics

import pytest

import saucer
from saucer.games.hotshots.plans import faces, outcome, plans
from tests.support.tabletop import by_seat, deal, odd_options, play_bots, throw_all, won


def choice(match):
    seat = match.to_act[0]
    return saucer.bot("hotshots", "easy").choose(match.view(seat), match.legal(seat))


def after_its_window(*piles):
    match = deal(*piles)
    throw_all(match)
    while match.view(None)["phase"] == "orbit":
        match.play(match.to_act[0], choice(match))
    return match


@pytest.mark.parametrize(
    ("own", "rival", "kept"),
    [
        ("+1 +2 +3 5", "7", ["+1", "+2"]),
        ("+1 -2 5", "7", []),
        ("+2 +1 7", "odd-eater", ["+2"]),
        ("+2 -1 odd-eater", "8", ["+2"]),
        ("+1 +2 8", "7", ["+1", "+2"]),
    ],
)
def test_it_spends_the_fewest_cards_that_win(own, rival, kept):
    match = after_its_window(f"{own} 2", f"{rival} 2")
    assert won(match)[0] > 0
    assert by_seat(match, "orbit")[0] == kept


@pytest.mark.parametrize("rival", ["12", "8", "germ"])
def test_it_keeps_cards_that_would_lose_or_only_tie(rival):
    assert by_seat(after_its_window("+1 +2 5 2", f"{rival} 2"), "orbit")[0] == ["+1", "+2"]


def test_it_finds_a_win_in_an_orbit_too_large_to_search():
    orbit = " ".join(f"{sign}{size}" for sign in "+-" for size in range(1, 10)) + " "
    assert won(after_its_window(orbit + "1 2", "60 2", "2 2", "3 2"))[0] > 0


def test_it_sells_when_it_is_out_of_cards():
    match = deal("+1 -3", "8 2 2", "7 2")
    throw_all(match)
    assert choice(match) == "sell -3"


@pytest.mark.parametrize(
    ("cards", "best", "answer"),
    [(3, 0, "pass"), (4, 0, "bid 1"), (40, 2, "bid 3"), (40, 3, "pass")],
)
def test_it_bids_modestly(cards, best, answer):
    match = deal("+2", "8" + " 2" * 9, "7" + " 2" * cards)
    throw_all(match)
    match.play(0, "sell +2")
    match.play(1, f"bid {best}" if best else "pass")
    assert choice(match) == answer


def test_plans_reach_every_set_of_numbers_by_a_shortest_way():
    rng = random.Random(0)
    for _ in range(30):
        orbit = rng.choices(["+1", "+2", "+3", "-1", "-2"], k=rng.randint(1, 4))
        match = deal(" ".join([*orbit, "5 2"]), "odd-eater 2", "8 2")
        throw_all(match)
        shortest = {}
        for targets in itertools.product((None, 0, 2), repeat=len(orbit)):
            plan = [(card, on) for card, on in zip(orbit, targets, strict=True) if on is not None]
            shortest[_sums(plan)] = min(len(plan), shortest.get(_sums(plan), len(plan)))
        view = match.view(0)
        found = [*plans(view["seats"][0]["orbit"], *faces(view))]
        assert {_sums(plan): len(plan) for plan, _ in found} == shortest
        assert all(outcome(match.view(0), plan) == verdict for plan, verdict in found)


def _sums(plan):
    return tuple(sum(int(card) for card, on in plan if on == seat) for seat in (0, 2))


def test_it_finishes_games_with_any_deck():
    for seed in range(200):
        match = saucer.new("hotshots", seed, **odd_options(seed))
        assert play_bots(match, [saucer.bot("hotshots", "easy", seed)] * 4).over


def test_two_easy_bots_play_for_about_60_rounds():
    bots = [saucer.bot("hotshots", "easy", 0)] * 2
    games = (play_bots(saucer.new("hotshots", seed), bots) for seed in range(300))
    assert statistics.mean(match.view(0)["round"] for match in games) == pytest.approx(60, abs=5)


def test_it_beats_the_random_bot():
    bots = [saucer.bot("hotshots", name, 0) for name in ("random", "easy")]
    games = [play_bots(saucer.new("hotshots", seed), bots) for seed in range(200)]
    assert sum(match.winners == (1,) for match in games) > 140


def test_it_gives_up_soon_when_no_use_of_a_huge_orbit_could_win():
    orbit = [f"{sign}{size}" for sign in "+-" for size in range(1, 10)] * 27
    match = deal(" ".join([*orbit, "7 2"]), "germ 2")
    throw_all(match)
    assert choice(match) == "pass"
