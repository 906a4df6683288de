"""The gentle bot, the bots with a hand, and what hard notices. benchmarks/ has the statistics."""

from functools import partial
from itertools import islice

import pytest

import saucer
from benchmarks.bots.answer_time import LARGEST, dealt, huge_orbits, played
from benchmarks.bots.ladder_hotshots import HAND, SURE, Row, bot_wins
from saucer.games.hotshots.bots.card_values import values_for
from saucer.games.hotshots.bots.gentle import Gentle
from saucer.games.hotshots.rules.showdown import judge
from saucer.games.hotshots.rules.view import cards_of
from tests.support.tabletop import deal, odd_options, play_bots, random_moves, throw_all, told

LEVELS = ["gentle", "easy", "hard"]
MORE = " 2 4 5 7 8 10 11 12" * 2


def choice(bot, match):
    seat = match.to_act[0]
    bot = saucer.bot("hotshots", bot, 0) if isinstance(bot, str) else bot
    return bot.choose(match.view(seat), match.legal(seat))


@pytest.mark.parametrize(
    ("own", "rival", "action"),
    [
        ("+3 7" + MORE, "5 2", "use +3 on 1"),
        ("+3 7" + MORE, "5" + MORE, "pass"),
        ("+3 5" + MORE, "7" + MORE, "pass"),
        ("+3 5 2", "7" + MORE, "use +3 on 0"),
    ],
)
def test_gentle_helps_who_is_behind_and_itself_only_when_far_behind(own, rival, action):
    match = deal(own, rival)
    throw_all(match)
    assert choice("gentle", match) == action


def test_gentle_says_that_it_helps_exactly_when_that_is_true():
    said = 0
    for seed in range(150):
        match = saucer.new("hotshots", seed, **odd_options(seed), hand=seed % 2 * 3)
        for seat, action in islice(random_moves(match, seed), 60):
            if action.startswith("use"):
                held = [cards_of(own) + bool(own["showing"]) for own in match.view(0)["seats"]]
                before, after = _winner(match), _winner(match, (seat, action))
                helps = after not in (None, before) and held[after] < held[seat]
                event = {"type": "helped", "seat": seat, "friend": after, "card": action.split()[1]}
                assert Gentle.remark(match.view(seat), action) == (event if helps else None)
                said += helps
            match.play(seat, action)
    assert said > 10


def _winner(match, move=None):
    """Who wins the showdown if, after this move, all pass."""
    match = match.copy()
    events = match.play(*move) if move else []
    while not told(events, "showdown"):
        events = match.play(match.to_act[0], "pass")
    showdown = told(events, "showdown")[0]
    return showdown["seats"][0] if showdown["result"] == "win" else None


@pytest.mark.parametrize(("rival", "action"), [("5 7", "throw 8"), ("5 12", "throw 5")])
def test_easy_throws_its_cheapest_sure_winner_or_else_its_cheapest(rival, action):
    assert choice("easy", deal("11 5 8" + MORE, f"{rival} 4" + MORE, hand=3)) == action


def test_hard_starts_a_war_in_which_it_throws_last_with_the_better_hand():
    match = deal("7 5 5" + MORE, "7 11 12" + MORE, hand=3, rounds=10)
    match.play(0, "throw 7")
    assert (choice("easy", match), choice("hard", match)) == ("throw 11", "throw 7")


@pytest.mark.parametrize(("earlier", "action"), [("10", "use +2 on 1"), ("5", "pass")])
def test_hard_stops_fearing_a_rival_who_let_a_win_go_by(earlier, action):
    match, hard = deal(f"+3 {earlier} 12" + MORE, "+2 12 11" + MORE), saucer.bot("hotshots", "hard")
    throw_all(match)
    match.play(0, "pass")
    match.play(1, choice(hard, match))
    throw_all(match)
    assert (choice("hard", match), choice(hard, match)) == ("pass", action)
    hard.learn(match.view(1))
    assert choice(hard, match) == "pass"


@pytest.mark.parametrize("level", LEVELS)
def test_bots_end_a_game_that_careful_players_would_repeat_for_ever(level):
    match = deal("12 5 5 5 5", "12 5 5 5 5", hand=5)
    assert play_bots(match, [saucer.bot("hotshots", level, seat) for seat in (0, 1)]).over


def test_bots_finish_games_with_a_hand_and_any_deck():
    for seed in range(20):
        options = {**odd_options(seed), "hand": 2 + seed % 4, "rounds": 12}
        bots = [saucer.bot("hotshots", LEVELS[(seed + seat) % 3], seed) for seat in range(4)]
        assert play_bots(saucer.new("hotshots", seed, **options), bots).over


@pytest.mark.parametrize(
    "start", [partial(huge_orbits, hand=5), partial(dealt, hand=5, deck=LARGEST)]
)
def test_no_level_takes_many_steps_with_a_large_hand_and_deck(start):
    for view, legal in islice(played(start, 5), 30):
        for level in LEVELS:
            judge.cache_clear()
            values_for.cache_clear()
            assert saucer.bot("hotshots", level, 0).choose(view, legal) in legal
            assert sum(judge.cache_info()[:2]) < 3500


def test_each_level_is_well_above_the_last_with_a_hand():
    row, games = Row(SURE, "to win", 0, HAND), {"gentle": 40, "easy": 40, "hard": 20}
    gentle, easy, hard = (
        sum(bot_wins(level, row, "test", number) for number in range(count)) / count
        for level, count in games.items()
    )
    assert gentle < 0.25 < easy < 0.7 <= hard
