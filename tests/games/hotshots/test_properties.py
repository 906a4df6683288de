"""What holds in every game: with our deck, and with small odd ones that reach the rare rules."""

import random
from collections import Counter
from typing import get_args, get_type_hints

import pytest

import saucer
from saucer.games.hotshots.rules.events import Event
from saucer.games.hotshots.rules.view import cards_of
from tests.support.tabletop import odd_options, play_out, random_moves

GAMES = [{"players": players} for players in (2, 3, 4) for _ in range(8)]
GAMES += [{"simple": True}, *map(odd_options, range(600))]
GAMES += [{"players": 2 + n % 3, "hand": 2 + n % 4, "rounds": 40} for n in range(12)]
GAMES += [{**odd_options(n), "hand": 2 + n % 4} for n in range(400)]


def games():
    return ((seed, saucer.new("hotshots", seed, **given)) for seed, given in enumerate(GAMES))


def test_cards_are_conserved_and_games_end():
    for seed, match in games():
        deck = Counter(match.view(None)["options"]["deck"])
        for seat, action in random_moves(match, seed):
            match.play(seat, action)
            view, state = match.view(None), match._state
            held = sum(cards_of(own) + len(own["orbit"]) for own in view["seats"])
            assert held + view["center"] + view["gone"] == deck.total(), seed
            heaps = (*state.piles, *state.won, *state.hands, *state.orbits, state.centre)
            assert Counter(card for heap in heaps for card in heap) <= deck, seed
        assert match.over


def test_the_order_of_throws_changes_nothing():
    for seed, match in games():
        if "leader" in match.view(None):
            continue
        clone, rng = match.copy(), random.Random(seed)
        while not match.over:
            if match.legal(match.to_act[0]) == ["throw"]:
                assert _volley(match, min) == _volley(clone, rng.choice), seed
            else:
                seat = match.to_act[0]
                action = rng.choice(match.legal(seat))
                assert match.play(seat, action) == clone.play(seat, action), seed
            assert match.view(0) == clone.view(0), seed


def _volley(match, pick):
    events = []
    while match.to_act and match.legal(match.to_act[0]) == ["throw"]:
        events += match.play(pick(match.to_act), "throw")
        if any(event["type"] == "showdown" for event in events):
            break
    return sorted(map(repr, events))


def test_the_events_alone_tell_how_many_cards_each_seat_has():
    """A screen animates the events, and must land on the view."""
    for seed, match in games():
        counts = [*map(cards_of, match.view(None)["seats"])]
        for seat, action in random_moves(match, seed):
            for event in match.play(seat, action):
                for who, change in _changes(event):
                    counts[who] += change
                if event["type"] in ("dropped", "out"):
                    assert counts[event["seat"]] == 0, seed
            assert counts == [*map(cards_of, match.view(None)["seats"])], seed


def _changes(event):
    match event:
        case {"type": "threw" | "orbited", "seat": seat} | {"orbit": True, "seat": seat}:
            return [(seat, -1)]
        case {"type": "laid", "seat": seat, "count": count}:
            return [(seat, -count)]
        case {"type": "took", "seat": seat, "count": count}:
            return [(seat, count)]
        case {"type": "sold", "seat": seat, "buyer": buyer, "count": count}:
            return [(seat, count), (buyer, -count)]
        case {"type": "swallowed", "lost": lost}:
            return [(seat, -count) for seat, count in enumerate(lost)]
    return []


def test_these_games_reach_every_kind_of_event_with_the_keys_that_its_type_names():
    declared = {
        kind: set(hints)
        for hints in map(get_type_hints, get_args(Event))
        for kind in get_args(hints["type"])
    }
    events = [event for seed, match in games() for event in play_out(match, seed).events(None)]
    assert {event["type"] for event in events} == set(declared)
    assert all(set(event) - {"kept"} == declared[event["type"]] - {"kept"} for event in events)


@pytest.mark.parametrize("players", [2, 4])
def test_a_game_with_the_largest_deck_can_be_played(players):
    deck = {"7": 150, "8": 150, "black-hole": 50, "+1": 75, "-9": 75}
    assert play_out(saucer.new("hotshots", 0, players=players, deck=deck)).over
