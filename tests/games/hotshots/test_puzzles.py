"""Puzzles, checked by trying every line of play through the public engine."""

from random import Random

import pytest

import saucer
from saucer import i18n
from saucer.engine.puzzles import LEVELS, spare_rng
from saucer.games.hotshots import GAME
from saucer.games.hotshots.puzzles import PUZZLES, levels

CATALOG = i18n.Catalog([GAME])
LADDERS = [None, *PUZZLES.skills]
LOSS, AGAIN, WIN = range(3)


def fares(seat, events):
    """How the seat does in the first showdown of these events, or None if there is none yet."""
    for event in events:
        if event["type"] == "swallowed":
            return AGAIN
        if event["type"] == "showdown":
            return (seat in event["seats"]) * (WIN if event["result"] == "win" else AGAIN)
    return None


def brute_force(match, seat):
    """Each legal action → the best that the seat can make sure of."""
    known = {}

    def after(position, actor, action):
        position = position.copy()
        if (result := fares(seat, position.play(actor, action))) is not None:
            return result
        view = position.view(None)
        key = repr((view["seats"], view["to_act"], view["window"]))
        if key not in known:
            [mover] = position.to_act
            best = WIN if mover == seat else LOSS
            results = []
            for reply in position.legal(mover):
                results.append(after(position, mover, reply))
                if results[-1] == best:
                    break
            known[key] = max(results) if mover == seat else min(results)
        return known[key]

    return {action: after(match, seat, action) for action in match.legal(seat)}


def check(puzzle):
    """Checks its answers, explanations and hints. Returns what each action makes sure of."""
    results = brute_force(puzzle.match, puzzle.seat)
    assert puzzle.answers == [action for action, result in results.items() if result == WIN]
    assert 0 < len(puzzle.answers) < len(results)
    for action, result in results.items():
        assert fares(puzzle.seat, PUZZLES.explain(puzzle, action)["events"]) == result

    seats = puzzle.match.view(None)["seats"]
    cards = [card for seat in seats for card in (seat["showing"], *seat["hand"], *seat["orbit"])]
    hints = PUZZLES.hints(puzzle)
    assert len(hints) > 1
    assert [hint["facts"]["hint"] == "answer" for hint in hints].index(True) == len(hints) - 1
    for hint in hints:
        facts = hint["facts"]
        assert set(facts.get("look", ())) <= set(cards)
        if "action" in facts:
            assert (results[facts["action"]] == WIN) == (facts["hint"] == "answer")
        if facts["hint"] == "sum":
            assert facts["number"] == facts["before"] + int(facts["look"][0])
        if facts["hint"] == "bigger":
            bigger = [action for action in results if int(action[6:]) > int(facts["card"])]
            assert bigger == puzzle.answers
        for language in i18n.LANGUAGES:
            assert "None" not in CATALOG.say(hint["text"], facts, language)
    return results


@pytest.mark.parametrize("level", LEVELS)
def test_the_answers_are_the_actions_that_win_and_every_other_can_be_beaten(level):
    for seed in range(12):
        made = saucer.puzzle("hotshots", level, seed)
        results = brute_force(saucer.load(made["record"]), made["seat"])
        assert made["answers"] == [action for action, result in results.items() if result == WIN]
        assert set(results.values()) == {LOSS, WIN}


@pytest.mark.parametrize("skill", LADDERS)
def test_answers_explanations_and_hints_are_true_at_every_level(skill):
    for level in LEVELS:
        for seed in range(6):
            puzzle = PUZZLES.make(level, Random(seed), skill)
            check(puzzle)
            assert skill in (None, puzzle.skill)
            events = PUZZLES.explain(puzzle, puzzle.answers[0])["events"]
            assert all(0 <= number <= 20 for number in filter(None, events[-1]["numbers"]))


@pytest.mark.parametrize("skill", ["odd-even", "adding"])
def test_no_level_is_solved_by_one_place_or_by_the_highest_or_lowest_card(skill):
    for level in LEVELS:
        puzzles = [PUZZLES.make(level, Random(seed), skill) for seed in range(16)]
        for order in (len, lambda action: int(action[6:]) if action[6:].isdigit() else 0):
            for place in (0, 1, -1):
                taps = [sorted(p.match.legal(p.seat), key=order)[place] for p in puzzles]
                assert not all(tap in p.answers for tap, p in zip(taps, puzzles, strict=True))


def test_the_spare_seed_gives_a_puzzle_at_every_level():
    for ladder in (levels.OVERALL, *levels.BY_SKILL.values()):
        assert all(level.search(spare_rng()) for level in ladder)


def facing(hand, shows, **more):
    return {"hand": hand, "rivals": [{"shows": shows}], **more}


@pytest.mark.parametrize(
    ("position", "answers"),
    [
        (facing("3 8", "5"), ["throw 8"]),
        (facing("5 8", "5"), ["throw 8"]),
        (facing("*3..4 9", "odd-eater"), ["throw 4"]),
        (facing("eater *eater", "13"), ["throw odd-eater"]),
        (facing("*1..12|germ even:4..8", "even-eater", not_highest=True), None),
        (facing("*2 even:4..12", "even-eater"), ["throw 2"]),
        (facing("*1..12 5..12", "germ"), ["throw 4"]),
        (facing("9 black-hole", "7"), ["throw 9"]),
        ({"hand": "9 black-hole", "rivals": [{"hand": "7 8"}]}, ["throw 9"]),
        ([facing("3 8", "5"), facing("8 4", "6")], ["throw 8"]),
        ({"shows": "5", "orbit": "-3", "rivals": [{"shows": "7"}]}, ["use -3 on 1"]),
        ({"shows": "3..9", "orbit": "+2", "rivals": [{"shows": "5"}]}, ["use +2 on 0"]),
        (
            {"shows": "8", "orbit": "+1", "rivals": [{"shows": "odd-eater"}], "needs_orbit": False},
            ["pass"],
        ),
        ({"hand": "7 10", "orbit": "+1", "rivals": [{"hand": "6 5", "orbit": "+2"}]}, ["throw 10"]),
    ],
)
def test_a_mission_can_write_a_position(position, answers):
    for seed in range(3):
        puzzle = PUZZLES.written(position, Random(seed), "comparing")
        check(puzzle)
        assert answers in (None, puzzle.answers)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ([], "a table or a list of tables"),
        (facing("3 8", "5", hnad="4"), "Did you mean 'hand'"),
        ({"hand": "3 8"}, "'rivals' must list"),
        (facing("3 eatr", "5"), "'eatr' is no card"),
        (facing("3 9..4", "5"), "'9..4' is no card"),
        (facing("3 8", 5), "must be cards in a text"),
        (facing("3 +2", "5"), "cannot hold '\\+2'"),
        (facing("8", "5"), "at least 2 cards"),
        (facing("1 2 3 4 5 6", "5"), "5 cards at most"),
        (facing("3 8", "*5"), "only in the player's 'hand'"),
        (facing("3 8", "black-hole"), "only in the player's 'hand'"),
        (facing("3 8", "5") | {"shows": "4"}, "either one card"),
        (facing("3 8", "5", orbit="+1 " * 6), "5 orbit cards at most"),
        (facing("3 8", "5", close=1), "true or false"),
        ({"shows": "3", "rivals": [{"shows": "5"}]}, "needs an 'orbit'"),
        (facing("*3 8", "5"), "No draw of these cards"),
        (facing("7 8", "5"), "No draw of these cards"),
    ],
)
def test_a_faulty_position_is_refused_with_its_cause(position, cause):
    with pytest.raises(ValueError, match=cause):
        PUZZLES.written(position, Random(0), "comparing")
