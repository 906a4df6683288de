import pytest

import saucer
from saucer import i18n, registry
from saucer.i18n.formatter import format_entry
from tests.support import fixtures

NAMES = ["Ana", "Iñaki", "{count}", "<b>"]

ENTRIES = {
    "list": "{first} and {last}",
    "cards": {"by": "count", "0": "no cards", "one": "a card", "other": "{count} cards"},
    "winner": "{seats[0]:player} wins with {numbers[seats[0]]}.",
    "war": {"by": "seats", "one": "{seats:player} is alone.", "other": "{seats:player} fight."},
    "card": {"by": "value", "germ": "the Germ", "none": "nothing", "other": "the {value}"},
    "shown": "{showing:card}",
}


@pytest.mark.parametrize(
    ("key", "facts", "said"),
    [
        ("cards", {"count": 0}, "no cards"),
        ("cards", {"count": 1}, "a card"),
        ("cards", {"count": 21}, "21 cards"),
        ("winner", {"seats": [1], "numbers": [-3, -1]}, "Iñaki wins with −1."),
        ("war", {"seats": [2]}, "{count} is alone."),
        ("war", {"seats": [0, 1, 3]}, "Ana, Iñaki and <b> fight."),
        ("shown", {"showing": ["germ", None, "by"]}, "the Germ, nothing and the by"),
    ],
)
def test_an_entry_is_chosen_and_filled_in(key, facts, said):
    assert format_entry(ENTRIES, key, {**facts, "names": NAMES}) == said


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_event_of_every_saved_game_is_told_without_a_gap(language):
    for name in fixtures.names():
        match = saucer.load(fixtures.record(name))
        story = " ".join(
            registry.catalog().tell(match.game, e, "ABCD", language) for e in match.events(0)
        )
        assert story.strip()
        assert not any(gap in story for gap in ("None", "{", "}", " .", ",,")), name
