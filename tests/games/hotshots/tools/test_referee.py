import pytest

from saucer.engine.errors import Refusal
from saucer.games.hotshots.tools.referee import rule


@pytest.mark.parametrize(
    ("cards", "result", "seats", "book"),
    [
        (["7", "4", "Odd Eater"], "win", [1], True),
        (["7+2", "8"], "win", [0], True),
        (["8-1-3", "4"], "war", [0, 1], True),
        (["8 − 1", "odd_eater"], "win", [1], True),
        (["Alien 7+2", "GERM", "12"], "germ", [0, 1, 2], True),
        (["germ", "12", "germ"], "war", [0, 2], False),
        (["2+1", "odd-eater"], "win", [0], False),
        (["2-3", "even-eater"], "win", [0], False),
        (["5"], "win", [0], True),
    ],
)
def test_a_showdown_is_settled_by_the_book_or_by_our_ruling(cards, result, seats, book):
    answer = rule(cards)
    assert (answer["result"], answer["seats"], answer["book"]) == (result, seats, book)
    assert (answer["source"] == "The rulebook decides this.") == book


def test_the_house_rule_gives_the_power_to_the_number():
    assert "printed with a 4" in rule(["5-1", "germ"])["surprise"]
    assert rule(["5-1", "germ"])["result"] == "germ"
    assert rule(["5-1", "germ"], "number")["verdict"] == "The 5 − 1 = 4 wins."


@pytest.mark.parametrize(
    ("cards", "seats", "advice"),
    [
        (["7", "Black Hole"], [1], "next two cards"),
        (["black-hole", "7", "black-hole"], [0, 2], "next 4 cards"),
        (["-1", "7"], [0], "In orbit!"),
        (["black-hole", "Plustoid +2"], [1], "In orbit!"),
    ],
)
def test_for_a_black_hole_or_a_lone_orbit_card_it_says_what_comes_next(cards, seats, advice):
    answer = rule(cards)
    assert (answer["result"], answer["seats"], answer["showdown"]) == ("again", seats, None)
    assert advice in answer["why"]


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ([], "1 to 4 cards"),
        (["7"] * 5, "1 to 4 cards"),
        (["7", "odd eatr"], 'Did you mean "Odd Eater"'),
        (["7", "100"], '"100"'),
        (["7", "7+"], '"7\\+"'),
        (["7", "7+10"], "no orbit card \\+10"),
        (["7", "germ+1"], "not on the Space Germ"),
        (["7", "7" + "+1" * 100], "no card called"),
    ],
)
def test_cards_that_cannot_form_a_showdown_are_refused(cards, cause):
    with pytest.raises(Refusal, match=cause):
        rule(cards)


def test_a_winner_is_named_with_its_sum_and_every_loser_gets_a_reason():
    ruled = rule(["12", "11+3"])
    assert ruled["verdict"] == "The 11 + 3 = 14 wins."
    assert "gobbles it up" in rule(["2", "even-eater", "10"])["why"]


def test_two_germs_are_the_books_in_a_war_and_ours_otherwise():
    assert rule(["germ", "germ"], war=True)["source"] == "The rulebook decides this."
    first_throw = rule(["germ", "germ"])
    assert not first_throw["book"]
    assert first_throw["source"].startswith("The rulebook says so for Germs that meet in a war.")


@pytest.mark.parametrize(
    ("cards", "result", "seats", "book"),
    [
        (["out", "2"], "win", [1], True),
        (["7", "out", "7"], "war", [0, 2], True),
        (["out", "fuera"], "nobody", [], False),
    ],
)
def test_whoever_runs_out_of_cards_in_a_war_is_out(cards, result, seats, book):
    ruled = rule(cards)
    assert (ruled["result"], ruled["seats"], ruled["book"]) == (result, seats, book)
    assert "ran out of cards in the war" in ruled["why"]
