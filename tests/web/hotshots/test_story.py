"""The caption is true and whole after every move of 1,300 dealt games."""

import json
import random
import re
from collections import Counter
from itertools import islice

import pytest

import saucer
from saucer import i18n
from saucer.games.hotshots.tools.reasons import explain
from tests.support import tabletop

NAMES = ["Ana", "Ben", "Cleo", "Dev"]
GAMES_A_LANGUAGE = 300
GAMES_WITH_A_HAND = 350
MOST_MOVES = 40
AFTER_A_RELOAD = 24
"""How many events a fresh table has. With a hand, the test keeps about as many as a journal."""

CAPTIONS = """async ([language, names, kept, games]) => {
    const { loadLanguage } = await import("./web/core/i18n.js");
    const { captionOf } = await import("./games/hotshots/web/table/story.js");
    await loadLanguage(language);
    return JSON.stringify(JSON.parse(games).map(([{ powers, hand }, moves]) => {
        const events = [];
        return moves.map((move) => {
            events.push(...move);
            return captionOf(events.slice(hand ? -4 * kept : -kept), { names, powers, hand });
        });
    }));
}"""

WORDS = {
    "en": {
        "win": "wins the round!",
        "won": "won the last round",
        "war": "War between",
        "germ": "Throw again",
        "nobody": "Nobody wins",
        "ended": "wins the game|share the win|a draw",
        "hole": "Black Hole",
        "again": "throws? again",
        "takes": r"{} takes {} cards?\.",
        "too few": "too few cards for a war",
        "no card": "no card",
    },
    "es": {
        "win": "gana la ronda",
        "won": "ganó la ronda anterior",
        "war": "Guerra entre",
        "germ": "otra vez",
        "nobody": "Nadie gana",
        "ended": "gana la partida|comparten la victoria|un empate",
        "hole": "Agujeros? Negro",
        "again": "lanzan? otra vez",
        "takes": r"{} se lleva {} cartas?\.",
        "too few": "suficientes para una guerra",
        "no card": "no tienen? carta que",
    },
}


def captions(page, server, language, games):
    """For each game, given as its options and each move's events: the caption after each move."""
    page.goto(f"{server.url}healthz")
    wanted = [language, NAMES, AFTER_A_RELOAD, json.dumps(games)]
    return json.loads(page.evaluate(CAPTIONS, wanted))


def scenes_that_go_astray(page, games):
    """The moves whose events, as the table follows them, do not lead to the engine's view."""
    return page.evaluate(
        """async (games) => {
            const { Scene } = await import("./games/hotshots/web/table/scene.js");
            return JSON.parse(games).flatMap(([start, moves]) => {
                const scene = new Scene(start);
                return moves.filter(([events, view]) => {
                    for (const event of events) scene.follow(event);
                    return !scene.matches(view) || scene.view.leader !== view.leader;
                }).slice(0, 1);
            });
        }""",
        json.dumps(games),
    )


def dealt(seed, hand):
    """The start of a game with our deck or, more often, a small odd one: its view and moves."""
    rng = random.Random(seed)
    stock = {"players": rng.randint(2, 4), "rounds": rng.choice([None, 3, 10])}
    options = tabletop.odd_options(seed) if seed % 5 else stock
    match = saucer.new("hotshots", seed, **options, hand=hand)
    start = match.view(None)
    moves = [
        (match.play(seat, action), match.view(None))
        for seat, action in islice(tabletop.random_moves(match, seed), MOST_MOVES)
    ]
    return start, moves


def named(text):
    return [seat for seat, name in enumerate(NAMES) if name in text]


class Reader:
    """Follows a game forwards, with the engine's views, and checks each caption against it."""

    def __init__(self, language, powers, met):
        self.language, self.powers, self.met = language, powers, met
        self.words = WORDS[language]
        self.used, self.at_war = [], False
        self.rivals, self.taker = [], None

    def says(self, text, word):
        return bool(re.search(self.words[word], text))

    def check(self, events, view, caption):
        if "leader" in view:
            events = self.without_filling(events)
        last = {event["type"]: event for event in events}
        text = " ".join([caption["headline"], *caption["lines"]])
        assert not re.search(r"null|undefined|NaN|[{}]|  ", text)
        if showdown := last.get("showdown"):
            self.check_reasons(showdown, events, caption)
            self.rivals = self.due(view)
        self.check_headline(last, events, view, caption)
        self.check_drops(events, caption)
        if took := last.get("took"):
            assert re.search(self.words["takes"].format(NAMES[took["seat"]], took["count"]), text)
            self.met[took["why"]] += 1
        self.used = view["used"]

    def without_filling(self, events):
        """Those of a move with a hand that its caption is about: no draws, and only one round."""
        events = [
            each for each in events if each["type"] not in ("led", "drew", "gave", "shuffled")
        ]
        ends = [nth for nth, each in enumerate(events) if each["type"] in ("took", "stayed")]
        if len(ends) < 2:
            return events
        self.met["round with no throw"] += 1
        self.at_war = False
        return events[ends[-2] + 1 :]

    def due(self, view):
        return sorted(view.get("due", view["to_act"]))

    def check_headline(self, last, events, view, caption):
        headline = caption["headline"]
        if "ended" in last:
            kind, seats = "ended", view["winners"]
            assert not self.says(" ".join(caption["lines"]), "win")
        elif "took" in last:
            kind, seats = "win", [last["took"]["seat"]]
            self.taker = seats
        elif "stayed" in last:
            kind, seats = "nobody", []
            self.taker = seats
        elif "showdown" in last:
            kind = last["showdown"]["result"]
            seats = self.due(view) if kind == "war" else []
        elif "swallowed" in last:
            kind, seats = "hole", []
            again = "".join(line for line in caption["lines"] if self.says(line, "again"))
            assert named(again) == (self.due(view) if view["phase"] == "throw" else [])
        elif events[-1]["type"] == "passed":
            return
        elif self.says(headline, "won"):
            assert "leader" in view
            assert (events[-1]["type"], view["wars"]) == ("threw", 0)
            kind, seats = "won", self.taker
        elif self.says(headline, "war") or self.says(headline, "germ"):
            # The war, or the new throw, that the last showdown called is still going on.
            assert view["phase"] == "throw"
            assert self.says(headline, "war") == self.at_war
            assert set(named(headline)) <= set(self.rivals)
            return
        else:
            assert events[-1]["seat"] in named(headline)
            assert not self.says(headline, "win")
            return
        assert self.says(headline, kind)
        assert named(headline) == seats
        self.met[kind] += 1

    def check_reasons(self, showdown, events, caption):
        showing, numbers = showdown["showing"], showdown["numbers"]
        drawn = [(card["name"], card["changedTo"]) for card in caption["cards"]]
        assert drawn == [
            (card, None if str(number) == card else number)
            for card, number in zip(showing, numbers, strict=True)
            if card
        ]
        if len(drawn) < 2:
            assert named(caption["lines"][0]), "It says who ran out of cards."
            return
        uses = [*self.used, *([use["card"], use["on"]] for use in tabletop.told(events, "used"))]
        used = [[card for card, on in uses if on == seat] for seat in range(len(showing))]
        sentences = explain(showdown, used, self.powers, self.language)
        assert [line for line in caption["lines"] if line in sentences] == sentences
        self.met[showdown["why"]] += 1
        self.met["sum"] += any(used)

    def check_drops(self, events, caption):
        for event in events:
            if event["type"] == "showdown":
                self.at_war = event["result"] == "war"
            elif event["type"] in ("took", "stayed"):
                self.at_war = False
            elif event["type"] == "dropped":
                word = "too few" if self.at_war else "no card"
                told = [caption["headline"], *caption["lines"]]
                assert any(self.says(line, word) and event["seat"] in named(line) for line in told)
                self.met[word] += 1


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_caption_names_what_last_happened_and_explains_it(page, server, language):
    first = i18n.LANGUAGES.index(language) * 1000
    games = {seed: dealt(seed, 0) for seed in range(first, first + GAMES_A_LANGUAGE)}
    seeds = range(first + 10_000, first + 10_000 + GAMES_WITH_A_HAND)
    games |= {seed: dealt(seed, 2 + seed % 4) for seed in seeds}
    asked = [(start["options"], [events for events, _ in moves]) for start, moves in games.values()]
    met = {"classic": Counter(), "hand": Counter()}
    for seed, told in zip(games, captions(page, server, language, asked), strict=True):
        start, moves = games[seed]
        way = "hand" if "leader" in start else "classic"
        reader = Reader(language, start["options"]["powers"], met[way])
        for (events, view), caption in zip(moves, told, strict=True):
            try:
                reader.check(events, view, caption)
            except AssertionError as error:
                error.add_note(f"Seed {seed}: {events}\n{caption}")
                raise
    rare = {"unopposed", "nobody", "hole", "too few", "no card", "sum", "germ-war", "eater-war"}
    assert {kind for kind in rare if met["classic"][kind] < 3} == set()
    assert {kind for kind in (*rare, "won") if met["hand"][kind] < 3} == set()
    assert scenes_that_go_astray(page, [games[seed] for seed in seeds]) == []


CASES = {
    "5 / 8 2 2 12 5 / 7 10 10 / 8": "Ben wins the round! "
    "8 and 8 are tied for the highest number. "
    "8 beats 5 and 7. Dev has too few cards for a war. Nobody else has a card to throw, "
    "so Ben takes 4 cards. Ana and Dev are out of cards.",
    "8 5 5 5 / 8 5 5 5 / 8 5 5 5": "War between Ana, Ben and Cleo! "
    "8, 8 and 8 are tied for the highest number.",
    "odd-eater 5 / 8 5 / 12 5": "Cleo wins the round! 12 is even. "
    "No Eater here can eat the 12, and an Eater "
    "loses to an alien that it cannot eat. 12 beats 8. Cleo takes 3 cards.",
    "5 5 5 5 / black-hole 5 5 5": "A Black Hole! It swallows everyone's next two cards, for good. "
    "Ben throws again.",
    "8 5 5 5 / 8 5 / 2 2": "Ana wins the round! Ben has too few cards for a war. "
    "Ana takes 7 cards. Ben is out of cards.",
}


def test_the_words_of_some_captions(page, server):
    games = []
    for piles in CASES:
        match = tabletop.deal(*piles.split("/"))
        events = [event for seat in match.to_act for event in match.play(seat, "throw")]
        if piles.endswith("2 2"):
            events += tabletop.throw_all(match)
        games.append(({"powers": "printed"}, [events]))
    told = captions(page, server, "en", games)
    assert [" ".join([each["headline"], *each["lines"]]) for [each] in told] == [*CASES.values()]
