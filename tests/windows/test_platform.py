"""What only Windows does: its event loops, its console and its paths."""

import json
import shutil

import saucer.client
from saucer.terminal.files import open_game
from saucer.version import VERSION
from scripts.environment import ROOT
from tests.support.server import PATIENCE, Server, fetch, running_first, until


def play_a_round(server):
    link = saucer.client.create(server.url, "hotshots", rounds=1, deck={"5": 1, "7": 1})
    with saucer.client.join(link, "Ana") as ana, saucer.client.join(link, "Leo") as leo:
        for seat in (ana, leo):
            seat.wait(PATIENCE)
            seat.play("throw")
        return leo.view


def test_a_server_keeps_its_games_in_postgresql(windows, postgres, tmp_path):
    db = postgres.empty_database()
    with Server(tmp_path, db=db, env=windows.env, program=windows.saucer) as server:
        assert play_a_round(server)["phase"] == "over"
    listed = windows.run("-m", "saucer", "games", "--db", db, "--json", cwd=tmp_path)
    assert [game["status"] for game in json.loads(listed.stdout)["games"]] == ["over"]


EVERY_OTHER_ACCEPT_FAILS = """
import asyncio, itertools
accept, turns = asyncio.IocpProactor.accept, itertools.cycle([True, False])
def fail_or_accept(self, listener):
    if not next(turns):
        return accept(self, listener)
    print("An accept fails.", flush=True)
    failed = asyncio.get_running_loop().create_future()
    failed.set_exception(OSError(22, "The specified network name is no longer available", None, 64))
    return failed
asyncio.IocpProactor.accept = fail_or_accept
"""


def test_a_server_goes_on_listening_after_a_failed_accept(windows, tmp_path):
    env = windows.env | running_first(tmp_path, EVERY_OTHER_ACCEPT_FAILS)
    with Server(tmp_path, db="games.db", env=env, program=windows.saucer) as server:
        assert [fetch(f"{server.url}healthz").status for _ in range(3)] == [200] * 3
        until(lambda: server.log.count("An accept fails.") > 2)


# When a console closes, Windows calls CtrlRoutine(2) in a new thread, and then ends the process.
CLOSE_AT_THE_FIRST_PROMPT = """
import ctypes, os, sys, threading, time
def close():
    ctypes.windll.kernelbase.CtrlRoutine(2)
    os._exit(9)
class Input:
    def isatty(self):
        return False
    def readline(self):
        threading.Thread(target=close).start()
        time.sleep(600)
sys.stdin = Input()
"""


def test_closing_the_console_saves_the_game(windows, tmp_path):
    env = running_first(tmp_path, CLOSE_AT_THE_FIRST_PROMPT)
    arguments = "play", "hotshots", "--names", "Ana"
    ran = windows.run("-m", "saucer", *arguments, cwd=tmp_path, timeout=PATIENCE, **env)
    assert ran.stdout.endswith("press Enter to throw.\n> "), "It was to end at that prompt."
    assert open_game(tmp_path / "saucer-hotshots.json").game.names == ["Ana", None]


def test_a_clone_runs_from_a_folder_with_accents(windows, tmp_path):
    clone = tmp_path / "José Álvarez" / "saucer"
    shutil.copytree(ROOT / "src", clone / "src", ignore=shutil.ignore_patterns("web"))
    shutil.copytree(ROOT / "scripts", clone / "scripts")
    (clone / "src/saucer/version.py").write_text(f'VERSION = "{VERSION}+clone"')
    ran = windows.run("scripts/run_from_source.py", "--version", cwd=clone)
    assert ran.stdout.strip() == f"saucer {VERSION}+clone", ran.stderr
