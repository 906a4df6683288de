"""The guided game shows every rule, whatever the learner chooses."""

import saucer
from saucer.games.hotshots.lessons import LESSONS

LESSON = LESSONS["first"]
LEARNER = 0


def every_ending(match):
    """Each way the game can go: the learner tries everything, and easy bots answer."""
    while not match.over:
        seat = match.to_act[0]
        legal = match.legal(seat)
        if seat != LEARNER or len(legal) == 1:
            match.play(seat, saucer.bot("hotshots", "easy").choose(match.view(seat), legal))
            continue
        for action in legal:
            branch = match.copy()
            branch.play(seat, action)
            yield from every_ending(branch)
        return
    yield match


def endings():
    return list(every_ending(saucer.new("hotshots", seed=LESSON.seed, **LESSON.options)))


def of_type(match, kind):
    return [event for event in match.events(None) if event["type"] == kind]


def test_every_rule_comes_up_whatever_the_learner_chooses():
    games = endings()
    assert len(games) > 100
    for match in games:
        reasons = [showdown["why"] for showdown in of_type(match, "showdown")]
        assert reasons[:-1] == [
            *("highest", "highest", "tie", "highest", "eater", "uneaten", "inedible"),
            *("germ", "germ-proof", "highest", "highest", "highest"),
        ]
        assert [event["lost"] for event in of_type(match, "swallowed")] == [[2, 2, 2]]
        assert [event["card"] for event in of_type(match, "orbited")] == ["+2", "-3", "+1"]
        assert [event["card"] for event in of_type(match, "offered")] == ["+1"]


def test_the_learner_wins_unless_they_bid_their_cards_away():
    for match in endings():
        paid = sum(sale["count"] for sale in of_type(match, "sold") if sale["buyer"] == LEARNER)
        assert match.winners == (LEARNER,) or paid > 4
