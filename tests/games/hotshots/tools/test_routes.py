import base64
import json
import math

import pytest

from saucer.engine.errors import Refusal
from saucer.games.hotshots.tools import deck_trial
from saucer.games.hotshots.tools.deck_routes import deck, deck_file
from saucer.games.hotshots.tools.deck_trial import Tally, trial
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
        (trial, {"options": {"deck": {"7": 1}}}, "bad-option"),
        (trial, {"options": {"hand": 1}}, "bad-option"),
        (trial, {"tally": {"counts": [0]}}, "bad-message"),
        (trial, {"tally": {name: [] for name in Tally._fields}}, "bad-message"),
        (trial, {"tally": {name: [-1] for name in Tally._fields}}, "bad-message"),
    ],
)
def test_a_bad_request_is_refused(route, body, code):
    with pytest.raises(Refusal) as caught:
        route(body)
    assert caught.value.code == code


def whole_trial(**options):
    found = {"tally": None, "games": 0, "most": 1}
    while found["games"] < found["most"]:
        found = trial({"options": options, "tally": json.loads(json.dumps(found["tally"]))})
    return found


@pytest.fixture
def few_games(monkeypatch):
    monkeypatch.setattr(deck_trial, "GAMES", 120)
    monkeypatch.setattr(deck_trial, "SLOW_SECONDS", math.inf)


def test_a_trial_finds_skill_only_where_there_is_a_choice(few_games):
    plain = {"5": 4, "7": 4, "8": 4, "12": 4}
    luck, hand = (whole_trial(deck=plain, rounds=20, hand=size) for size in (0, 3))
    assert luck["skill"]["low"] < 0.5 < luck["skill"]["high"]
    assert hand["skill"]["low"] > 0.5
    assert hand["minutes"]["low"] > luck["minutes"]["high"]
    decided = {mark: share["value"] for mark, share in luck["decided_by"].items() if share["value"]}
    assert decided.keys() == {"plain", "war"}
    assert sum(decided.values()) == pytest.approx(1)


def test_a_trial_finds_an_unfair_deal_however_it_is_batched(few_games, monkeypatch):
    """The first seat is dealt two of the three 7s, and wins every war."""
    found = whole_trial(deck={"7": 3})
    assert [seat["value"] for seat in found["seats"]] == [1, 0]
    assert found["minutes"]["value"] == pytest.approx(5 / 60)
    monkeypatch.setattr(deck_trial, "BATCH_SECONDS", 0)
    assert trial({"options": {"deck": {"7": 3}}})["games"] == 1
    assert whole_trial(deck={"7": 3}) == found


def test_a_trial_stops_a_game_that_is_endless_or_too_slow(few_games, monkeypatch):
    monkeypatch.setattr(deck_trial, "BATCH_SECONDS", 0)
    huge = {str(number): 5 for number in range(1, 100)}
    found = trial({"options": {"deck": huge}})
    assert (found["endless"]["value"], found["minutes"]["value"]) == (1, 60)
    assert found["seats"] == [None, None]

    monkeypatch.setattr(deck_trial, "SLOW_SECONDS", -1)
    found = trial({"options": {"deck": huge, "hand": 3}})
    assert (found["games"], found["slow"], found["minutes"]) == (1, 1, None)
