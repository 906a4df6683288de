import base64

import pytest

from saucer.engine.errors import Refusal
from saucer.games.hotshots.tools.deck_routes import deck, deck_file
from saucer.games.hotshots.tools.referee_routes import judge


def test_with_nothing_given_the_deck_is_ours():
    assert deck({})["size"] == 54


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_a_downloaded_deck_can_be_uploaded_again(ending):
    file = deck_file({"cards": {"-1": 2, "3": 9, "germ": 0}, "format": ending, "language": "es"})
    assert file["name"] == f"baraja-hotshots.{ending}"
    assert deck(file)["cards"] == {"3": 9, "-1": 2}


def test_the_referee_answers_in_the_language_asked_for():
    assert judge({"cards": ["7+2", "8"], "language": "es"})["verdict"] == "Gana el 7 + 2 = 9."


@pytest.mark.parametrize(
    ("route", "body", "code"),
    [
        (judge, {}, "bad-message"),
        (judge, {"cards": [7, 4]}, "bad-message"),
        (judge, {"cards": ["7"], "language": "xx"}, "bad-message"),
        (judge, {"cards": ["7"], "powers": "super"}, "bad-option"),
        (judge, {"cards": ["\ud800"]}, "bad-cards"),
        (deck, {"file": "é"}, "bad-message"),
        (deck, {"file": base64.b64encode(b"Wizard,1").decode()}, "bad-deck"),
        (deck, {"cards": {"7": 501}}, "bad-option"),
        (deck_file, {"cards": {"=1+1": 1}}, "bad-option"),
        (deck_file, {"format": "exe"}, "bad-message"),
    ],
)
def test_a_bad_request_is_refused(route, body, code):
    with pytest.raises(Refusal) as caught:
        route(body)
    assert caught.value.code == code
