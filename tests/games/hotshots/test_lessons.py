"""Each guided game shows its rules, whatever the learner chooses."""

import saucer
from saucer.games.hotshots.lessons import LESSONS
from tests.support.tabletop import told

LEARNER = 0
EASY = saucer.bot("hotshots", "easy")


def every_ending(lesson, match, events):
    """The events of each way the game can go: the learner tries everything, and bots answer."""
    while not match.over:
        seat = match.to_act[0]
        legal = match.legal(seat)
        if seat == LEARNER and len(legal) > 1:
            for action in legal:
                branch = match.copy()
                yield from every_ending(lesson, branch, events + branch.play(seat, action))
            return
        if script := lesson.script.get(seat):
            action = script[match.view(seat)["round"] - 1]
        else:
            action = EASY.choose(match.view(seat), legal)
        events += match.play(seat, action)
    yield events


def games_of(name):
    lesson = LESSONS[name]
    return [*every_ending(lesson, saucer.new("hotshots", lesson.seed, **lesson.options), [])]


def reasons(events):
    return [showdown["why"] for showdown in told(events, "showdown")]


def test_the_first_has_no_choice_and_only_one_power():
    [events] = games_of("first")
    assert next(iter(LESSONS)) == "first"
    assert reasons(events) == ["highest", "highest", "tie", "highest", "eater"]
    assert events[-1]["winners"] == [LEARNER]


def test_the_second_has_every_power_but_the_orbit_cards():
    [events] = games_of("powers")
    assert reasons(events)[1:-1] == ["eater", "uneaten", "inedible", "germ", "germ-proof"]
    assert [event["lost"] for event in told(events, "swallowed")] == [[2, 2]]
    assert events[-1]["winners"] == [LEARNER]


def test_the_auction_comes_up_and_the_learner_wins_unless_they_bid_their_cards_away():
    games = games_of("orbit")
    assert len(games) > 100
    for events in games:
        assert reasons(events)[:-1] == ["highest", "highest"]
        assert [event["card"] for event in told(events, "orbited")] == ["+2", "-3", "+1"]
        assert [event["card"] for event in told(events, "offered")] == ["+1"]
        paid = sum(sale["count"] for sale in told(events, "sold") if sale["buyer"] == LEARNER)
        assert events[-1]["winners"] == [LEARNER] or paid > 4


def test_with_a_hand_the_guides_advice_holds_whatever_was_thrown_before():
    games = games_of("hand")
    takers = {tuple(took["seat"] for took in told(events, "took")) for events in games}
    assert takers == {(0, second, third, 1) for second in (0, 1) for third in (0, 1)}
    for events in games:
        drawn = [drew["card"] for drew in told(events, "drew") if drew["seat"] == LEARNER]
        assert drawn == ["10", "11", "2"], "one that beats the 7, a big odd one, and a small one"
        assert len(reasons(events)) == 4
        won = sum(took["seat"] == LEARNER for took in told(events, "took"))
        assert (events[-1]["winners"] == [LEARNER]) == (won >= 2)
