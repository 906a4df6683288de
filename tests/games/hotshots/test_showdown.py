"""Step 4 of a volley: a case for each rule of the showdown, and for each way to read it."""

import re

import pytest

from saucer.games.hotshots.rules.events import showdown_event
from saucer.games.hotshots.rules.showdown import by_the_book
from tests.support.tabletop import deal, last, throw_all, won


def showdown(cards, powers="printed"):
    """Plays `cards`, such as "5-1 germ", in a real match: seat 0 holds the orbit cards."""
    faces = [re.fullmatch(r"(.+?)((?:[+-]\d)*)", card).groups() for card in cards.split()]
    uses = [(card, on) for on, face in enumerate(faces) for card in re.findall(r"[+-]\d", face[1])]
    piles = [f"{card} 5 5 5" for card, _ in faces]
    match = deal(" ".join([*(card for card, _ in uses), piles[0]]), *piles[1:], powers=powers)
    throw_all(match)
    for card, on in uses:
        match.play(0, f"use {card} on {on}")
    return last(match, "showdown")


@pytest.mark.parametrize(
    ("cards", "result", "seats", "why"),
    [
        ("germ 4 12", "win", [1], "germ-proof"),
        ("germ 4 even-eater", "win", [1], "germ-proof"),
        ("germ 4 4+1", "win", [2], "germ-proof"),
        ("germ 4 4 germ", "war", [1, 2], "germ-proof-tie"),
        ("germ 4-9", "win", [1], "germ-proof"),
        ("germ 12 germ", "war", [0, 2], "germ-war"),
        ("germ 2 odd-eater", "germ", [0, 1, 2], "germ"),
        ("germ 7 7", "germ", [0, 1, 2], "germ"),
        ("germ 5-1", "germ", [0, 1], "germ"),
        ("5 12 11", "win", [1], "highest"),
        ("12+9 20", "win", [0], "highest"),
        ("2-3 2-2", "win", [1], "highest"),
        ("8 7+1 5", "war", [0, 1], "tie"),
        ("8 odd-eater", "win", [0], "uneaten"),
        ("8 2 odd-eater odd-eater", "win", [0], "uneaten"),
        ("8 8 11 odd-eater", "war", [0, 1], "tie"),
        ("2 12 even-eater", "win", [0], "inedible"),
        ("2 7 odd-eater even-eater", "win", [0], "inedible"),
        ("2+1 odd-eater", "win", [0], "inedible"),
        ("2 5 even-eater", "win", [1], "uneaten"),
        ("4-2 even-eater", "win", [1], "eater"),
        ("5-5 even-eater", "win", [1], "eater"),
        ("4-7 odd-eater", "win", [1], "eater"),
        ("7 11 odd-eater", "win", [2], "eater"),
        ("7 odd-eater even-eater", "war", [1, 2], "eater-war"),
        ("7 8 odd-eater even-eater", "war", [2, 3], "eater-war"),
    ],
)
def test_the_first_line_that_fits_decides(cards, result, seats, why):
    event = showdown(cards)
    assert (event["result"], event["seats"], event["why"]) == (result, seats, why)


@pytest.mark.parametrize(
    ("cards", "printed", "number", "surprise"),
    [
        ("2+1 odd-eater", [0], [1], "still-inedible"),
        ("2+1 2+2 odd-eater", [1], [1], "still-inedible"),
        ("4-2 even-eater", [1], [0], "not-inedible"),
        ("4+1 germ", [0], [0, 1], "still-germ-proof"),
        ("5-1 germ", [0, 1], [0], "not-germ-proof"),
        ("4-1 4 5-1 germ", [1], [1, 2], "not-germ-proof"),
        ("7+1 odd-eater", [0], [0], None),
    ],
)
def test_powers_go_by_the_printed_number_or_by_the_house_rule(cards, printed, number, surprise):
    usual, house = showdown(cards), showdown(cards, "number")
    assert (usual["seats"], usual["surprise"]) == (printed, surprise)
    assert (house["seats"], house["surprise"]) == (number, None)


def test_the_event_says_who_was_eaten():
    assert showdown("7 2 11 odd-eater")["eaten"] == [0, 2]


@pytest.mark.parametrize("card", ["2", "germ", "odd-eater"])
def test_one_card_showing_wins_whatever_it_is(card):
    match = deal(f"{card} 5", "+1")
    throw_all(match)
    assert (last(match, "showdown")["why"], won(match)) == ("alone", [1, 0])


@pytest.mark.parametrize(
    ("cards", "book"),
    [
        *[(cards, True) for cards in ("7 4 odd-eater", "germ 4 germ", "7 7", "11+3 12")],
        *[(cards, False) for cards in ("germ germ", "germ 4 4", "2-3 5", "5-1 germ")],
    ],
)
def test_it_knows_which_showdowns_the_book_settles(cards, book):
    event = showdown(cards)
    assert by_the_book(tuple(event["showing"]), tuple(event["numbers"]), "printed") is book


def test_changing_one_event_does_not_change_the_next():
    first = showdown_event(["7", "odd-eater"], [7, None], "printed")
    for key in ("seats", "showing", "numbers", "eaten"):
        first[key].clear()
    again = showdown_event(["7", "odd-eater"], [7, None], "printed")
    assert (again["seats"], again["eaten"], again["numbers"]) == ([1], [0], [7, None])
