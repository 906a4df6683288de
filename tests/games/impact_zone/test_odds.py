from fractions import Fraction
from functools import cache

import pytest

from saucer.games.impact_zone.tools.odds import odds


@cache
def brute_force(own, other, guesses):
    """The caller's chance and the calls to come, by trying every outcome of every call.

    A side is the pieces, hazards and empty zones that it has yet to call.
    """
    pieces, hazards, empties = own
    if not pieces:
        return 1, 0
    outcomes = []
    if pieces:
        outcomes.append((pieces, *brute_force((pieces - 1, hazards, empties), other, guesses)))
    if hazards:
        chance, calls = brute_force(other, (pieces, hazards - 1, empties), 2)
        outcomes.append((hazards, 1 - chance, calls))
    if empties and guesses == 2:
        outcomes.append((empties, *brute_force((pieces, hazards, empties - 1), other, 1)))
    elif empties:
        chance, calls = brute_force(other, (pieces, hazards, empties - 1), 1)
        outcomes.append((empties, 1 - chance, calls))
    return (
        Fraction(sum(count * chance for count, chance, _ in outcomes), sum(own)),
        1 + Fraction(sum(count * calls for count, _, calls in outcomes), sum(own)),
    )


@pytest.mark.parametrize("zones", [13, 14, 15, 16])
def test_the_odds_are_exactly_those_of_brute_force(zones):
    side, exact = (7, 6, zones - 13), odds(zones=zones)
    assert (exact.first_player_wins, exact.mean_calls) == brute_force(side, side, 1)


@pytest.mark.parametrize("zones", [13, 42, 100])
def test_every_game_has_a_length(zones):
    calls = odds(zones=zones).calls
    assert sum(calls.values()) == 1
    assert (min(calls), max(calls)) == (7, 2 * zones - 1)


def test_seven_lucky_calls_are_as_rare_as_they_should_be():
    assert odds().calls[7] == Fraction(1, 26_978_328)
