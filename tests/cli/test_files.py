"""No command loses a file or a result, to a flag given twice, a closed pipe or a full disk."""

import os
import subprocess

import pytest

from tests.support.server import running_first
from tests.support.terminal import SAUCER, Terminal, environment, piped

DECK = "Our box\n7,5\nOdd Eater,3\n"
SIMULATE = "simulate", "hotshots", "--games", "3"

# While there is a file called "full", no file can grow.
FULL_DISK = """
import os, resource, signal, sys
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
def limit(event, arguments):
    if event == "open":
        resource.setrlimit(resource.RLIMIT_FSIZE, (0 if os.path.exists("full") else -1, -1))
sys.dont_write_bytecode = True
sys.addaudithook(limit)
"""


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture
def full_disk(tmp_path, home):
    (home / "full").touch()
    return running_first(tmp_path, FULL_DISK)


def files(home):
    return sorted(path.name for path in home.rglob("*") if path.is_file())


@pytest.mark.parametrize(
    "flags",
    [
        "--deck deck.csv --csv deck.csv",
        "--deck deck.csv --csv ../home/deck.csv",
        "--bots mine:first,easy --csv mine.py",
    ],
)
def test_a_simulation_does_not_write_over_what_it_reads(home, flags):
    inputs = {"deck.csv": DECK, "mine.py": "def first(view, legal): return legal[0]"}
    for name, text in inputs.items():
        (home / name).write_text(text)
    ran = piped(home, *SIMULATE, *flags.split())
    assert (ran.returncode, ran.stdout) == (1, "")
    assert "already reads or writes that file" in ran.stderr
    assert {name: (home / name).read_text() for name in inputs} == inputs


def test_the_commands_say_which_lines_of_a_deck_they_skipped(home):
    (home / "deck.csv").write_text(DECK)
    note = 'Line 1 was skipped as a title or a note: "Our box"'
    assert note in piped(home, "deck", "deck.csv").stdout
    assert piped(home, *SIMULATE, "--deck", "deck.csv").stderr.strip() == f"deck.csv: {note}"


def test_the_file_is_written_although_nobody_reads_the_output(home):
    reading, writing = os.pipe()
    os.close(reading)
    command = [*SAUCER, *SIMULATE, "--csv", "out.csv"]
    ran = subprocess.run(
        command, cwd=home, env=environment(home), stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert b"Traceback" not in ran.stderr
    assert "setting,games,3" in (home / "out.csv").read_text()


@pytest.mark.posix
@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["deck", "--save", "mine.csv"], "The deck was not saved in mine.csv"),
        (["play", "hotshots"], "its moves since the last save are lost"),
        ([*SIMULATE, "--seed", "4", "--csv", "out.csv"], "not saved in out.csv: File too large"),
    ],
)
def test_a_full_disk_leaves_no_empty_file_and_says_what_was_lost(home, full_disk, arguments, said):
    ran = piped(home, *arguments, **full_disk)
    assert ran.returncode == 1
    assert said in ran.stderr
    assert files(home) == ["full"]


@pytest.mark.posix
def test_a_player_can_make_room_and_save_after_all(home, full_disk):
    with Terminal(home, "play", "hotshots", "--fast", **full_disk) as tty:
        tty.prompt()
        assert "Make room and press Enter" in tty.type("quit")
        (home / "full").unlink()
        assert tty.type("") is None
        assert tty.finish() == 0
    assert piped(home, "replay", "saucer-hotshots.json").returncode == 0


@pytest.mark.parametrize("module", ["saucer.engine", "typer", "saucer.games.hotshots"])
def test_ctrl_c_during_start_up_ends_quietly(tmp_path, module):
    interrupt = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
def on_import(event, arguments):
    if event == "import" and arguments[0].startswith({module!r}):
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(on_import)
"""
    ran = piped(tmp_path, "deck", **running_first(tmp_path, interrupt))
    assert (ran.returncode, ran.stderr) == (130, "")


@pytest.mark.parametrize("line", ["--help", "simulate --help", "play", "odds hotshots", "play --x"])
def test_whoever_ran_play_py_is_never_told_to_type_saucer(tmp_path, line):
    ran = piped(tmp_path, *line.split(), SAUCER_STARTED_AS="py play.py")
    said = (ran.stdout + ran.stderr).removeprefix("saucer: ")
    assert "py play.py" in said
    assert "saucer" not in said
