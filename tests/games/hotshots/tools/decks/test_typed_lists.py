"""Decks as people type them. No line that may hold a card is dropped in silence."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from saucer.engine.errors import Refusal
from saucer.games.hotshots.tools import decks


def read(text):
    return decks.read(text if isinstance(text, bytes) else text.encode(), "deck.txt")


BOTH = {"8": 5, "even-eater": 3}
READ = {
    "units on the first rows": ("Alien 8: 5 cards\nEven Eater: 3", BOTH),
    "brackets": ("8 (5)\nEven Eater (3)", BOTH),
    "times, last": ("8 x 5\nEven Eater x 3", BOTH),
    "times, first": ("5 x 8\n3 × Even Eater", BOTH),
    "times, attached": ("8x5\nEven Eater x3", BOTH),
    "the count first": ("5 Alien 8\n3 Even Eaters", BOTH),
    "a number's plural": ("5 8s\n3 Even Eaters", BOTH),
    "both orders, each clear": ("Alien 8: 5\n3 Even Eaters", BOTH),
    "dashes between": ("8 - 5\nEven Eater – 3", BOTH),
    "round bullets": ("• 8: 5\n• Even Eater: 3", BOTH),
    "dashes as bullets": ("- 8: 5\n- Even Eater: 3", BOTH),
    "pluses as bullets": ("+ 8: 5\n+ Even Eater: 3", BOTH),
    "bullets in a table": ("- 8,5\n- Even Eater,3", BOTH),
    "numbered lines": ("1. Alien 8: 5\n2. Even Eater: 3", BOTH),
    "a bullet before a minus": ("- 8: 5\n- -1: 2\n- Germ: 1", {"8": 5, "germ": 1, "-1": 2}),
    "signs with a space": ("8,5\n+ 1,2\n- 1,2", {"8": 5, "+1": 2, "-1": 2}),
    "a range": ("Aliens 3-5: 2 each\nGerm: 1", {"3": 2, "4": 2, "5": 2, "germ": 1}),
    "a range of Minusaurs": ("-1 to -2,1 each\nGerm,5", {"germ": 5, "-1": 1, "-2": 1}),
    "scientific counts": ("card,count\n8,5E+00\nEven Eater,3.00E+00", BOTH),
    "a bare sum": ("Card,Count\n8,5\nEven Eater,3\n,8", BOTH),
    "subtotals": ("8,5\nSubtotal,5\nEven Eater,3\nSubtotal,3\nTotal,8", BOTH),
    "a total in a list": ("8: 5\nEven Eater: 3\nTotal: 8 cards", BOTH),
    "headings": ("Aliens\n8: 5\nEaters:\nEven Eater: 3", BOTH),
    "a family's heading": ("Card,Count\n8,5\nMinusaurs,\nMinusaur -1,1", {"8": 5, "-1": 1}),
    "side by side": ("Card,Count,,Powers,\n8,5,,Even Eater,3\n,,,Germ,2", {**BOTH, "germ": 2}),
    "aliens on the right": ("Even Eater,3,,card,count\n,,,8,5", BOTH),
    "other figures beside": ("Card,Count,,Min,Max\n8,5,,1,9\nEven Eater,3,,2,9", BOTH),
    "mac roman": ("Alienígena 8,5\nComepares,3".encode("mac-roman"), BOTH),
    "mac roman bullets": ("• 8: 5\n• Even Eater: 3".encode("mac-roman"), BOTH),
    "a title with a year": ("Alien Hotshots 1995\n8: 5\nEven Eater: 3", BOTH),
}


@pytest.mark.parametrize("form", READ)
def test_a_typed_deck_is_read_whole(form):
    text, deck = READ[form]
    assert read(text).deck == deck


REFUSED = {
    "a dash that may be a bullet": ("- 2: 4\n- 7: 5", 1, "Minusaur −2, or the alien 2"),
    "a bullet with no space": ("-2: 4\n-Germ: 2", 1, "after a bullet"),
    "a range with one count": ("Aliens 1-10: 40\nGerm: 2", 1, "of each or of all"),
    "two numbers among count-first lines": ("3 Odd Eaters\n7: 5", 2, "which number is the card"),
    "times with nothing to go by": ("Germ: 2\n4 x 7", 2, "which number is the card"),
    "two cards on the first line": ("Odd Eater 3 and Germ 2\n7: 5\nBlack Hole: 2", 1, "Odd Eater"),
    "two cards in a title's place": ("Odd Eater 3, Germ 2\n7,5\nBlack Hole,2", 1, "Odd Eater"),
    "a count in words, first": ("three Odd Eaters\nGerm: 2", 1, "three Odd Eaters"),
    "aliens in words": ("four sevens\nGerm: 2", 1, "four sevens"),
    "a slip with the count first": ("3 Odd Eatrs\n2 Germs", 1, 'Did you mean "Odd Eater"'),
    "a card above the header": ("3 Germs\ncard,count\n7,5", 1, "3 Germs"),
    "a second table with no gap": ("Card,Count,Powers,\n7,5,Germ,2", 2, "second card"),
    "a card in a note's cell": ("Card,Count,Note\n7,5,Germ x2", 2, "second card"),
    "a card beside a total": ("Card,Count,Powers,\n7,5\nTotal,5,Germ,2", 3, "second card"),
    "a bare count that is no sum": ("Card,Count\n7,5\n,5", 3, "no card"),
    "a heading above nothing of its kind": ("Card,Count\nPlustoids,\n7,5", 2, "Plustoid"),
    "a card far to the right": ("Germ,2" + "," * 60 + "7,5", 1, "column 50"),
}


@pytest.mark.parametrize("fault", REFUSED)
def test_a_line_that_may_hold_a_card_is_refused_if_it_is_not_read(fault):
    text, line, cause = REFUSED[fault]
    with pytest.raises(Refusal, match=f"line {line}: .*{re.escape(cause)}"):
        read(text)


def test_titles_and_notes_are_reported():
    file = read("Our box\n\n# recount these\n8: 5\nPower cards\nEven Eater: 3\nSubtotal: 8")
    assert [*map(tuple, file.skipped)] == [
        (1, "Our box"), (3, "# recount these"), (5, "Power cards"), (7, "Subtotal: 8"),
    ]  # fmt: skip
    assert decks.notes(file, "es")[0] == "La línea 1 se ha saltado como título o nota: «Our box»"


CARDS = {
    "Alien 7": "7", "8": "8", "12": "12", "Odd Eater": "odd-eater", "Germs": "germ",
    "Black Hole": "black-hole", "Plustoid +2": "+2", "-1": "-1", "Comepares": "even-eater",
}  # fmt: skip
FORMS = [
    "{card},{n}", "{card};{n}", "{card}\t{n}", "{card} {n}", "{card}: {n}", "{card}: {n} cards",
    "{card} ({n})", "{card} x {n}", "{card} - {n}", "• {card}: {n}", "- {card}: {n}",
    "{n} x {card}", "{card} = {n} in all", "we have {n} of the {card} cards", ",,,{card},{n}",
]  # fmt: skip
NOTES = ["Our box", "Card,Count", "Power cards", "# torn", "Counted on 2024-05-01", "Plustoids", ""]


@st.composite
def files(draw):
    """Lines of text, each with the card and count that its writer meant, if any."""
    forms = draw(st.lists(st.sampled_from(FORMS), min_size=1, max_size=2))
    names = draw(st.lists(st.sampled_from([*CARDS]), min_size=1, max_size=6, unique=True))
    lines = [(note, None) for note in draw(st.lists(st.sampled_from(NOTES), max_size=2))]
    for name in names:
        count = draw(st.integers(1, 6))
        text = draw(st.sampled_from(forms)).format(card=name, n=count)
        lines.append((text, (CARDS[name], count)))
    return draw(st.permutations(lines))


@settings(deadline=None, derandomize=True, database=None, max_examples=300)
@given(files())
def test_each_line_is_read_as_it_was_meant_or_reported_or_refused(lines):
    try:
        deck, skipped = read("\n".join(text for text, _ in lines))
    except Refusal as refusal:
        assert refusal.code == "bad-deck"  # noqa: PT017 - either outcome is allowed
        return
    reported = {line for line, _ in skipped}
    assert deck == dict(
        meant for line, (_, meant) in enumerate(lines, 1) if meant and line not in reported
    )
    for line, (text, meant) in enumerate(lines, 1):
        assert meant or line in reported or text in ("", "Card,Count")
