from concurrent.futures import Executor, Future

import pytest

import saucer
from saucer.games.impact_zone.tools.odds import odds
from saucer.lab.experiment import BATCH, plan_experiment
from saucer.lab.reports.simulation import report
from saucer.lab.simulation import Simulation


def simulate(game, games, bots=("easy", "easy"), seed=1, cap=100_000, **options):
    simulation = Simulation(plan_experiment(game, options, bots, games, seed, cap))
    simulation.run_here(lambda played: None)
    return report(simulation)


@pytest.mark.parametrize(("zones", "first", "games"), [(13, 1, 2000), (42, 0, 1500)])
def test_the_simulator_agrees_with_the_exact_odds(zones, first, games):
    found, exact = simulate("impact-zone", games, zones=zones, first=first), odds(zones=zones)
    rate, length = found["rates"]["wins"][first], found["length"]
    # Twice the 95% interval, so that no change of seed will fail this by luck.
    assert abs(rate["rate"] - exact.first_player_wins) < rate["high"] - rate["low"]
    assert abs(length["mean"] - exact.mean_calls) < length["high"] - length["low"]


def test_each_game_is_the_librarys_game_with_that_seed():
    wins, rounds, bot = [0, 0, 0], 0, saucer.bot("hotshots", "easy")
    for number in range(30):
        match = saucer.new("hotshots", f"9/{number}", players=3)
        while not match.over:
            seat = match.to_act[0]
            match.play(seat, bot.choose(match.view(seat), match.legal(seat)))
        rounds += match.view(None)["round"]
        for seat in match.winners:
            wins[seat] += 1
    found = simulate("hotshots", 30, ["easy"] * 3, seed=9)
    assert (found["wins"], found["length"]["mean"]) == (wins, rounds / 30)


def test_games_that_reach_the_cap_are_unfinished_and_not_draws():
    found = simulate("hotshots", 60, cap=150)
    assert 0 < found["unfinished"] < 60
    assert sum(found["wins"]) + found["draws"] + found["unfinished"] == 60
    assert sum(count for _, count in found["length"]["counts"]) == 60 - found["unfinished"]


def test_a_game_that_ends_on_the_cap_is_finished():
    deck = {"5": 1, "7": 1}
    assert [simulate("hotshots", 3, cap=cap, deck=deck)["unfinished"] for cap in (1, 2)] == [3, 0]


def test_draws_and_shared_wins_are_counted():
    assert simulate("hotshots", 5, deck={"7": 2})["draws"] == 5
    found = simulate("hotshots", 50, rounds=2, simple=True)
    assert found["shared"] > 0
    assert sum(found["wins"]) == 50 + found["shared"]


def test_bots_learn_within_a_batch():
    found = simulate("impact-zone", 30, ["benchmarks.players.impact_zone_habits:Routine", "hard"])
    assert found["wins"][1] >= 28


class CountingExecutor(Executor):
    submitted = 0

    def submit(self, work, *arguments):
        self.submitted += 1
        future = Future()
        future.set_result(work(*arguments))
        return future


def test_only_a_few_batches_are_ever_waiting_however_many_games():
    simulation = Simulation(
        plan_experiment("hotshots", {"rounds": 1}, ["easy"] * 2, 10**15, 1, 100)
    )
    executor = CountingExecutor()

    def progress(played):
        assert executor.submitted - played // BATCH <= 8
        if played == 12 * BATCH:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        simulation.run_on(executor, 1, progress)
    assert simulation.played == 12 * BATCH


def test_an_interrupted_run_keeps_its_first_games():
    simulation = Simulation(plan_experiment("hotshots", {}, ["easy"] * 2, 1000, 1, 100_000))

    def progress(played):
        if played == BATCH + 7:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        simulation.run_here(progress)
    found = report(simulation)
    assert {**found, "asked": BATCH + 7} == simulate("hotshots", BATCH + 7)
