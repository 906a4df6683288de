"""Sure winners, and what aids and hints say of a hand. All is checked by playing the real game."""

import re
from functools import cache
from itertools import count

import pytest

import saucer
from saucer import i18n, registry
from saucer.games.hotshots import GAME
from saucer.games.hotshots.rules.cards import ALIENS, EATERS
from saucer.games.hotshots.sure_winners import Volley, is_sure
from tests.support.tabletop import by_seat, deal, odd_options, random_moves, told

NAMES = ["Ana", "Ben", "Cy", "Di"]


def say(key, facts, language="en"):
    return registry.catalog().say(key, {**facts, "names": NAMES}, language)


def cards(match):
    seat = match.to_act[0]
    return GAME.aids(match.view(seat), match.legal(seat))["cards"]


@pytest.mark.parametrize(
    ("own", "rival", "light", "sentence"),
    [
        ("11", "even-eater 8", "sure", "Ben can't beat your 11: Ben's Eater eats only evens."),
        ("11", "5 8", "sure", "Ben can't beat your 11: it is the highest number."),
        ("2", "even-eater", "sure", "it is too disgusting for Ben's Even Eater."),
        ("4", "germ 2", "sure", "it has medicine against Ben's Space Germ."),
        ("odd-eater", "5 7", "sure", "it meets only odd numbers, and eats them."),
        ("+3 7", "8 5", "with-orbit", "but is sure to if you use your orbit cards well."),
        ("+1 odd-eater", "10", "with-orbit", "if you use your orbit cards well."),
        ("+3 11", "+2 10", "likely", "if you use your orbit cards well."),
        ("11", "+3 10", "likely", "But watch out for orbit cards!"),
        ("11", "8 odd-eater", None, "Ben can beat your 11 with the Odd Eater."),
        ("11", "8 11", None, "Ben can answer your 11 with the 11, and start a war."),
        ("11", "8 black-hole", None, "a Black Hole can bring Ben a new card."),
    ],
)
def test_what_help_lights_and_says(own, rival, light, sentence):
    [card] = cards(deal(own, rival, hand=2))
    assert card["light"] == light
    assert say("hotshots.outlook", card).endswith(sentence)


def test_a_hint_says_why():
    match = deal("11 4 5 5 5", "even-eater 8 5 5 5", hand=2, rounds=1)
    _, why, facts = GAME.advise(match.view(0), match.legal(0))
    assert [say("hotshots.hint", {**facts, "why": why}, each) for each in ("en", "es")] == [
        "Throw your 11. Ben can't beat your 11: Ben's Eater eats only evens.",
        "Lanza tu 11. Ben no puede ganarle a tu 11: el Comilón de Ben solo come pares.",
    ]


def test_a_search_that_is_cut_short_does_not_know():
    volley = Volley.of(deal("99", "+1 +2 +3 -1 -2 -3 5", hand=2).view(0))
    assert (is_sure(volley, "99", 10), is_sure(volley, "99")) == (None, True)


@cache
def positions():
    """Throws from hands, in games with few orbit cards, so that every way on can be played out."""
    found = []
    for seed in count():
        options = odd_options(seed) if seed % 4 else {"players": 2 + seed % 3, "rounds": 8}
        match = saucer.new("hotshots", seed, **options, hand=2 + seed % 3)
        for _, (seat, action) in zip(range(14), random_moves(match, seed), strict=False):
            if action.startswith("throw") and sum(map(len, by_seat(match, "orbit"))) <= 2:
                found.append(match.copy())
            match.play(seat, action)
        if len(found) > 700:
            break
    return found


def can_force(match, seat, actor, action, allowed=("throw", "pass", "use", "sell", "bid 1")):
    """Whether, after this action, the seat can win the showdown with no Black Hole firing."""
    match = match.copy()
    events = match.play(actor, action)
    if told(events, "swallowed"):
        return False
    for showdown in told(events, "showdown"):
        return (showdown["result"], showdown["seats"]) == ("win", [seat])
    actor = match.to_act[0]
    actions = [each for each in match.legal(actor) if each == "bid 1" or each.split()[0] in allowed]
    results = (can_force(match, seat, actor, each, allowed) for each in actions)
    return any(results) if actor == seat else all(results)


def test_a_card_is_sure_exactly_when_no_play_of_the_others_can_stop_it():
    for match in positions():
        seat = match.to_act[0]
        for card in cards(match):
            sure = can_force(match, seat, seat, card["action"])
            assert is_sure(Volley.of(match.view(seat)), card["card"]) == sure, match.record()
            assert (card["outlook"] in ("sure", "with-orbit")) == sure, match.record()
            assert (card["light"] == "sure") == (card["outlook"] == "sure")


def standing(match, *throws):
    """The showdown of a classic game in which these cards, and those that show, are thrown."""
    shown = {**dict(enumerate(by_seat(match, "showing"))), **dict(throws)}
    seats = [seat for seat, card in shown.items() if card not in (None, "black-hole")]
    if len(seats) < 2:
        return "win", seats
    game = deal(*(shown[seat] for seat in seats), powers=match.view(None)["options"]["powers"])
    events = [event for seat in game.to_act for event in game.play(seat, "throw")]
    showdown = told(events, "showdown")[0]
    return showdown["result"], [seats[place] for place in showdown["seats"]]


def check_outlook(match, facts):
    seat, view = match.to_act[0], match.view(None)
    own, rival, other = (seat, facts["card"]), facts.get("rival"), facts.get("other")
    if rival is not None:
        place = view["seats"][rival]
        assert other == place["showing"] or (rival in view["due"] and other in place["hand"])
    result, seats = standing(match, own, *[(rival, other)] * (rival is not None))
    match facts["outlook"]:
        case "sure" | "ahead":
            assert can_force(match, seat, seat, facts["action"], ("throw", "pass"))
            check_reason(view, facts)
        case "beatable" | "loses":
            assert (result, seats) == ("win", [rival])
        case "tieable":
            assert (result, seat in seats, rival in seats) == ("war", True, True)
        case "war":
            assert (result, seats) == ("war", sorted([seat, *facts["rivals"]]))
        case "left-out":
            assert (result, seats) == ("war", facts["rivals"])
        case "catchable":
            assert (result, other) == ("germ", "germ")
        case "germ":
            assert result == "germ"
        case "unknown" | "open":
            assert standing(match, own) == ("win", [seat])


def check_reason(view, facts):
    card, other = facts["card"], facts.get("other")
    met = [place["showing"] for place in view["seats"] if place["showing"]]
    met += [each for rival in view["due"][1:] for each in view["seats"][rival]["hand"]]
    match facts["because"]:
        case "highest":
            assert all(ALIENS[each] < ALIENS[card] for each in met)
        case "eats":
            assert all(ALIENS[each] % 2 == (card == "odd-eater") for each in met)
        case "uneaten":
            assert other in EATERS
            assert ALIENS[card] % 2 == (other == "even-eater")
        case because:
            expected = {"inedible": ("2", "even-eater"), "germ-proof": ("4", "germ")}
            assert (card, other) == expected[because] if met else because == "alone"


def test_every_outlook_is_true_and_has_a_sentence():
    seen = {}
    for match in positions():
        assert [card["card"] for card in cards(match)] == by_seat(match, "hand")[match.to_act[0]]
        for card in cards(match):
            check_outlook(match, card)
            seen[card["outlook"], card.get("because")] = card
    entry = registry.catalog().entries("en")["hotshots.outlook"]
    assert {outlook for outlook, _ in seen} == entry.keys() - {"by"}
    for language in i18n.LANGUAGES:
        assert not any("None" in say("hotshots.outlook", card, language) for card in seen.values())


def test_every_hint_is_true_and_has_a_sentence():
    aims = set()
    for match in positions()[::3]:
        seat = match.to_act[0]
        action, why, facts = GAME.advise(match.view(seat), match.legal(seat))
        assert action == facts["action"]
        assert {key: facts[key] for key in facts.keys() - {"aim", "kept"}} in cards(match)
        aims.add(facts.get("aim"))
        check_aim(match, facts)
        for language in i18n.LANGUAGES:
            said = say("hotshots.hint", {**facts, "why": why}, language)
            assert not re.search("None|  ", said)
    assert aims >= {None, "throw-last", "see-first", "keep", "no-winner"}


def check_aim(match, facts):
    seat, plain = match.to_act[0], ("throw", "pass")
    match facts.get("aim"):
        case "keep":
            assert can_force(match, seat, seat, f"throw {facts['kept']}", plain)
        case "no-winner":
            assert not any(can_force(match, seat, seat, each, plain) for each in match.legal(seat))
        case "see-first":
            assert len(match.view(seat)["due"]) > 1
        case "throw-last":
            after = match.copy()
            after.play(seat, facts["action"])
            while after.view(None)["phase"] in ("orbit", "auction"):
                after.play(after.to_act[0], "pass")
            if after.view(None)["round"] == match.view(None)["round"] and not after.over:
                assert seat not in after.view(None)["due"][:-1]
