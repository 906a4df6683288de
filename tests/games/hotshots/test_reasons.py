"""A showdown's explanation gives every sum, and a reason for every card that loses."""

import pytest

from saucer.games.hotshots.tools.reasons import explain
from saucer.games.hotshots.tools.referee import rule

UNEATEN = "No Eater here can eat the {}, and an Eater loses to an alien that it cannot eat."
MEDICINE = "The 4 has its medicine, so it beats the Space Germ."
YUCK = "Yuck! The 2 is too disgusting to eat, so it beats an Eater."


def explained(cards, powers="printed"):
    ruling = rule(cards.split(), powers)
    return explain(ruling["showdown"], [card["orbit"] for card in ruling["cards"]], powers)


@pytest.mark.parametrize(
    ("cards", "sentences"),
    [
        ("12-3 10", ["12 − 3 = 9.", "10 is the highest number.", "10 beats 9."]),
        ("12 11+3-1", ["11 + 3 − 1 = 13.", "13 is the highest number.", "13 beats 12."]),
        ("5 12 8 5", ["12 is the highest number.", "12 beats 5 and 8."]),
        ("8 8 8", ["8, 8 and 8 are tied for the highest number."]),
        ("2 even-eater 10", [YUCK, "10 is even, so the Even Eater gobbles it up."]),
        ("4 12 germ", [MEDICINE, "The Space Germ makes the 12 sick."]),
        ("odd-eater 8 12", [UNEATEN.format(12), "12 beats 8."]),
        ("odd-eater 7", ["7 is odd, so the Odd Eater gobbles it up."]),
        ("odd-eater 8 8", ["8 and 8 are tied for the highest number.", UNEATEN.format(8)]),
        (
            "4+2 4 germ",
            ["4 + 2 = 6.", MEDICINE, "Another 4 has medicine too, but 6 beats 4."],
        ),
        (
            "germ germ odd-eater",
            [
                "Space Germs cannot make each other sick.",
                "The Space Germ makes the Odd Eater sick.",
            ],
        ),
    ],
)
def test_a_showdown_is_explained_whole(cards, sentences):
    assert explained(cards) == sentences


def test_by_the_house_rule_a_changed_4_gets_sick():
    assert explained("4+2 4 germ", "number")[1:] == [MEDICINE, "The Space Germ makes the 6 sick."]
