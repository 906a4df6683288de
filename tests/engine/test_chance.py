import itertools
from collections import Counter

import pytest

import saucer
from saucer.engine.chance import shuffled
from tests.support.tabletop import play_out, throw_all


def opening(seed):
    match = saucer.new("hotshots", seed, simple=True)
    return [throw_all(match) for _ in range(5)]


def test_the_shuffle_is_frozen():
    """Saved games depend on it. If this fails, change the code back, and not the test."""
    assert "".join(shuffled("abcdefghijkl", 7, "deal")) == "ehbgdfkljcia"


def test_every_order_is_equally_likely():
    counts = Counter(tuple(shuffled("abcd", seed, "deal")) for seed in range(12_000))
    spread = sum((counts[order] - 500) ** 2 / 500 for order in itertools.permutations("abcd"))
    assert spread < 49.7  # Chi-squared with 23 degrees of freedom passes this once in 1,000.


def test_a_shuffle_depends_on_the_seed_and_the_occasion_and_not_on_the_order_given():
    cards = "abcdefghijkl"
    assert shuffled(cards, 1, "0.1") == shuffled(reversed(cards), 1, "0.1")
    assert shuffled(cards, 2, "0.1") != shuffled(cards, 1, "0.1") != shuffled(cards, 1, "0.2")


def test_a_seed_fixes_the_game():
    assert opening(1) == opening(1) != opening(-1)


def test_with_no_seed_a_match_gets_128_random_bits():
    seeds = {saucer.new("hotshots").record()["seed"] for _ in range(20)}
    assert [len(bytes.fromhex(seed)) for seed in seeds] == [16] * 20


def test_a_seed_too_large_for_javascript_is_recorded_as_text():
    match = play_out(saucer.new("hotshots", 2**64 + 1))
    assert match.record()["seed"] == "18446744073709551617"
    assert saucer.load(match.record()).events(0) == match.events(0)


@pytest.mark.parametrize(
    "seed", [1.5, True, b"7", [7], "x" * 201, "\ud800", 10**5000], ids=range(7)
)
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(ValueError, match="'seed'"):
        saucer.new("hotshots", seed)
