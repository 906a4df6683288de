from collections import Counter

import pytest
from scipy import stats

from saucer.lab.statistics import mean, mean_interval, quantile, share_interval


@pytest.mark.parametrize(("count", "total"), [(0, 1), (1, 1), (0, 50), (7, 20), (770, 1000)])
def test_a_shares_interval_is_wilsons(count, total):
    expected = stats.binomtest(count, total).proportion_ci(method="wilson")
    assert share_interval(count, total) == pytest.approx(tuple(expected))


def test_no_games_say_nothing():
    assert share_interval(0, 0) == (0, 1)


def test_a_mean_and_its_interval_come_from_counts():
    values = [3, 3, 3, 8, 20, 20]
    expected = stats.norm.interval(0.95, 9.5, stats.sem(values))
    assert mean(Counter(values)) == 9.5
    assert mean_interval(Counter(values)) == pytest.approx(expected)
    assert mean_interval({5: 1}) is None


def test_quantiles_are_values_that_came():
    counts = {30: 1, 10: 2, 20: 1}
    assert [quantile(counts, share) for share in (0, 0.5, 0.51, 1)] == [10, 10, 20, 30]
