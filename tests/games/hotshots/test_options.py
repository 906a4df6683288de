"""The options, and the deck."""

import pytest

import saucer
from tests.support.tabletop import by_seat, deal, piles, throw_all


def options(**given):
    return saucer.new("hotshots", 0, **given).view(0)["options"]


ALIENS = {"2": 4, "4": 4, "5": 5, "7": 5, "8": 5, "10": 5, "11": 5, "12": 5}
ORBIT_CARDS = {"+1": 1, "+2": 1, "+3": 1, "-1": 1, "-2": 1, "-3": 1}
POWER_CARDS = {"odd-eater": 3, "even-eater": 3, "germ": 2, "black-hole": 2, **ORBIT_CARDS}


def test_the_defaults():
    assert options() == {
        "players": 2,
        "simple": False,
        "deck": ALIENS | POWER_CARDS,
        "powers": "printed",
        "rounds": None,
    }


def test_the_deck_has_the_books_38_aliens_and_16_power_cards():
    deck = options()["deck"]
    assert sum(count for card, count in deck.items() if card.isdigit()) == 38
    assert sum(deck.values()) == 38 + 16


def test_the_simple_game_has_no_orbit_cards_or_eaters():
    assert options(simple=True)["deck"] == ALIENS | {"germ": 2, "black-hole": 2}
    assert options(simple=True, deck={"3": 2, "+9": 1, "odd-eater": 1})["deck"] == {"3": 2}


def test_another_deck_may_hold_aliens_1_to_99_and_orbit_cards_to_9_and_500_cards():
    deck = {"1": 1, "99": 497, "+9": 1, "-9": 1}
    assert options(deck=deck | {"germ": 0})["deck"] == deck


def test_one_card_a_player_is_enough():
    assert piles(saucer.new("hotshots", players=4, deck={"7": 4})) == [1, 1, 1, 1]


def test_piles_set_the_players_and_are_thrown_from_the_top():
    match = deal("7 5", "8", "+1 2 4")
    assert match.players == 3
    throw_all(match)
    assert by_seat(match, "showing") == ["7", "8", "2"]


def test_a_view_gives_piles_only_as_a_deck():
    shown = deal("12 germ", "2 12").view(0)["options"]
    assert [*shown["deck"].items()] == [("2", 1), ("12", 2), ("germ", 1)]
    assert "piles" not in shown


def test_a_match_keeps_its_own_copy_of_the_options():
    deck = {"7": 2, "8": 2}
    match = saucer.new("hotshots", deck=deck)
    deck["7"] = 9
    assert match.record()["options"]["deck"] == {"7": 2, "8": 2}


TWO = [["7"], ["8"]]


@pytest.mark.parametrize(
    ("name", "given"),
    [
        *[("players", {"players": bad}) for bad in (1, 5, "2", 2.0, True, None, 10**5000)],
        *[("simple", {"simple": bad}) for bad in (1, "yes", None)],
        *[("powers", {"powers": bad}) for bad in ("both", None, ["printed"])],
        *[("rounds", {"rounds": bad}) for bad in (0, -1, 1.5, True, "3", 2**53)],
        *[("deck", {"deck": {bad: 9}}) for bad in ("0", "100", "07", "+0", "+10", "-10", 7, "ufo")],
        *[("deck", {"deck": {"7": 9, "8": bad}}) for bad in (-1, 1.0, True, "1", None, 492)],
        *[("deck", {"deck": bad}) for bad in ({}, {"7": 1}, ["7", "8"], "7")],
        ("deck", {"deck": {"7": 2, "+1": 9}, "simple": True, "players": 3}),
        *[("piles", {"piles": bad}) for bad in ([], TWO[:1], TWO * 3, "78", ["7", "8"])],
        *[("piles", {"piles": [["7"], bad]}) for bad in ([], [7], [["7"]], ["ufo"], ["7"] * 500)],
        ("piles", {"piles": TWO, "deck": {"7": 2}}),
        ("piles", {"piles": TWO, "simple": True}),
        ("players", {"piles": TWO, "players": 3}),
        ("zones", {"zones": 42}),
    ],
)
def test_a_bad_option_is_refused_by_name(name, given):
    with pytest.raises(ValueError, match=f"'{name}'"):
        saucer.new("hotshots", **given)
