"""The scanner in the terminal, the laboratory, both environments and the page's route."""

import json

import numpy as np
import pyspiel
import pytest

import saucer
import saucer.envs.openspiel
from saucer.envs.pettingzoo import env
from saucer.games.impact_zone.lessons import LESSONS
from saucer.games.impact_zone.tools.board_route import touching_zones
from saucer.rooms import saved
from tests.games.impact_zone.positions import call, searching
from tests.lab.test_simulation import simulate
from tests.support.terminal import piped


def test_the_terminal_draws_the_numbers_in_the_rules_rows_and_gives_the_reasoning(tmp_path):
    match = searching(ufo=[2, 50, 60, 70, 80, 90, 100], zones=100)
    call(match, 1, 12, 50, 11)
    (tmp_path / "game.json").write_text(json.dumps(saved.write(match, ["Ana", "Leo"])))
    out = piped(tmp_path, "play", "--resume", "game.json", "--fast", typed="40\nhint\n2\n").stdout
    rows = [line.strip("│ ").split() for line in out.splitlines()]
    assert ["[1]", *map(str, range(2, 11))] in rows
    assert [*map(str, range(41, 50)), "[1]*"] in rows
    assert "This 1 touches only one free zone" in " ".join(out.split())
    assert "The scanner shows 0, and the numbers around it drop." in out


def test_in_the_laboratory_reasoning_wins_with_few_misses():
    found = simulate("impact-zone", 10, ["hard", "random"], scanner=True)
    assert found["options"]["scanner"] is True
    assert found["wins"] == [10, 0]
    assert found["per_game"]["misses"] < 12
    pieces = found["decided_by"]["piece"]["per_game"]
    assert pieces == pytest.approx(14 - found["per_game"]["unfound"])


def test_an_observation_gains_both_seats_numbers():
    classic, game = env("impact-zone", scanner=False), env("impact-zone", scanner=True, zones=13)
    assert classic.fields == env("impact-zone").fields
    game.reset()
    for action in (*[f"hide {zone}" for zone in range(1, 14)] * 2, "call 1", "call 9", "call 12"):
        game.step(game.actions.index(action))
    seen = game.observe("player_0")["observation"]
    scans = {name: seen[game.fields[name]] for name in ("scans", "rival_scans")}
    assert {
        name: {int(i) + 1: row[i] for i in np.flatnonzero(row)} for name, row in scans.items()
    } == {
        "scans": {1: 3, 9: 2},
        "rival_scans": {12: 1},
    }


def test_openspiels_own_test():
    game = pyspiel.load_game("saucer_impact_zone(zones=20,scanner=True)")
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)


def test_the_page_is_told_which_zones_touch():
    assert touching_zones({"zones": 13})["13"] == [9, 10]
    with pytest.raises(ValueError, match="from 13 to 100"):
        touching_zones({"zones": 10**9})


def test_a_child_who_follows_the_guided_game_sees_the_numbers_that_the_guide_speaks_of():
    lesson = LESSONS["scanner"]
    match, script = saucer.new("impact-zone", **lesson.options), iter(lesson.script[1])
    for zone in (1, 5, 11, 15, 21, 25, 3, 2, 7, 9, 17, 19, 24):
        match.play(0, f"hide {zone}")
    counts = []
    for zone in (7, 5, 9, 10, 4, 18, 17, 19, 22, 23, 24):
        while 1 in match.to_act:
            match.play(1, next(script))
        counts.append(match.play(0, f"call {zone}")[1]["count"])
    assert counts[:6] == [0, 1, 1, 1, 0, 5]
    assert match.legal(0) == ["launch"]
