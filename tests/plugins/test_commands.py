"""A plug-in in the terminal and the laboratory."""

import csv
import json
import re
import subprocess
import sys

import pytest

import saucer
from tests.support.plugins import PIG, installed
from tests.support.server import Server
from tests.support.terminal import Terminal, piped, visible, widest

ALTERNATE_SCREEN = re.compile(r"\x1b\[\?1049h.*?\x1b\[\?1049l", re.DOTALL)


@pytest.mark.packaging
def test_pig_installs_with_pip_and_is_found(tmp_path):
    install = ["install", "--quiet", "--no-build-isolation", "--no-index", "--target", "site"]
    subprocess.run([sys.executable, "-m", "pip", *install, PIG.parent], cwd=tmp_path, check=True)
    ran = piped(tmp_path, "simulate", "pig", "--games", 1, PYTHONPATH=str(tmp_path / "site"))
    assert ran.stdout.startswith("Pig: 1 game")


def test_pig_is_played_saved_resumed_and_replayed(tmp_path, with_plugins):
    def run(*arguments, typed=""):
        ran = piped(tmp_path, *arguments, typed=typed, **with_plugins)
        assert ran.returncode == 0, ran.stderr
        assert widest(ran.stdout) <= 80
        return " ".join(ran.stdout.split())

    flags = "--goal", 30, "--names", "Ana", "--bots", "easy,random", "--seed", 1
    shown = run("play", "pig", *flags, typed="hint\n7\nROLL\n")
    for part in ("Each roll goes into the pot.", "Ana: 0 points", "1) Roll 2) Hold", "Ana rolls a"):
        assert part in shown
    assert "The robot would choose: Roll" in shown
    assert "Type a number from 1 to 2." in shown

    shown = run("play", "--resume", "saucer-pig.json", "--language", "es", typed="1\n2\n" * 500)
    saved = json.loads((tmp_path / "saucer-pig.json").read_text())
    assert saved["options"] == {"players": 3, "goal": 30}
    assert "1) Tirar" in shown
    assert "wins!" in run("replay", "saucer-pig.json")


def test_on_one_keyboard_a_hand_shows_only_on_the_alternate_screen(tmp_path, with_plugins):
    flags = "--names", "Ana,Leo", "--hands", "[[1, 2], [8, 9]]", "--high-card-fast", "--fast"
    with Terminal(tmp_path, "play", "high-card", *flags, **with_plugins) as tty:
        assert "It is Ana's turn. Everyone else, look away!" in tty.prompt()
        assert "hand [1, 2]" in tty.type("")
        assert "You laid the 2. Press Enter to cover" in tty.type("play 2")
        assert "It is Leo's turn." in tty.type("")
        assert "hand [8, 9]" in tty.type("")
        assert "You laid the 8." in tty.type("1")
        assert "Leo wins, out of 2 and 8." in tty.type("")
        while tty.type(""):
            pass
        assert tty.finish() == 0
    lasting = visible(ALTERNATE_SCREEN.sub("", tty.raw))
    assert "Leo wins!" in lasting
    assert not re.search("hand|You laid", lasting)


def test_a_lone_player_is_told_its_own_secrets_and_not_the_bots(tmp_path, with_plugins):
    flags = "--hands", "[[1, 2], [8, 9]]"
    shown = piped(tmp_path, "play", "high-card", *flags, typed="1\n1\n", **with_plugins).stdout
    assert re.findall("You laid the (.)", shown)[0] == "1"
    assert len(re.findall("You laid", shown)) == 2
    assert len(re.findall("You got", shown)) == 1


def test_the_laboratory_measures_a_games_length(tmp_path, with_plugins):
    flags = "--goal", 20, "--bots", "easy,random,easy", "--games", 250, "--seed", 1
    outputs = "--json", "--csv", "pig.csv", "--plot", "pig.svg", "--jobs", 2
    found = json.loads(piped(tmp_path, "simulate", "pig", *flags, *outputs, **with_plugins).stdout)
    assert found["options"] == {"players": 3, "goal": 20}
    assert (found["unit"], found["decided_by"], sum(found["wins"])) == ("actions", {}, 250)
    assert found["length"]["shortest"] >= 4
    assert found["wins"][0] > found["wins"][1]
    assert ["option", "goal", "20"] in [
        row[:3] for row in csv.reader((tmp_path / "pig.csv").open())
    ]
    assert "How long the games were" in (tmp_path / "pig.svg").read_text()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("simulate pig --goal 0", "'goal' must be a whole number from 1 to 1000"),
        ("simulate pig --zones 20", "no option called 'zones'"),
        ("simulate high-card --bots easy,easy,easy,easy", "high-card needs 2 to 3 bots"),
        ("simulate high-card --players 4", "--players must be from 2 to 3"),
        ("play pig --bots hard", "no bot called 'hard'. Choose from: random, gentle, easy"),
        ("play high-card --hands [[", "'hands' cannot be"),
        ("odds pig", "saucer simulate pig"),
    ],
)
def test_a_mistake_is_named(tmp_path, with_plugins, arguments, said):
    ran = piped(tmp_path, *arguments.split(), **with_plugins)
    assert ran.returncode == 1
    assert said in ran.stderr


def test_two_games_may_give_one_flag_different_types(tmp_path):
    source = """
from dataclasses import replace
from saucer.engine import Boolean, Choice
from saucer_pig import GAME
more = [Choice("zones", "few", choices=["few", "many"]), Boolean("simple", True)]
GAME = replace(GAME, name="hog", options=[*GAME.options, *more])
"""
    env = installed(tmp_path, {"pig": PIG, "hog": source})

    def options(*arguments):
        ran = piped(tmp_path, "simulate", *arguments, "--games", 1, "--json", **env)
        return json.loads(ran.stdout)["options"]

    hog = options("hog", "--zones", "many", "--no-simple", "--players", 3)
    assert hog == {"players": 3, "goal": 100, "zones": "many", "simple": False}
    assert options("impact-zone", "--zones", 20, "--gold", 1) == {
        "zones": 20,
        "first": 0,
        "gold": 1,
    }


def test_a_terminal_joins_a_python_program_at_pig(tmp_path, with_plugins):
    with Server(tmp_path, env=with_plugins) as server:
        link = saucer.client.create(server.url, "pig", goal=2)
        with (
            saucer.client.join(link, "Robo") as robo,
            Terminal(tmp_path, "join", link, "--name", "Ana", "--fast", **with_plugins) as tty,
        ):
            while robo.wait(60) or not robo.over:
                robo.play("hold")
                assert "1) Roll" in tty.prompt()
                tty.child.sendline("roll")
            assert tty.finish() == 0
            assert robo.view["winners"] == [1]
        assert "Ana wins!" in visible(tty.raw)
