import pytest

import saucer
from saucer.games.hotshots.measures import MEASURES
from saucer.lab.experiment import plan_experiment
from saucer.lab.reports.simulation import report
from saucer.lab.simulation import Simulation


@pytest.mark.parametrize(
    ("piles", "actions", "marks"),
    [
        (["7", "5"], [], "plain"),
        (["8", "odd-eater"], [], "plain"),
        (["12", "7", "odd-eater"], [], "plain"),
        (["8", "11", "odd-eater"], [], "eater"),
        (["7", "odd-eater"], [], "eater"),
        (["2", "even-eater"], [], "inedible"),
        (["4", "germ"], [], "germ-proof"),
        (["5 7", "germ 8"], [], "germ"),
        (["5 2 2 7", "5 2 2 8"], [], "war"),
        (["germ 2 2 7", "germ 2 2 8"], [], "germ war"),
        (["odd-eater 2 2 7", "even-eater 2 2 8"], [], "eater war"),
        (["black-hole 2 2 7", "5 2 2 8"], [], "black-hole"),
        (["+3 5", "7"], ["use +3 on 0"], "orbit"),
        (["+1 5", "7"], ["use +1 on 0"], "plain"),
        (["+1", "7 5 5", "5"], ["sell +1", "bid 1", "pass"], "sale"),
    ],
)
def test_what_decided_a_round(piles, actions, marks):
    match = saucer.new("hotshots", 0, piles=[pile.split() for pile in piles], rounds=1)
    script = iter(actions)
    while not match.over:
        seat = match.to_act[0]
        match.play(seat, "throw" if "throw" in match.legal(seat) else next(script))
    steps = MEASURES.steps([match.events(None)], {"powers": "printed"})
    assert [*steps] == [set(marks.split())]


@pytest.mark.parametrize(
    ("hand", "piles", "chosen", "seconds"),
    [(0, ["8 2", "7 5"], 0, 5), (2, ["8 2", "7 5"], 2, 11), (2, ["8 8", "7 5"], 1, 8)],
)
def test_a_report_has_the_throws_that_are_a_choice_and_the_minutes(hand, piles, chosen, seconds):
    options = {"piles": [pile.split() for pile in piles], "rounds": 1, "hand": hand}
    simulation = Simulation(plan_experiment("hotshots", options, ["easy", "easy"], 2, 0, 100))
    simulation.run_here(lambda played: None)
    found = report(simulation)
    assert found["per_game"] == {"chosen_throws": chosen, "minutes": pytest.approx(seconds / 60)}
