"""The app's launcher, as Windows and macOS start it. tests/packaging runs the real app on Linux."""

import os
import subprocess
import sys
from unittest.mock import Mock

import pytest

from saucer.cli import desktop
from saucer.server import alerts
from saucer.version import VERSION
from tests.support.server import Server, environment, with_address_in

WINDOWED = """
import pathlib, sys
sys.frozen, sys._MEIPASS = True, sys.prefix
sys.stdin = sys.stdout = sys.stderr = None
from saucer.cli import desktop
from saucer.server import alerts
alerts.show = lambda title, text, **_: pathlib.Path("box").write_text(f"{title}: {text}", "utf-8")
desktop.main()
"""


@pytest.mark.posix
def test_with_no_standard_streams_it_serves_and_speaks_in_boxes(tmp_path):
    program = [sys.executable, "-c", WINDOWED]
    (tmp_path / "wifi").write_text("192.168.1.20")
    env = with_address_in(tmp_path, tmp_path / "wifi") | {"XDG_DATA_HOME": str(tmp_path)}
    with Server(tmp_path, "--lan", env=env, program=program) as server:
        assert server.ask("about")["lan"]
    for flag, status, words in [("--version", 0, VERSION), ("--port=x", 2, "'--port'")]:
        assert subprocess.call([*program, flag], cwd=tmp_path, env=environment(**env)) == status
        assert words in (tmp_path / "box").read_text("utf-8")


def test_what_the_finder_starts_ends_at_once_and_leaves_a_server(monkeypatch):
    monkeypatch.setattr(desktop, "sys", Mock(platform="darwin", argv=["Saucer"], executable="app"))
    monkeypatch.setattr(os, "getppid", lambda: 1)
    monkeypatch.setenv("SAUCER_STARTED_AS", "Saucer")
    monkeypatch.setattr(subprocess, "Popen", start := Mock())
    desktop.main()
    assert start.call_args.args == (["app", "serve"],)
    assert start.call_args.kwargs["start_new_session"]


@pytest.mark.parametrize(
    ("listed", "title"),
    [
        ('(\n    "ca-ES",\n    "es-419",\n    en\n)', "Saucer no pudo iniciarse"),
        ('(\n    "en-ES",\n    es\n)', "Saucer could not start"),
        ("", "Saucer could not start"),
    ],
)
def test_a_mac_is_spoken_to_in_the_first_of_its_languages_that_we_have(monkeypatch, listed, title):
    monkeypatch.setattr(alerts, "sys", Mock(platform="darwin"))
    monkeypatch.setattr(subprocess, "run", Mock(return_value=Mock(stdout=listed)))
    assert alerts.say("desktop.not-started") == title
