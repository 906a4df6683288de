"""The double-click app: built once, unpacked from its archive, and run with no Python in reach."""

import html
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from saucer import registry
from saucer.client import join
from saucer.learning.missions import files as missions
from saucer.learning.skills import SKILLS
from saucer.version import VERSION
from scripts.environment import ROOT
from tests.support.home import Home
from tests.support.pages import ANA, confirm, heading, press, unfold_tools
from tests.support.rooms import stacked_room
from tests.support.server import PATIENCE, Server, until
from tests.support.wire import new_token
from tests.web.hotshots.driver import play_a_short_game

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It unpacks the app for Linux.")


@pytest.fixture(scope="session")
def app(tmp_path_factory, worker_id):
    """It is built once for all the workers."""
    import fcntl

    shared, unpacked = tmp_path_factory.getbasetemp(), tmp_path_factory.mktemp("Mis juegos ñ")
    built = (shared if worker_id == "master" else shared.parent) / "app"
    with built.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not built.exists():
            subprocess.run([sys.executable, ROOT / "scripts/build_app.py", built], check=True)
    folder, archive = sorted(built.iterdir())
    assert (folder / "Saucer").is_file()
    assert re.fullmatch(rf"Saucer-{VERSION}-Linux-\w+\.tar\.gz", archive.name)
    assert archive.stat().st_size < 40e6
    shutil.unpack_archive(archive, unpacked)
    return unpacked / "Saucer"


@pytest.fixture
def home(app, tmp_path):
    home = Home(tmp_path, [app / "Saucer"])
    home.tools = tmp_path / "bin"
    home.tools.mkdir()
    kept = {name: home.env[name] for name in ("XDG_DATA_HOME", "BROWSER")}
    home.env = kept | {"PATH": str(home.tools), "HOME": str(tmp_path), "TMPDIR": str(tmp_path)}
    yield home
    home.stop()


def add_program(home, name, script):
    (program := home.tools / name).write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    return program


def test_a_double_click_plays_a_game_and_a_second_one_quits(app, home, page, tmp_path):
    seen = tmp_path / "environment"
    browser = add_program(home, "browser", f'export -p > "{seen}"; {home.env["BROWSER"]} "$1"')
    home.env |= {"BROWSER": str(browser), "SAUCER_PORT": "0", "LD_LIBRARY_PATH": "/theirs"}
    home.start()
    page.goto(until(home.opened)[0])
    play_a_short_game(page)

    assert "'/theirs'" in seen.read_text().replace('"', "'")
    assert str(app) not in seen.read_text()
    loaded = [each.path for each in psutil.Process(home.running[0].pid).memory_maps()]
    assert [path for path in loaded if "python" in path and not path.startswith(str(app))] == []

    del home.env["SAUCER_PORT"]
    assert home.run().returncode == 0
    page.evaluate("localStorage.removeItem('saucer.v1.owner')")
    page.goto(home.opened()[1])
    unfold_tools(page)
    press(page, "Quit Saucer")
    confirm(page, "Quit")
    expect(heading(page, "Saucer has stopped")).to_be_visible()
    assert home.running[0].wait(PATIENCE) == 0

    home.program = [sys.executable, "-m", "saucer"]
    home.env["PYTHONPATH"] = str(ROOT / "src")
    assert "Alien Hotshots" in home.run("games").stdout


def test_all_that_is_loaded_by_name_is_there(home, tmp_path):
    with Server(tmp_path, env=home.env | {"PYTHONPATH": ""}, program=home.program) as server:
        for game in registry.BUILT_IN:
            token, seats = new_token(), [ANA, {"kind": "bot", "level": "hard"}]
            options = {"hand": 2, "rounds": 3} if game.open_table else {"zones": 14}
            body = {"game": game.name, "seats": seats, "options": options, "token": token}
            with join(f"{server.url}#/room/{server.ask('open', body)['room']}", "", token) as seat:
                while not (seat.wait(PATIENCE) or seat.over):
                    seat.play(seat.legal[0])
        for world in missions.worlds():
            assert server.ask("mission", {"mission": world.missions[-1].id})["steps"]
        for skill in SKILLS:
            assert server.ask("task", {"skills": [skill], "history": {skill: [[6, 1]] * 9}})["id"]
        assert server.ask("start-class", {"key": new_token()})["class"]
        sheet = server.ask("deck-file", {"format": "xlsx", "language": "es"})
        assert server.ask("deck", sheet)["cards"] == server.ask("deck")["cards"]
        assert server.ask("deck-trial")["tally"]["counts"][0] > 0
        assert server.ask("qr", {"text": server.url})["rows"]
    assert "Traceback" not in server.log
    assert home.run("simulate", "hotshots", "--games", 60, "--jobs", 2).returncode == 0


def test_a_failure_to_start_is_shown_in_the_persons_language(home, tmp_path):
    def shown(*flags):
        assert home.run(*flags).returncode != 0
        return html.unescape(Path(urlsplit(home.opened()[-1]).path).read_text("utf-8"))

    stacked_room(home.db, "hotshots")
    with closing(sqlite3.connect(home.db)) as database:
        database.execute("PRAGMA user_version = 999")
    assert "saved by a newer Saucer" in shown()
    assert re.search("does not understand.*--<b>", shown("--<b>"), re.DOTALL)
    assert "cannot save in its folder" in shown("--db", home.db / "games.db")
    home.db.write_text(damaged := "Not a database. " * 100)
    home.env["LANG"] = "es_MX.UTF-8"
    assert re.search(rf"está dañado.*{home.db}", shown(), re.DOTALL)
    assert home.db.read_text() == damaged
    assert "newer Saucer" in (home.db.parent / "saucer.log").read_text()

    box = tmp_path / "box"
    add_program(home, "zenity", f'echo "$@" > "{box}"')
    home.env |= {"DISPLAY": "none", "BROWSER": "no-such-browser"}
    _, url = home.start("--port", "0", "--db", tmp_path / "new.db")
    until(lambda: box.exists() and f"{url}#/start/" in box.read_text("utf-8"), "the message box")


def test_it_has_the_licence_of_every_library_and_goes_in_the_menu(app, home):
    notices = (app / "LICENSES.txt").read_text("utf-8")
    libraries = [file.name for file in (app / "_internal").glob("lib*.so*")]
    assert len(libraries) > 2
    for name in ["starlette", "openpyxl", "pyinstaller", *libraries]:
        assert f"=\n{name}" in notices or name.startswith("libpython")
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in notices

    env = home.env | {"PATH": "/usr/bin:/bin"}
    subprocess.run([app / "add-to-menu.sh"], env=env, check=True)
    share = Path(env["XDG_DATA_HOME"])
    assert f"Path={app}\n" in (share / "applications/saucer.desktop").read_text("utf-8")
    assert [*share.glob("icons/**/saucer.png")]
