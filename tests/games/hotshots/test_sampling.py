"""Samples fit the view and the events, and come at the odds that plain enumeration gives."""

import itertools
import random
from collections import Counter
from functools import cache

import pytest

import saucer
from saucer import registry
from saucer.engine import sampling
from saucer.envs.game_tree import GameTree
from saucer.games.hotshots.sampling import exact, mcmc
from tests.support.samples import check_every_position, fits, play_on

AUCTIONS = {"5": 6, "7": 6, "germ": 2, "black-hole": 1, "+1": 5, "-2": 4}


@pytest.mark.parametrize(
    ("options", "phases"),
    [
        ({"rounds": 30}, {"orbit"}),
        ({"players": 4, "simple": True, "rounds": 6}, set()),
        ({"players": 4, "deck": AUCTIONS, "powers": "number"}, {"orbit", "auction"}),
        ({"players": 4, "deck": AUCTIONS, "hand": 2}, {"orbit", "auction"}),
        ({"hand": 5, "rounds": 20}, {"orbit"}),
        ({"piles": [["7", "5"], ["7", "+1", "2", "4", "black-hole", "8", "9"], ["5"]]}, set()),
    ],
)
def test_every_position_can_be_sampled(options, phases):
    views = []
    for seed in (6, 8):
        views += check_every_position(
            saucer.new("hotshots", seed, **options), seed, events_every=15
        )
    assert {view["phase"] for view in views} >= {"throw", "over", *phases}


def test_a_game_that_its_first_filling_ends_can_be_sampled():
    match = saucer.new("hotshots", piles=[["+1"], ["7"]], hand=2)
    assert saucer.sample(match.view(0), events=[]).winners == match.winners == (1,)


def test_from_a_view_alone_each_order_of_the_unshown_cards_comes_equally_often():
    match = saucer.new("hotshots", piles=[["9", "+1", "5", "7"], ["2", "5", "8"]])
    for seat in (0, 1, 0, 0):
        match.play(seat, "throw")
    view = match.view(0)
    states = (saucer.sample(view, seed)._state for seed in range(2400))
    orders = [(*state.piles[0], *state.piles[1], *state.won[0]) for state in states]
    assert fits(orders, Counter(itertools.permutations(["9", "7", "2", "5", "8"])))


def test_with_events_a_won_heap_holds_the_cards_that_were_seen_to_go_there():
    match = saucer.new("hotshots", piles=[["9", "8", "5"], ["2", "4", "7"]])
    for seat in (0, 1, 0, 1):
        match.play(seat, "throw")
    states = [saucer.sample(match.view(0), seed, match.events(0))._state for seed in range(20)]
    assert {(*sorted(state.won[0]),) for state in states} == {("2", "4", "8", "9")}
    assert {state.piles[0][0] for state in states} == {"5", "7"}


def test_only_events_tell_whether_a_seat_without_cards_is_out_already():
    piles = [["7", "2", "4"], ["7", "5", "5", "9", "9"], ["7", "5", "5", "8", "8"], ["2"]]
    match = saucer.new("hotshots", piles=[["9", *piles[0]], *(["2", *p] for p in piles[1:])])
    play_on(match, 1, 9)

    def is_told_out(seed, events):
        sample = play_on(saucer.sample(match.view(0), seed, events), 1)
        return {"type": "out", "seat": 3} in sample.events(0)

    assert {is_told_out(seed, None) for seed in range(12)} == {False, True}
    assert {is_told_out(seed, match.events(0)) for seed in range(12)} == {True}


def contents(state, shuffles):
    """The cards in each place. Dealt piles count as one, as they do in the game tree."""
    dealt = [
        card
        for pile, count in zip(state.piles, shuffles, strict=True)
        if not count
        for card in pile
    ]
    piles = [pile for pile, count in zip(state.piles, shuffles, strict=True) if count]
    return tuple((*sorted(place),) for place in (dealt, *piles, *state.won, state.centre))


CASES = {
    "wars": ({"deck": {"5": 6, "7": 5, "8": 3}}, 22, 19),
    "twice unseen": ({"deck": {"5": 5, "7": 5, "8": 4}}, 30, 36),
    "black hole": ({"deck": {"5": 6, "7": 5, "8": 3, "black-hole": 1}}, 31, 24),
    "sale": ({"players": 3, "deck": {"5": 4, "7": 4, "8": 3, "+1": 3}}, 10, 33),
    "hand": ({"hand": 2, "deck": {"5": 6, "7": 4, "8": 3, "+1": 1}}, 15, 46),
}
"""Small matches in which unseen cards are won and shuffled: options, seed and number of events."""


@cache
def counted(case):
    """A match, and the odds of each `contents`, from trying every card at every draw."""
    options, seed, length = CASES[case]
    game, chance = registry.get("hotshots"), random.Random(seed)
    tree = GameTree(game, game.start(0, options), ())
    real, actions = tree.root, []
    while len(real.events) < length:
        if real.odds:
            real = tree.resolve(real, chance.choice([*real.odds.elements()]))
        else:
            actions.append(chance.choice(real.state.legal(real.state.to_act[0])))
            real = tree.play(real, actions[-1])

    odds, waiting = Counter(), [(tree.root, 0, 1.0)]
    while waiting:
        node, done, weight = waiting.pop()
        if not real.histories[None].startswith(node.histories[None]):
            continue
        if node.histories == real.histories:
            odds[contents(node.state, node.state.shuffles)] += weight
        elif node.odds:
            for card, count in node.odds.items():
                waiting.append((tree.resolve(node, card), done, weight * count / node.odds.total()))
        else:
            waiting.append((tree.play(node, actions[done]), done + 1, weight))
    return real, odds


def drawn(case, count, monkeypatch, kind):
    real, odds = counted(case)
    monkeypatch.setattr(sampling, "_latest", None)
    view, events = real.state.view(0), [*real.events]
    states = [saucer.sample(view, seed, events)._state for seed in range(count)]
    assert isinstance(sampling._latest._drawer, kind)
    return [contents(state, real.state.shuffles) for state in states], odds


@pytest.mark.parametrize("case", CASES)
def test_with_events_each_hidden_state_comes_as_often_as_it_should(case, monkeypatch):
    assert fits(*drawn(case, 1200, monkeypatch, exact.ExactDrawer))


@pytest.mark.parametrize("case", CASES)
def test_so_it_does_when_there_are_too_many_ways_to_count(case, monkeypatch):
    monkeypatch.setattr(exact, "MOST_STEPS", 0)
    assert fits(*drawn(case, 400, monkeypatch, mcmc.McmcDrawer))


def test_those_tests_catch_a_count_that_weighs_every_fitting_face_alike(monkeypatch):
    fair = exact.ExactDrawer._choices

    def biased(*arguments):
        return [(before, face, 1, after) for before, face, _, after in fair(*arguments)]

    monkeypatch.setattr(exact.ExactDrawer, "_choices", biased)
    assert not fits(*drawn("twice unseen", 400, monkeypatch, exact.ExactDrawer))


def test_those_tests_catch_a_walk_that_does_not_mix(monkeypatch):
    monkeypatch.setattr(exact, "MOST_STEPS", 0)
    monkeypatch.setattr(mcmc, "MIXES_PER_CARD", 0)
    assert not fits(*drawn("twice unseen", 400, monkeypatch, mcmc.McmcDrawer))


def test_a_long_game_with_a_large_deck_can_be_sampled():
    deck = {**{str(number): 30 for number in range(1, 15)}, "black-hole": 4, "+1": 20}
    match = play_on(saucer.new("hotshots", 1, deck=deck, players=4), 1, 1500)
    assert saucer.sample(match.view(0), 1, match.events(0)).view(0) == match.view(0)


def test_events_that_turn_up_a_card_twice_are_refused():
    match = saucer.new("hotshots", piles=[["9", "8", "5"], ["2", "4", "7"]])
    events = [event for seat in (0, 1, 0, 1) for event in match.play(seat, "throw")]
    events[0]["card"] = "8"
    with pytest.raises(ValueError, match="no deal and shuffles could turn up the cards"):
        saucer.sample(match.view(0), events=events)


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (lambda view: view.update(gone=1), "counts 55 cards, and the deck has 54"),
        (lambda view: view.update(round="1"), "'round' must be a whole number"),
        (lambda view: view.update(phase="lunch"), "no phase 'lunch'"),
        (lambda view: view.update(phase="over", to_act=[]), "two seats have cards"),
        (lambda view: view.update(winners=[0]), r"\['winners'\] is \[0\], where the rest"),
        (lambda view: view.update(to_act=[0, 1]), "seat 0 is to throw, but has thrown"),
        (lambda view: view["seats"][0].update(number=99), r"\['number'\] is 99"),
        (lambda view: view["seats"][1].update(orbit=["+1", "+1"]), r"more of the card '\+1'"),
        (lambda view: view["seats"][1].update(orbit=["7"]), "'orbit' cannot hold '7'"),
        (lambda view: view.pop("wars"), "'wars' is missing"),
    ],
)
def test_an_impossible_view_is_refused(change, problem):
    match = saucer.new("hotshots", 1)
    match.play(0, "throw")
    view = match.view(0)
    change(view)
    with pytest.raises(ValueError, match=problem):
        saucer.sample(view)
