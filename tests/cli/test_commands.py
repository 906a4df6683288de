"""The frame of the command line, with `judge` and `deck`."""

import os
import re
import shlex
import subprocess
import sys

import pytest

from saucer.cli import all_commands, main
from saucer.games.hotshots.rules.cards import DECK
from saucer.version import VERSION
from tests.support.terminal import PATIENCE, SAUCER, answer, environment, piped, widest


def test_the_version(tmp_path):
    assert piped(tmp_path, "--version").stdout == f"saucer {VERSION}\n"


@pytest.mark.parametrize("command", ["", *all_commands()])
def test_every_help_has_an_example(command, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", shlex.split(f"saucer {command} --help"))
    with pytest.raises(SystemExit, match="0"):
        main()
    shown = capsys.readouterr().out
    assert re.search(rf"Examples?:\n +saucer ?{command}", shown)


@pytest.mark.parametrize("arguments", [["--help"], ["judge", "7", "4"]])
def test_the_quick_commands_import_nothing_heavy(tmp_path, arguments):
    imports = piped(tmp_path, *arguments, PYTHONPROFILEIMPORTTIME="1").stderr
    loaded = {line.split("|")[-1].strip() for line in imports.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"asyncio", "rich", "openpyxl", "starlette", "websockets", "pydantic"}


@pytest.mark.parametrize(
    ("line", "result", "seats"),
    [
        ("7 4 odd-eater", "win", [1]),
        ("8-1-3 'Even Eater' GERM germ", "war", [2, 3]),
        ("7+2, 11 odd eater", "win", [2]),
        ("5-1 space germ --powers number", "win", [0]),
    ],
)
def test_judge(tmp_path, line, result, seats):
    ruling = answer(tmp_path, "judge", *shlex.split(line))
    assert (ruling["result"], ruling["seats"]) == (result, seats)
    assert ruling["why"]


def test_judge_gives_the_reason_and_its_source(tmp_path):
    assert piped(tmp_path, "judge", "7", "odd_eater").stdout.splitlines() == [
        "The Odd Eater wins.",
        "7 is odd, so the Odd Eater gobbles it up.",
        "The rulebook decides this.",
    ]


def test_our_deck_is_shown_saved_and_read_again(tmp_path):
    shown = piped(tmp_path, "deck", "--save", "mine.XLSX").stdout
    assert re.search(r"Odd Eater +3\n", shown)
    assert "54 cards" in shown
    assert widest(shown) <= 80
    assert answer(tmp_path, "deck", "mine.XLSX")["cards"] == DECK


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "No such command 'dance'"),
        ("--lna", "Usage: saucer serve"),
        ("judge -1 7", "In orbit!"),
        ("judge 7 black hole --json", "swallows everyone's next two cards"),
        ("judge 7 4 --jsno", "no option '--jsno'"),
        ("judge 7 mago --language es", "No hay ninguna carta llamada «mago»"),
        ("deck missing.csv", "missing.csv: No such file"),
        ("deck --save bad.csv", "will not write over"),
        ("play chess", "no game called 'chess'"),
        ("play hotshots --deck bad.csv", "bad.csv, line 2: "),
        ("play hotshots --bots easy,brutal", "no bot called 'brutal'"),
        ("play impact-zone --names A,B,C", "has 2 seats"),
        ("replay '\x1b[2J'", "?[2J: "),
        ("join nonsense", "starts with http"),
    ],
)
def test_a_mistake_gets_a_short_message_on_standard_error(tmp_path, line, cause):
    (tmp_path / "bad.csv").write_text("card,count\nWizard,1\n")
    done = piped(tmp_path, *shlex.split(line))
    assert done.returncode != 0
    assert done.stdout == ""
    assert cause in done.stderr
    assert len(done.stderr) < 400
    assert [path.name for path in tmp_path.iterdir()] == ["bad.csv"]


@pytest.mark.parametrize("arguments", [["deck"], ["deck", "--json"]])
def test_a_broken_pipe_ends_in_silence(tmp_path, arguments):
    read, write = os.pipe()
    os.close(read)
    done = subprocess.run(
        [*SAUCER, *arguments],
        stdout=write,
        stderr=subprocess.PIPE,
        env=environment(tmp_path),
        timeout=PATIENCE,
    )
    os.close(write)
    assert (done.returncode, done.stderr) == (1, b"")
