"""However a sitting ends, the game is kept, and nothing else is lost for it."""

import json
import os
import re
import shlex
import signal
import subprocess

import pytest

import saucer
from saucer.rooms import saved
from saucer.terminal.files import open_game, save_game
from tests.support.terminal import PATIENCE, SAUCER, Terminal, answer, environment, piped

FIRST = "saucer-hotshots.json"


def actions(path):
    return saucer.load(json.loads(path.read_text())).record()["actions"]


@pytest.mark.parametrize("way_out", ["ctrl-c", "ctrl-d", "hang-up"])
@pytest.mark.posix
def test_leaving_saves_the_game_and_says_how_to_resume(tmp_path, way_out):
    with Terminal(tmp_path, "play", "hotshots", "--fast") as tty:
        tty.prompt()
        tty.type("")
        if way_out == "hang-up":
            tty.child.kill(signal.SIGHUP)
        else:
            tty.child.sendcontrol(way_out[-1])
        assert tty.finish() == 0
    assert f"saucer play --resume {FIRST}" in tty.raw
    assert actions(tmp_path / FIRST)[0] == [0, "throw"]


def test_a_game_resumes_in_its_own_file_and_spares_all_others(tmp_path):
    (tmp_path / FIRST).write_text("homework")
    mine = tmp_path / "saucer-hotshots-2.json"
    flags = "--names", "Ana", "--bots", "hard", "--rounds", 6, "--seed", 1
    assert f"--resume {mine.name}" in piped(tmp_path, "play", "hotshots", *flags, typed="\n").stdout
    begun = actions(mine)

    assert "Ana throws" in piped(tmp_path, "play", "--resume", mine, typed="\n" * 99).stdout
    assert actions(mine)[: len(begun)] == begun
    assert answer(tmp_path, "replay", mine)["bots"] == [None, "hard"]
    assert "is over" in piped(tmp_path, "play", "--resume", mine).stderr
    assert "will not write over" in piped(tmp_path, "play", "hotshots", "--save", FIRST).stderr
    assert (tmp_path / FIRST).read_text() == "homework"
    assert sorted(path.name for path in tmp_path.iterdir()) == [mine.name, FIRST]


def test_a_file_that_changed_during_the_game_is_left_alone(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(saucer.new("hotshots").record()))
    opened = open_game(path)
    path.write_text("somebody else's")
    assert save_game(opened.game, None, opened) == tmp_path / "game-2.json"
    assert path.read_text() == "somebody else's"


def test_a_folder_that_cannot_be_written_to_does_not_lose_the_game(tmp_path, monkeypatch):
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    game = saved.Saved(saucer.new("hotshots"), ["Ana", None], None, [None, "easy"])
    path = save_game(game, tmp_path / "gone" / "game.json", None)
    assert open_game(path).game.names == ["Ana", None]


def test_a_pipe_that_breaks_loses_no_game(tmp_path):
    read, write = os.pipe()
    os.close(read)
    done = subprocess.run(
        [*SAUCER, "play", "hotshots"],
        input=b"\n",
        stdout=write,
        stderr=subprocess.PIPE,
        cwd=tmp_path,
        env=environment(tmp_path),
        timeout=PATIENCE,
    )
    os.close(write)
    assert done.stderr.decode().splitlines() == [f"The game is saved in {FIRST}."]
    assert not open_game(tmp_path / FIRST).game.over


def test_a_users_bot_plays_and_comes_back_only_by_the_printed_flags(tmp_path):
    (tmp_path / "mine.py").write_text("def last(view, legal):\n    return legal[-1]\n")
    flags = ("--names", "Ana", "--bots", "mine:last", "--piles", "9 9 9 / 5 6 7")
    left = piped(tmp_path, "play", "hotshots", *flags, typed="\n")
    assert "mine" not in (tmp_path / "saucer-hotshots.json").read_text()
    way_back = shlex.split(left.stdout.splitlines()[-1])
    assert way_back[-4:] == [*flags[:4]]
    (tmp_path / "broken.py").write_text("def last(view, legal):\n    1 / 0\n")
    crashed = piped(tmp_path, "play", "hotshots", "--bots", "broken:last", *flags[4:], typed="\n")
    assert "--resume saucer-hotshots-2.json --bots broken:last" in crashed.stderr
    finished = piped(tmp_path, *way_back[1:], typed="\n\n")
    assert "Last throws" in finished.stdout
    assert "Ana wins!" in finished.stdout


def test_a_quick_games_last_count_has_the_orbit_cards_in_it(tmp_path):
    flags = ("--players", "2", "--bots", "easy,easy", "--rounds", "1", "--piles", "+1 9 3 / 5 6 7")
    shown = piped(tmp_path, "play", "hotshots", *flags).stdout
    assert re.findall(r"(\d+) cards  ", shown)[-2:] == ["4", "2"]
