"""The solver, against trying every layout."""

import random
from itertools import combinations
from math import comb, prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from saucer.games.impact_zone.rules.board import touching
from saucer.games.impact_zone.solver import Clues, TooMuchWork, count_layouts
from tests.games.impact_zone.positions import call, clues_for, searching


def fitting(clues):
    free = [zone for zone in range(1, clues.zones + 1) if zone not in clues.numbers]
    around = touching(clues.zones)
    for layout in map(set, combinations(free, clues.missing)):
        if all(len(layout.intersection(around[z])) == n for z, n in clues.numbers.items()):
            yield layout


@settings(max_examples=60, deadline=None)
@given(zones=st.integers(13, 30), seed=st.integers(0, 2**32), heaviest=st.sampled_from([1, 3]))
def test_it_counts_as_brute_force_does(zones, seed, heaviest):
    rng = random.Random(seed)
    order = rng.sample(range(1, zones + 1), zones)
    missing = rng.randint(0, 7 if zones < 17 else 3)
    clues = clues_for(zones, order[:missing], order[missing:][: rng.randint(0, zones // 2)])
    weights = {zone: rng.randint(1, heaviest) for zone in order}
    layouts = [(layout, prod(map(weights.get, layout))) for layout in fitting(clues)]

    total, holding = count_layouts(clues, weights.get)
    assert total == sum(weight for _, weight in layouts)
    assert holding == {
        zone: sum(weight for layout, weight in layouts if zone in layout)
        for zone in order
        if zone not in clues.numbers
    }


def test_before_any_call_every_layout_fits():
    layouts = count_layouts(Clues(100, {}, 7))
    assert (layouts.total, layouts.odds(1)) == (comb(100, 7), 0.07)


def test_independent_groups_add_to_the_work_and_do_not_multiply_it():
    clues = Clues(100, dict.fromkeys([12, 15, 18, 42, 45, 48, 72], 1), 7)
    assert count_layouts(clues, most_steps=10).total == 8**7


def test_numbers_that_contradict_each_other_fit_no_layout():
    assert count_layouts(Clues(13, {1: 2, 6: 0}, 3)).total == 0


def test_it_stops_at_its_limit_of_steps():
    with pytest.raises(TooMuchWork):
        count_layouts(Clues(42, {9: 2, 11: 2, 24: 2}, 7), most_steps=10)


def test_clues_are_a_seats_numbers_and_the_pieces_that_it_lacks():
    match = searching(ufo=range(1, 8))
    call(match, 9, 1, 30)
    clues = Clues.from_view(match.view(None), 0)
    assert clues == Clues(42, {9: 2, 1: 1, 30: 0}, 6)
    assert clues.beside_a_zero() == {22, 23, 24, 29, 31, 36, 37, 38}
