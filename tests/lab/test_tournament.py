import csv
import json
import os
import signal

import pytest
from PIL import Image

import saucer
from saucer.lab.reports.tournament import report
from saucer.lab.tournament import plan_tournament


def played(game, options, bots, games, cap=100_000):
    simulation = plan_tournament(game, options, bots, games, 1, cap)
    simulation.run_here(lambda played: None)
    return report(simulation)


def test_a_deal_is_played_from_both_seats_so_a_bot_ties_with_itself(tmp_path, monkeypatch):
    (tmp_path / "twins.py").write_text("one = other = lambda view, legal: legal[-1]")
    monkeypatch.chdir(tmp_path)
    found = played("hotshots", {"rounds": 9}, ["twins:one", "twins:other"], 60)
    [pair] = found["pairs"]
    assert pair["wins"][0] == pair["wins"][1] > 15
    assert found["ratings"] == {"twins:one": 0, "twins:other": 0}


@pytest.mark.parametrize(
    ("game", "options"), [("hotshots", {"hand": 3}), ("impact-zone", {"scanner": True})]
)
def test_every_pair_plays_as_many_games_as_asked_and_the_best_comes_first(game, options):
    found = played(game, options, ["random", "easy", "gentle"], 41)
    assert [pair["games"] for pair in found["pairs"]] == [41, 41, 41]
    assert found["games"] == 123
    assert next(iter(found["ratings"])) == "easy"
    assert all(
        low < found["ratings"][bot] < high for bot, (low, high) in found["intervals"].items()
    )


def test_unfinished_games_count_for_nobody():
    found = played("impact-zone", {}, ["easy", "hard"], 3, cap=5)
    assert (found["pairs"][0]["unfinished"], found["pairs"][0]["score"]["rate"]) == (3, None)
    assert found["ratings"] == {"easy": 0, "hard": 0}


@pytest.mark.parametrize(
    ("bots", "cause"),
    [
        (["easy"], "needs 2 to 32 bots"),
        (["easy", "hard", "easy"], "'easy' is named twice"),
        (["easy", "hard", "eazy"], "eazy"),
    ],
)
def test_a_bad_list_of_bots_is_refused_before_any_game(bots, cause):
    with pytest.raises(ValueError, match=cause):
        plan_tournament("hotshots", {}, bots, 10, 1, 100)


def test_the_command_gives_one_result_in_every_form_and_with_any_jobs(lab):
    line = "tournament hotshots --rounds 3 --bots bots:chatty,random,hard --games 210 --seed 4"
    found = lab.json(line, "--jobs", 2)
    assert found["options"] == saucer.new("hotshots", rounds=3).view(None)["options"]
    code, out, _ = lab.run(line, "--csv", "ratings.csv", "--plot", "ratings.png")
    assert code == 0
    with (lab.folder / "ratings.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["part"] == "rating"]
    assert {row["item"]: float(row["value"]) for row in rows} == found["ratings"]
    table_row = next(row for row in out.splitlines() if "random v hard" in row)
    assert [*map(int, table_row.split()[3:5])] == found["pairs"][2]["wins"]
    assert Image.open(lab.folder / "ratings.png").width > 500


def test_ctrl_c_rates_the_games_so_far(lab):
    lab.hold()
    line = "tournament hotshots --rounds 2 --bots bots:Stalls,easy,hard --games 1000 --json"
    process = lab.start(*line.split())
    lab.stalled()
    os.killpg(process.pid, signal.SIGINT)
    found = json.loads(process.communicate()[0])
    assert process.returncode == 130
    assert [pair["games"] for pair in found["pairs"]] == [200, 0, 0]
