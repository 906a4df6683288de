"""Where games are kept on Windows. Plain folders stand for those of the Microsoft Store."""

import os

import pytest

from saucer.data_folder import windows_folder

STORE = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_x64__qbz5n2kfra8p0"
PYTHON_ORG = r"C:\Python312"


@pytest.fixture
def usual(tmp_path):
    return tmp_path / "AppData" / "Local" / "saucer"


def games_in(folder, text, changed=0):
    (folder / "memories").mkdir(parents=True)
    for name in ("saucer.db", "saucer.db-wal", "memories/one.json"):
        (folder / name).write_text(text)
    for path in folder.rglob("*"):
        os.utime(path, (10**9 + changed,) * 2)


def private_copy(usual, version):
    package = f"PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"
    return usual.parent / "Packages" / package / "LocalCache" / "Local" / "saucer"


def test_any_other_python_keeps_the_usual_folder(tmp_path, usual):
    assert windows_folder(usual, tmp_path / ".saucer", PYTHON_ORG) == usual
    games_in(usual, "mine")
    games_in(private_copy(usual, "3.11"), "older")
    assert windows_folder(usual, tmp_path / ".saucer", PYTHON_ORG) == usual


def test_the_stores_python_takes_its_games_out_of_appdata_once(tmp_path, usual):
    home = tmp_path / ".saucer"
    games_in(usual, "mine")
    assert windows_folder(usual, home, STORE) == home
    assert (
        (home / "saucer.db-wal").read_text() == (home / "memories/one.json").read_text() == "mine"
    )
    (home / "saucer.db").write_text("played on")
    assert windows_folder(usual, home, STORE) == windows_folder(usual, home, PYTHON_ORG) == home
    assert (home / "saucer.db").read_text() == "played on"
    assert (usual / "saucer.db").read_text() == "mine"


@pytest.mark.parametrize("python", [STORE, PYTHON_ORG])
def test_after_an_upgrade_the_last_played_games_are_found(tmp_path, usual, python):
    games_in(private_copy(usual, "3.10"), "old")
    games_in(private_copy(usual, "3.11"), "latest", changed=60)
    folder = windows_folder(usual, tmp_path / ".saucer", python)
    assert (folder / "saucer.db").read_text() == "latest"
