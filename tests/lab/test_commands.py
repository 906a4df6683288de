import csv
import io
import json
import os
import signal
import sys
from fractions import Fraction

import pexpect
import psutil
import pytest
from PIL import Image

from saucer.cli import main


@pytest.fixture
def refusal(lab, monkeypatch, capsys):
    """The message with which a command is refused. It runs in this process, which is quicker."""

    def refused(line):
        monkeypatch.chdir(lab.folder)
        monkeypatch.setattr(sys, "argv", ["saucer", *line.split()])
        monkeypatch.setattr("saucer.cli.output.discard_stdout", lambda: None)
        with pytest.raises(SystemExit) as stopped:
            main()
        out, errors = capsys.readouterr()
        assert stopped.value.code
        assert not out
        return errors

    return refused


def test_the_table_tells_wins_lengths_and_powers(lab):
    line = "simulate hotshots --games 20 --bots easy,hard,random --seed [bold]"
    code, out, errors = lab.run(line)
    assert (code, errors) == (0, "")
    for part in ("20 games, seed [bold]", "95% interval", "100,000 actions", "Median", "A war"):
        assert part in out
    row = next(row for row in out.splitlines() if "Player 2: hard" in row)
    assert int(row.split()[3]) == lab.json(line)["wins"][1]


def test_any_number_of_jobs_gives_the_same_result(lab):
    line = "simulate hotshots --games 330 --bots bots:chatty,random,hard --rounds 3 --seed"
    alone = lab.json(line, 4)
    assert alone["games"] == 330
    assert lab.json(line, 4, "--jobs", 3) == alone
    assert lab.json(line, 5)["wins"] != alone["wins"]


def test_without_a_seed_it_tells_the_one_that_it_drew(lab):
    found = lab.json("simulate impact-zone --games 20 --zones 20 --first 1")
    assert found["options"] == {"zones": 20, "first": 1, "gold": 0}
    assert (
        lab.json("simulate impact-zone --games 20 --zones 20 --first 1 --seed", found["seed"])
        == found
    )


def test_a_deck_file_goes_in_and_a_safe_sheet_and_a_picture_come_out(lab):
    (lab.folder / "deck.csv").write_text("card,count\n7,5\n5,5\nOdd Eater,3\nPlustoid +2,1\n")
    line = "simulate hotshots --games 40 --deck deck.csv --csv out.csv --plot out.png"
    found = lab.json(line, "--seed", r"=1+1 $\oops$")
    assert found["options"]["deck"] == {"5": 5, "7": 5, "odd-eater": 3, "+2": 1}

    rows = [*csv.reader(io.StringIO((lab.folder / "out.csv").read_text()))]
    assert {len(row) for row in rows} == {6}
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@"))]
    assert [int(row[2]) for row in rows if row[1].startswith("Player")] == found["wins"]
    with Image.open(lab.folder / "out.png") as picture:
        assert (123, 97, 201) in {rgb for _, rgb in picture.convert("RGB").getcolors(10**6)}


def test_when_no_game_finishes_there_is_still_a_report(lab):
    code, out, _ = lab.run("simulate impact-zone --games 3 --cap 5 --csv - --plot out.svg")
    assert code == 0
    assert "result,Unfinished,3,1.0," in out
    assert (lab.folder / "out.svg").read_text().startswith("<?xml")


@pytest.mark.posix
def test_a_terminal_gets_a_progress_bar():
    arguments = ["-m", "saucer", "simulate", "impact-zone", "--games", "100000000", "--zones", "13"]
    child = pexpect.spawn(
        sys.executable,
        arguments,
        env={**os.environ, "TERM": "xterm"},
        timeout=200,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    with child:
        child.expect(r"[1-9]\d*/100000000")
        child.sendintr()
        child.expect("stopped after")
        child.expect(pexpect.EOF)
        assert child.wait() == 130


STALLING = "simulate hotshots --rounds 2 --bots bots:Stalls,easy --seed 1"


def ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.posix
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_the_games_so_far_even_if_a_bot_hangs(lab, jobs):
    lab.hold()
    process = lab.start(*STALLING.split(), "--games", 10**9, "--jobs", jobs, "--json")
    workers = lab.stalled(jobs)
    os.killpg(process.pid, signal.SIGINT)
    out, errors = process.communicate()
    assert (process.returncode, errors) == (130, "")
    assert all(map(ended, workers))

    lab.release()
    found = json.loads(out)
    assert 200 <= found["games"] <= 400
    assert {**found, "asked": found["games"]} == lab.json(STALLING, "--games", found["games"])


def test_workers_do_not_outlive_a_killed_command(lab):
    lab.hold()
    process = lab.start(*STALLING.split(), "--games", 10**9, "--jobs", 2)
    workers = lab.stalled(2)
    process.kill()
    process.communicate()
    lab.wait(lambda: all(map(ended, workers)))


@pytest.mark.parametrize(
    ("bot", "message"),
    [("raises", "raised RuntimeError: no ?[2J idea (bots.py"), ("crashes", "worker process ended")],
)
def test_a_fault_in_a_worker_is_one_short_message(lab, bot, message):
    code, out, errors = lab.run(f"simulate hotshots --games 200 --jobs 2 --bots easy,bots:{bot}")
    assert (code, out, errors.count("\n")) == (1, "", 1)
    assert message in errors


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simulate chess", "no game called 'chess'"),
        ("simulate hotshots --bots easy", "needs 2 to 4 bots"),
        ("simulate impact-zone --bots easy,easy,easy", "needs 2 bots"),
        ("simulate hotshots --games 0", "--games"),
        ("simulate hotshots --jobs 0", "--jobs"),
        ("simulate hotshots --zones 20", "no option called 'zones'"),
        ("simulate hotshots --seed " + "x" * 101, "100 characters at most"),
        ("simulate hotshots --plot out.doc", "must end in .png"),
        ("simulate hotshots --csv nowhere/out.csv", "no folder nowhere"),
        ("simulate hotshots --csv .", "it is a folder"),
        ("simulate hotshots --csv - --json", "cannot both print"),
        ("simulate hotshots --jobs 2 --scheduler tcp://127.0.0.1:1", "cannot go with"),
        ("odds hotshots", "saucer simulate hotshots"),
        ("odds impact-zone --zones 12", "from 13 to 100"),
    ],
)
def test_a_mistake_is_named_before_any_game_is_played(refusal, line, message):
    assert message in refusal(line)


@pytest.mark.parametrize(
    ("flags", "module", "extra"),
    [
        ("--plot a.png", "matplotlib", "plot"),
        ("--scheduler tcp://127.0.0.1:1", "distributed", "cluster"),
    ],
)
def test_a_missing_extra_says_how_to_install_it(refusal, monkeypatch, flags, module, extra):
    monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.delitem(sys.modules, "saucer.lab.reports.plot", raising=False)
    assert f'pip install ".[{extra}]"' in refusal(f"simulate hotshots {flags}")


def test_odds_are_told_as_text_and_as_json(lab):
    found = lab.json("odds impact-zone --zones 20")
    assert float(Fraction(found["exact"]["first_player_wins"])) == found["first_player_wins"]
    assert sum(calls * chance for calls, chance in found["calls"]) == pytest.approx(
        found["mean_calls"]
    )
    assert f"{found['first_player_wins']:.4%}" in lab.run("odds impact-zone --zones 20")[1]
