import json
from collections import Counter

import pytest

import saucer
from saucer.engine.bot import ask
from tests.support.tabletop import play_bots


@pytest.mark.parametrize("game", ["impact-zone", "hotshots"])
@pytest.mark.parametrize("level", ["random", "easy"])
def test_a_seeded_bot_plays_the_same_game_again_and_its_memory_can_be_handed_on(game, level):
    bot = saucer.bot(game, level, seed=5)
    match = play_bots(saucer.new(game, 1), [bot, bot])
    bot.learn(match.view(0))
    successor = saucer.bot(game, level, seed=5, memory=json.loads(json.dumps(bot.memory())))
    assert play_bots(saucer.new(game, 1), [successor, successor]).record() == match.record()


@pytest.mark.parametrize("level", ["random", "easy"])
def test_in_impact_zone_every_zone_is_equally_likely(level):
    match, bot = saucer.new("impact-zone", zones=20), saucer.bot("impact-zone", level, 0)
    counts = Counter(bot.choose(match.view(0), match.legal(0)) for _ in range(4000))
    assert all(140 < counts[action] < 260 for action in match.legal(0))


def test_a_bot_with_no_legal_action_says_so():
    with pytest.raises(ValueError, match="no legal action"):
        saucer.bot("hotshots", "easy").choose(saucer.new("hotshots").view(0), [])


@pytest.mark.parametrize(
    ("game", "level", "said"),
    [("chess", "easy", "'chess'"), ("hotshots", "eazy", "Did you mean 'easy'")],
)
def test_an_unknown_game_or_bot_is_named(game, level, said):
    with pytest.raises(ValueError, match=said):
        saucer.bot(game, level)


@pytest.mark.parametrize("memory", [[], {}, "x", {"version": "1"}, {"version": 0}, {"version": 2}])
def test_a_bad_memory_is_refused(memory):
    with pytest.raises(ValueError, match="cannot use this memory"):
        saucer.bot("hotshots", "easy", memory=memory)


@pytest.mark.parametrize("level", ["random", "easy", "hard"])
def test_the_wrong_seats_view_or_a_string_for_legal_is_named(level):
    match = saucer.new("hotshots", piles=[["+2", "7", "5"], ["8", "5"]])
    for seat in (0, 0, 1):
        match.play(seat, "throw")
    bot = saucer.bot("hotshots", level)
    with pytest.raises(ValueError, match=r"this is seat 1's view.*may act are \[0\]"):
        bot.choose(match.view(1), match.legal(0))
    with pytest.raises(ValueError, match="a list of actions, not the string 'pass'"):
        bot.choose(match.view(0), "pass")


def test_a_spectators_view_serves_only_a_bot_that_does_not_read_it():
    match = saucer.new("impact-zone")
    view, legal = match.view(None), match.legal(0)
    assert saucer.bot("impact-zone", "random").choose(view, legal) in legal
    with pytest.raises(ValueError, match="a spectator's view"):
        saucer.bot("impact-zone", "hard").choose(view, legal)


class Counting(saucer.Bot):
    def choose(self, view, legal, events=None):
        self.told = events
        return super().choose(view, legal)


def test_a_bot_that_asks_gets_its_own_seats_events():
    match, bot = saucer.new("impact-zone"), Counting()
    match.play(0, "hide 1")
    match.play(1, "hide 2")
    assert ask(bot, match, 1, match.legal(1)) in match.legal(1)
    assert [event["zone"] for event in bot.told] == [2]


def test_no_events_are_made_for_a_bot_that_does_not_ask(monkeypatch):
    monkeypatch.delattr(saucer.Match, "events")
    assert ask(saucer.Bot(), saucer.new("hotshots"), 0, ["throw"]) == "throw"
