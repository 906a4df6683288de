"""The guided game shows every rule, whatever the learner chooses."""

import pytest

import saucer
from saucer.games.hotshots.lessons import LESSONS
from tests.support.tabletop import told

LESSON = LESSONS["first"]
LEARNER = 0
EASY = saucer.bot("hotshots", "easy")


def every_ending(match, events):
    """The events of each way the game can go: the learner tries everything, and bots answer."""
    while not match.over:
        seat = match.to_act[0]
        legal = match.legal(seat)
        if seat != LEARNER or len(legal) == 1:
            action = legal[0] if len(legal) == 1 else EASY.choose(match.view(seat), legal)
            events += match.play(seat, action)
            continue
        for action in legal:
            branch = match.copy()
            yield from every_ending(branch, events + branch.play(seat, action))
        return
    yield events


@pytest.fixture(scope="module")
def games():
    return list(every_ending(saucer.new("hotshots", seed=LESSON.seed, **LESSON.options), []))


def test_every_rule_comes_up_whatever_the_learner_chooses(games):
    assert len(games) > 100
    for events in games:
        reasons = [showdown["why"] for showdown in told(events, "showdown")]
        assert reasons[:-1] == [
            *("highest", "highest", "tie", "highest", "eater", "uneaten", "inedible"),
            *("germ", "germ-proof", "highest", "highest", "highest"),
        ]
        assert [event["lost"] for event in told(events, "swallowed")] == [[2, 2, 2]]
        assert [event["card"] for event in told(events, "orbited")] == ["+2", "-3", "+1"]
        assert [event["card"] for event in told(events, "offered")] == ["+1"]


def test_the_learner_wins_unless_they_bid_their_cards_away(games):
    for events in games:
        paid = sum(sale["count"] for sale in told(events, "sold") if sale["buyer"] == LEARNER)
        assert events[-1]["winners"] == [LEARNER] or paid > 4
