"""The bots and the hints, with the scanner. The benchmark measures the ladder's exact figures."""

import json
import random
from collections import Counter
from itertools import combinations
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import saucer
from benchmarks.bots import ladder_impact_zone as ladder
from benchmarks.matches import duel, play_out
from benchmarks.players import impact_zone_habits
from saucer import i18n, registry
from saucer.games.impact_zone.bots import scanning
from saucer.games.impact_zone.bots.hard import zone_of
from saucer.games.impact_zone.bots.hints import hint
from saucer.games.impact_zone.rules.board import touching
from saucer.games.impact_zone.rules.pieces import UFO
from saucer.games.impact_zone.solver import Clues, count_layouts
from tests.games.impact_zone.positions import call, clues_for, searching, your_turn


def bot(level, seed=0, memory=None):
    return saucer.bot("impact-zone", level, seed, memory)


def choice(player, match):
    your_turn(match)
    return zone_of(player.choose(match.view(0), match.legal(0)))


def pieces_hidden_by(player):
    match = saucer.new("impact-zone", scanner=True)
    while 0 in match.to_act:
        match.play(0, player.choose(match.view(0), match.legal(0)))
    return [zone for zone, thing in match.view(0)["seats"][0]["hidden"] if thing in UFO]


def test_in_the_classic_game_gentle_and_easy_play_as_random_does():
    def actions(level):
        match, player = saucer.new("impact-zone"), bot(level, 5)
        while not match.over:
            match.play(
                match.to_act[0], player.choose(match.view(None), match.legal(match.to_act[0]))
            )
        return match.record()["actions"]

    assert actions("gentle") == actions("easy") == actions("random")


def test_easy_avoids_the_0s_and_no_more_and_gentle_forgets_the_old_ones():
    match = searching(ufo=[1, 2, 3, 4, 5, 6, 7], hazards=[8, 9, 10, 11, 12, 13], zones=20)
    call(match, 16, 14, 20)
    free = {*range(1, 21)} - {16, 14, 20}
    beside_the_last_two = {8, 9, 10, 13, 15, 18, 19}
    gentle, easy = (
        {choice(bot(level, n), match) for n in range(99)} for level in ("gentle", "easy")
    )
    assert gentle == free - beside_the_last_two
    assert easy == gentle - {11, 12, 17}


@pytest.mark.parametrize(
    ("stronger", "weaker", "games", "least"),
    [("gentle", "random", 60, 33), ("easy", "gentle", 12, 11), ("hard", "easy", 16, 13)],
)
def test_each_level_beats_the_one_below(stronger, weaker, games, least):
    assert ladder.wins(ladder.level(stronger), ladder.level(weaker), games, "test") >= least


@pytest.mark.parametrize("level", ["gentle", "easy", "hard"])
def test_a_secret_that_the_numbers_do_not_tell_changes_no_choice(level):
    one, other = searching([1, 5, 6, 7, 13, 14, 20]), searching([17, 22, 23, 24, 29, 30, 31])
    for match in (one, other):
        call(match, 9)
    for seed in range(5):
        assert choice(bot(level, seed), one) == choice(bot(level, seed), other)
    assert hint(one.view(0), one.legal(0)) == hint(other.view(0), other.legal(0))


def test_hard_keeps_its_pieces_apart_but_has_no_zone_to_count_on():
    layouts = [pieces_hidden_by(bot("hard", seed)) for seed in range(60)]
    pairs = [b in touching(42)[a] for pieces in layouts for a, b in combinations(pieces, 2)]
    uses = Counter(zone for pieces in layouts for zone in pieces)
    assert fmean(pairs) < 0.075  # At random, 15% of pairs touch.
    assert len({frozenset(pieces) for pieces in layouts}) == 60
    assert len(uses) >= 40
    assert max(uses.values()) < 30


def test_hard_learns_where_a_child_hides_and_keeps_that_apart_from_the_classic_game():
    hard, child = bot("hard"), ladder.SamePlaces(0)
    duel(hard, impact_zone_habits.Counter(), 0)
    classic = hard.memory()
    for game in range(2):
        duel(hard, child, game % 2, scanner=True)
    last = play_out(saucer.new("impact-zone", scanner=True), [hard, child])
    hard.learn(last.view(0))
    assert [found in UFO for _, found in last.view(0)["seats"][0]["called"]] == [True] * 7

    memory = json.loads(json.dumps(hard.memory()))
    assert bot("hard", 0, memory).memory() == memory
    assert len(memory.pop("scanner_games")[0]["calls"]) == 3
    assert memory == classic


def test_a_broken_memory_of_scanner_games_is_refused_with_its_cause():
    with pytest.raises(ValueError, match="scanner game 1 must have just"):
        bot("hard", 0, {"version": 1, "scanner_games": [{}]})


def test_in_a_tangle_too_large_to_count_what_is_certain_stays_true(monkeypatch):
    ufo = ladder.TANGLE_PIECES
    calls = [2, 3, 4, 9, 11, 15, 17, 18, 28, 30, 37, 43, 45, 47, 53, 57, 65, 66, 70, 71, 72, 82, 92]
    clues = clues_for(100, ufo, [*calls, 91])
    monkeypatch.setattr(scanning, "MOST_STEPS", 100)
    rough = scanning.estimate(clues)
    assert rough.total > count_layouts(clues).total
    assert [zone for zone in rough.holding if rough.is_certain(zone)] == [81]
    assert all(rough.holding[zone] for zone in ufo)


def said(advice, language="en"):
    facts = {"why": advice.why, **advice.facts}
    return registry.catalog().say("impact-zone.hint", facts, language)


@pytest.mark.parametrize(
    ("calls", "why", "zone", "numbers", "words"),
    [
        ([], "explore", 9, [], "It touches 8 zones"),
        ([1], "likely", 9, [1], "This 1 says that one of 3 zones holds a piece"),
        ([1, 8, 9], "only", 2, [1], "This 1 touches only one free zone, so"),
        ([1, 16], "zeros", 2, [1, 16], "only one free zone that is not beside a 0"),
        ([28, 33, 34, 35, 41, 42, 8, 3, 17], "certain", 2, [8, 3], "in only one place"),
    ],
)
def test_a_hint_gives_the_simplest_reason(calls, why, zone, numbers, words):
    match = searching([2, 28, 33, 34, 35, 41, 42])
    for each in calls:
        call(match, each)
    your_turn(match)
    advice = hint(match.view(0), match.legal(0))
    assert (advice.why, advice.action, advice.facts["numbers"]) == (why, f"call {zone}", numbers)
    assert words in said(advice)


def check_call(advice, clues, missing):
    """Whether all that the hint says is so, given where the missing pieces really are."""
    why, facts, zone = advice.why, advice.facts, zone_of(advice.action)
    if why == "sure":
        assert len(missing) == clues.zones - len(clues.numbers)
        return
    layouts, area = count_layouts(clues), facts["area"]
    assert layouts.holding[zone] == max(layouts.holding.values())
    assert layouts.is_certain(zone) == (why in ("only", "zeros", "certain"))
    assert facts["size"] == len(area)
    assert {*facts["numbers"]} <= {*clues.numbers}
    if why == "explore":
        assert area == [*touching(clues.zones)[zone]]
    elif why != "certain":
        free = {*clues.free_around(facts["source"])}
        assert {*area} == (free if why == "only" else free - clues.beside_a_zero())
        assert zone in area
        assert len(missing & {*area}) == facts["count"] == clues.numbers[facts["source"]]
        assert (facts["count"] == len(area)) == (why != "likely")


@settings(max_examples=20, deadline=None)
@given(zones=st.integers(13, 64), seed=st.integers(0, 2**32))
def test_every_hint_is_true_and_can_be_said(zones, seed):
    rng, match = random.Random(seed), saucer.new("impact-zone", zones=zones, scanner=True)
    while match.view(0)["phase"] in ("hide", "call"):
        seat = match.to_act[0]
        action = rng.choice(match.legal(seat))
        if seat == 0:
            view = match.view(0)
            advice = hint(view, match.legal(0))
            zone = zone_of(advice.action)
            assert all(str(zone) in said(advice, language) for language in i18n.LANGUAGES)
            hider = 1 if view["phase"] == "call" else 0
            hidden = match.view(hider)["seats"][hider]["hidden"]
            pieces = {at for at, thing in hidden if thing in UFO}
            if view["phase"] == "call":
                clues = Clues.from_view(view, 0)
                check_call(advice, clues, pieces - {*clues.numbers})
            elif advice.why != "hide":
                assert bool(pieces & {*touching(zones)[zone]}) == (advice.why == "guard")
            action = rng.choice([action, advice.action]) if view["phase"] == "call" else action
        match.play(seat, action)
