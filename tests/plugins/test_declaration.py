"""What follows from a game's declaration, and what is refused in one."""

import json
from collections import Counter
from dataclasses import replace

import pytest

import saucer
from saucer import registry
from saucer.engine import Boolean, Choice, Integer, State
from saucer.engine.chance import Chance
from saucer.engine.game import action_facts
from saucer.i18n.formatter import format_entry
from tests.support.high_card import GAME


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"name": "High Card"}, "lower-case letters"),
        ({"state": dict}, "subclass of saucer.engine.State"),
        ({"state": State}, "no method `legal`"),
        ({"seats": 2}, "`seats` lists"),
        ({"seats": [1, 2]}, "from 2 to 4"),
        ({"seats": [2, 4]}, "no gap"),
        ({"options": [Boolean("seed", False)]}, "'seed' is taken"),
        ({"options": [Boolean("x", False), Integer("x", 1)]}, "'x' is taken"),
        ({"options": [Boolean("two words", False)]}, "Python name"),
        ({"options": [Integer("goal", 0, least=1)]}, "'goal' must be a whole number, 1 or more"),
        ({"options": [Choice("way", "up", choices=["in"])]}, "'way' must be 'in'"),
        ({"forced": "draw"}, "lists of actions"),
    ],
)
def test_a_wrong_declaration_says_what_is_wrong(change, said):
    with pytest.raises(ValueError, match=said):
        replace(GAME, **change)


@pytest.mark.parametrize(
    ("game", "options", "said"),
    [
        ("pig", {"goal": 0}, "'goal' must be a whole number from 1 to 1000, not 0"),
        ("pig", {"goal": None}, "'goal' must be a whole number"),
        ("pig", {"gaol": 9}, "Did you mean 'goal'"),
        ("pig", {"players": 5}, "'players' must be a whole number from 2 to 4"),
        ("high-card", {"fast": 1}, "'fast' must be true or false"),
        ("high-card", {"wins": "odd"}, "'wins' must be 'high' or 'low'"),
        ("high-card", {"hands": [[1]]}, "'hands' cannot be .*: each hand is two cards"),
        ("high-card", {"hands": 3}, "'hands' cannot be 3"),
    ],
)
def test_options_are_checked_as_declared(plugins, game, options, said):
    with pytest.raises(ValueError, match=said):
        saucer.new(game, **options)


def test_a_secret_option_is_in_the_record_and_in_no_view(plugins):
    match = saucer.new("high-card", hands=[[1, 2], [3, 4]])
    assert match.record()["options"]["hands"] == [[1, 2], [3, 4]]
    assert match.view(1) == {
        "game": "high-card",
        "seat": 1,
        "options": {"players": 2, "wins": "high", "fast": False},
        "phase": "play",
        "to_act": [0, 1],
        "winners": [],
        "hand": [3, 4],
        "seats": [{"points": 0}, {"points": 0}],
    }


def test_an_action_does_not_tell_its_seat_what_it_dealt_to_another(plugins):
    match = saucer.new("high-card", hands=[[1, 2], [3, 4]])
    match.play(0, "play 1")
    match.play(1, "play 3")
    told = match.play(1, "draw")
    assert [event.get("to") for event in told] == [None, 1]
    assert [event["type"] for event in match.events(0)[-2:]] == ["dealt", "got"]
    assert match.events(0)[-1]["card"] in match.view(0)["hand"]


def test_an_actions_label_can_name_a_player():
    entries = {
        "one": "Ask {argument:player}",
        "two": "Ask {arguments[1]:player} for {arguments[0]}s",
    }
    names = {"names": ["Ana", "Leo"]}
    assert format_entry(entries, "one", action_facts("ask 1") | names) == "Ask Leo"
    assert format_entry(entries, "two", action_facts("ask 10 0") | names) == "Ask Ana for 10s"


def test_a_refusal_lists_what_is_legal(plugins):
    with pytest.raises(saucer.IllegalAction, match="seat 0 may say 'roll', 'hold'"):
        saucer.new("pig").play(0, "oink")


def test_the_dice_and_draws_of_a_seed_never_change():
    chance = Chance(7)
    assert [chance.roll() for _ in range(8)] == [2, 2, 3, 4, 1, 6, 2, 3]
    cards = [*"abcde"]
    assert ("".join(chance.draw(cards) for _ in range(5)), cards) == ("decba", [])


def test_a_die_is_fair():
    chance = Chance("fair")
    counts = Counter(chance.roll(6) for _ in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5  # p = 0.001


def test_what_a_game_leaves_out_has_a_default(plugins):
    game, say = registry.get("high-card"), registry.catalog().say
    assert [*game.levels] == ["random", "gentle", "easy"]
    match = saucer.new("high-card", hands=[[5, 5], [3, 4]])
    hint = game.advise(match.view(0), match.legal(0))
    assert (
        say("high-card.hint", {**hint.facts, "why": hint.why}) == "The robot would choose: play 5"
    )
    assert say("high-card.name", {}, "es") == "High Card"
    assert say("high-card.event", {"type": "new", "seat": 0, "names": "AB"}) == "A: new"
    assert "hands" not in json.dumps(game.describe())
