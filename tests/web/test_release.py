"""The package as it is handed out: built, installed with no extras, and played away from here."""

import shutil
import subprocess
import sys
import venv

import pytest
from playwright.sync_api import expect

from scripts.environment import ROOT
from tests.support.pages import button, host_a_table, link
from tests.support.programs import need
from tests.support.server import Server, environment
from tests.web.hotshots.driver import END, play_on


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


def package(source, form):
    if form == "git":
        return f"git+{source.as_uri()}"
    run(sys.executable, "-m", "build", f"--{form}", "--no-isolation", "-o", source / form, source)
    [built] = (source / form).iterdir()
    return built


@pytest.mark.parametrize("form", ["wheel", "sdist", "git"])
def test_an_installed_saucer_plays_a_game_with_no_node_and_no_extras(form, source, page, tmp_path):
    venv.create(tmp_path / "env", symlinks=True)
    tools = tmp_path / "env" / "bin"
    pip = [sys.executable, "-m", "pip", "--python", tools / "python", "--disable-pip-version-check"]
    run(*pip, "install", "--quiet", "--no-compile", package(source, form))
    bare = {"PATH": str(tools), "PYTHONPATH": ""}

    with Server(tmp_path, env=bare, program=[tools / "saucer"]) as server:
        page.goto(server.url)
        link(page.get_by_role("region", name="Alien Hotshots"), "Play").click()
        page.get_by_label("10 rounds").check()
        button(page, "Start").click()
        play_on(page)
        expect(page.locator(f"{END} h2")).to_contain_text("win")

    [installed] = tools.parent.glob("lib/*/site-packages/saucer")
    assert (installed / "py.typed").exists()
    assert not [*installed.rglob("*.wasm"), *installed.rglob("*.bin")]
    if form == "wheel":
        for extra, command in NEED_AN_EXTRA.items():
            command = [tools / command[0], *command[1:]]
            ran = subprocess.run(
                command, cwd=tmp_path, env=environment(**bare), capture_output=True
            )
            assert (ran.returncode, f"[{extra}]".encode() in ran.stderr) == (1, True), ran.stderr


def test_the_readmes_first_command_sets_a_clone_up_and_serves_it(source, page, tmp_path):
    play = [sys.executable, source / "play.py"]
    refusing = environment(PIP_REQUIRE_VIRTUALENV="1")
    assert "Setting Saucer up" in run(*play, "--version", env=refusing)
    with Server(tmp_path, program=play) as server:
        host_a_table(page, server.url)
        expect(page.locator(".reach code")).to_have_text("python3 play.py --lan")
    assert "Setting Saucer up" not in server.log


SIMULATE = ["saucer", "simulate", "hotshots", "--games", "2"]
NEED_AN_EXTRA = {
    "rl": ["python", "-c", "import saucer.envs.pettingzoo"],
    "plot": [*SIMULATE, "--plot", "plot.png"],
    "cluster": [*SIMULATE, "--scheduler", "inproc://nowhere"],
    "postgres": ["saucer", "serve", "--db", "postgresql:///games"],
}
