"""The package as it is handed out: built, installed with no extras, and played away from here."""

import shutil
import subprocess
import sys
import venv
import zipfile
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from playwright.sync_api import expect

from scripts.environment import ROOT, read_pyproject
from tests.support.pages import host_a_table
from tests.support.programs import need
from tests.support.server import Server, environment
from tests.web.hotshots.driver import play_a_short_game

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
SIMULATE = ["saucer", "simulate", "hotshots", "--games", "2"]
NEED_AN_EXTRA = {
    "rl": ["python", "-c", "import saucer.envs.pettingzoo"],
    "plot": [*SIMULATE, "--plot", "plot.png"],
    "cluster": [*SIMULATE, "--scheduler", "inproc://nowhere"],
    "postgres": ["saucer", "serve", "--db", "postgresql:///games"],
}


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A git repository of the project's files as they are now, and nothing that git ignores."""
    git, folder = need("git"), tmp_path_factory.mktemp("source")
    for name in run(git, "ls-files", "-coz", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ["-c", "user.name=Saucer", "-c", "user.email=saucer@example.org"]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Release", "--no-gpg-sign"]):
        run(git, *author, *step, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    return build(source, "wheel", tmp_path_factory.mktemp("wheel"))


@pytest.fixture(scope="module")
def set_up(source):
    """What `play.py` prints as it installs the libraries that Saucer needs, in `.venv-play`."""
    # This pip refuses to install outside a virtual environment.
    careful = environment(PIP_REQUIRE_VIRTUALENV="1", PIP_COMPILE="0")
    return run(sys.executable, source / "play.py", "--version", env=careful)


def build(source, form, folder):
    run(sys.executable, "-m", "build", f"--{form}", "--no-isolation", "-o", folder, source)
    [built] = folder.iterdir()
    return built


def contents(wheel):
    """Each file's name and checksum, but for those that depend on the builder's version."""
    with zipfile.ZipFile(wheel) as archive:
        checksums = {file.filename: file.CRC for file in archive.infolist()}
    return {name: crc for name, crc in checksums.items() if not name.endswith(("WHEEL", "RECORD"))}


def requirements(wheel):
    """Those that belong to no extra."""
    [folder] = (path for path in zipfile.Path(wheel).iterdir() if path.name.endswith(".dist-info"))
    wanted = metadata.PathDistribution(folder).requires
    return {Requirement(each) for each in wanted if "extra ==" not in each}


def test_the_readmes_first_command_sets_a_clone_up_and_serves_it(source, set_up, page, tmp_path):
    assert "Setting Saucer up" in set_up
    with Server(tmp_path, program=[sys.executable, source / "play.py"]) as server:
        host_a_table(page, server.url)
        expect(page.locator(".reach code")).to_have_text("python3 play.py --lan")
    assert "Setting Saucer up" not in server.log


def test_the_wheel_plays_a_game_with_no_node_and_no_extras(wheel, source, set_up, page, tmp_path):
    # The wheel asks for just the libraries that play.py has installed, so they are copied.
    assert requirements(wheel) == {*map(Requirement, read_pyproject()["project"]["dependencies"])}
    venv.create(tmp_path / "env", symlinks=True)
    shutil.copytree(source / ".venv-play" / "lib", tmp_path / "env" / "lib", dirs_exist_ok=True)
    tools = tmp_path / "env" / "bin"
    run(*PIP, "--python", tools / "python", "install", "--quiet", "--no-compile", wheel)
    bare = {"PATH": str(tools), "PYTHONPATH": ""}

    with Server(tmp_path, env=bare, program=[tools / "saucer"]) as server:
        page.goto(server.url)
        play_a_short_game(page)

    for extra, (program, *arguments) in NEED_AN_EXTRA.items():
        command = [tools / program, *arguments]
        ran = subprocess.run(command, cwd=tmp_path, env=environment(**bare), capture_output=True)
        assert (ran.returncode, f"[{extra}]".encode() in ran.stderr) == (1, True), ran.stderr


def test_the_wheel_holds_every_file_of_the_package_and_no_python_for_browsers(source, wheel):
    tracked = run(need("git"), "ls-files", "-z", cwd=source / "src").split("\0")[:-1]
    packed = [name for name in contents(wheel) if ".dist-info/" not in name]
    assert sorted(packed) == sorted(tracked)
    assert "saucer/py.typed" in packed
    assert [name for name in packed if name.endswith((".wasm", ".bin"))] == []


@pytest.mark.parametrize("form", ["sdist", "git"])
def test_pip_makes_the_same_wheel_from_an_sdist_and_from_git(form, source, wheel, tmp_path):
    package = f"git+{source.as_uri()}" if form == "git" else build(source, form, tmp_path / form)
    # One build in isolation shows that the project names all that its build needs.
    flags = ["--no-deps", "--no-cache-dir", *(["--no-build-isolation"] if form == "git" else [])]
    run(*PIP, "wheel", "--quiet", *flags, "--wheel-dir", tmp_path, package)
    [made] = tmp_path.glob("*.whl")
    assert contents(made) == contents(wheel)
