import random
from itertools import combinations
from math import log10, sqrt

import pytest

from saucer.lab.ratings import ratings


def test_two_bots_differ_by_their_odds_with_the_textbook_error():
    found = ratings("ab", {("a", "b"): 74.5, ("b", "a"): 24.5})
    assert found["a"].rating == pytest.approx(200 * log10(3))
    assert found["b"].rating == pytest.approx(-found["a"].rating)
    error_of_the_lead = 173.7178 * sqrt(1 / 75 + 1 / 25)
    assert found["a"].high - found["a"].rating == pytest.approx(1.96 * error_of_the_lead / 2, 1e-3)


def test_a_bot_that_never_lost_has_a_finite_rating_however_many_games():
    found = ratings("abcd", dict.fromkeys(combinations("abcd", 2), 10**9))
    ordered = [each.rating for each in found.values()]
    assert ordered == sorted(ordered, reverse=True)
    assert ordered[0] == pytest.approx(-ordered[-1])
    assert 1000 < ordered[0] < 10_000


def test_the_intervals_hold_the_true_ratings_nineteen_times_in_twenty():
    true, chance, held = {"a": -200, "b": -20, "c": 40, "d": 180}, random.Random(1), []
    for _ in range(400):
        points = {}
        for one, other in combinations(true, 2):
            share = 1 / (1 + 10 ** ((true[other] - true[one]) / 400))
            points[one, other] = sum(chance.random() < share for _ in range(60))
            points[other, one] = 60 - points[one, other]
        held += [low < true[n] < high for n, (_, low, high) in ratings([*true], points).items()]
    assert 0.93 < sum(held) / len(held) < 0.97
