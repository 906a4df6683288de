import csv
import io

import pytest

from saucer import i18n
from saucer.games.hotshots.rules.cards import CARDS
from saucer.games.hotshots.tools import decks

EVERY_CARD = {card: 1 + place % 4 for place, card in enumerate(CARDS)}

# As the first release wrote them. Renaming a card in the catalog must not orphan these.
RELEASED = {
    "en": "card,count\r\n7,5\r\nOdd Eater,1\r\nEven Eater,2\r\nSpace Germ,3\r\nBlack Hole,4\r\n"
    "Plustoid +2,1\r\nMinusaur -1,2\r\n",
    "es": "carta,cantidad\r\n7,5\r\nComeimpares,1\r\nComepares,2\r\nGermen Espacial,3\r\n"
    "Agujero Negro,4\r\nSumatoide +2,1\r\nRestasaurio -1,2\r\n",
}


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize("ending", decks.FORMATS)
def test_what_we_write_we_read(ending, language):
    assert decks.read(decks.write(EVERY_CARD, ending, language), "deck").deck == EVERY_CARD


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_a_spreadsheet_finds_no_formula_and_nothing_to_convert(language):
    text = decks.write(EVERY_CARD, "csv", language).decode("ascii")
    cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row if cell]
    assert len(cells) == 3 + 2 * len(CARDS)
    assert [cell for cell in cells if not (cell.isdigit() or cell[0].isalpha())] == []


@pytest.mark.parametrize("language", RELEASED)
def test_format_1_stays_as_it_is(language):
    deck = {"7": 5, "odd-eater": 1, "even-eater": 2, "germ": 3, "black-hole": 4, "+2": 1, "-1": 2}
    file = f"Saucer deck format 1,\r\n{RELEASED[language]}".encode()
    assert decks.write(deck, "csv", language) == file
    assert decks.read(file, "deck.csv").deck == deck
