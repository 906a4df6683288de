import pytest

from saucer import i18n
from saucer.games.hotshots.rules.cards import CARDS
from saucer.games.hotshots.tools.card_names import find, name_of, resembles

NAMES = {
    "odd-eater": ["Odd Eater", "odd_eater", "ODDEATER", " odd  eaters ", "Odd\xa0Eater(s)"],
    "even-eater": ["Even-Eater", "Comepares", "come pares", "even\u200b eater"],
    "germ": ["GERM", "germs", "Space Germs", "germen", "Gérmenes espaciales"],
    "black-hole": ["Black Holes", "blackhole", "agujeros negros"],
    "7": ["7", "07", "7.0", "7,00", "Alien 7", "aliens #7", "alien-7", "7 aliens", "７"],
    "+2": ["+2", "+ 2", "'+2", '="+2"', "Plustoid 2", "plustoids (+2)", "plus 2", "sumatoide +2"],
    "-1": ["-1", "−1", "–1", "Minusaur 1", "minusaur-1", "-1 Minusaurs", "Restasaurios −1"],
}


@pytest.mark.parametrize("card", NAMES)
def test_a_card_is_found_as_people_type_it(card):
    assert {name: find(name) for name in NAMES[card]} == dict.fromkeys(NAMES[card], card)


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_card_is_found_by_the_name_that_we_give_it(language):
    assert tuple(find(name_of(card, language)) for card in CARDS) == CARDS


def test_what_could_mean_two_things_or_nothing_is_no_card():
    doubtful = ["", "0", "100", "+0", "+10", "7.5", "7.000", "7 5", "eater", "Plustoid", "Alien"]
    doubtful += ["Plustoid -2", "Minusaur +2", "Alien -2", "Germ 2", "germ?", "7+2", "9" * 5000]
    assert [name for name in doubtful if find(name)] == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Odd Eatr", "odd-eater"), ("Plustiod 3", "+3"), ("Minusaur", "-1"), ("Wizard", None)],
)
def test_a_slip_gets_a_suggestion(typed, meant):
    assert resembles(typed) == meant
