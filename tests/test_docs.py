"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import subprocess
import sys

import pytest

from scripts.environment import ROOT
from tests.support.server import Server
from tests.support.terminal import piped

PAGES = {page.name: page for page in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]}


def blocks(name, *kinds):
    text = PAGES[name].read_text("utf-8")
    return re.findall(rf"^```(?:{'|'.join(kinds)})\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("docs")) as running:
        yield running


@pytest.mark.parametrize("name", [name for name in PAGES if blocks(name, "python")])
def test_the_python_on_a_page_runs_from_top_to_bottom(name, server, tmp_path):
    program = "\n".join([f"url = {server.url!r}", *blocks(name, "python")])
    program = program.replace("http://127.0.0.1:7282/", server.url)
    ran = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stderr


def commands(name):
    """But for those that serve or name a host, which the server's own tests run."""
    lines = "".join(blocks(name, "sh")).splitlines()
    ours = [line for line in lines if line.startswith("saucer ")]
    return [line for line in ours if not re.search("serve |://", line)]


@pytest.mark.parametrize("name", [*filter(commands, PAGES)])
def test_the_commands_on_a_page_run_from_top_to_bottom(name, server, tmp_path):
    (tmp_path / "mine.py").write_text("\n".join(blocks(name, "python")))
    for line in commands(name):
        arguments = shlex.split(line, comments=True)[1:]
        if arguments[0] in ("simulate", "tournament"):
            arguments += ["--games", "20"]  # The last of a repeated flag counts.
        ran = piped(tmp_path, *arguments, SAUCER_DB=server.db)
        assert ran.returncode == 0, (line, ran.stderr)


def test_the_referee_says_what_its_example_shows(tmp_path):
    [example] = blocks("command-line.md", "console")
    line, _, shown = example.partition("\n")
    assert piped(tmp_path, *line.split()[2:]).stdout == shown


@pytest.mark.parametrize("name", PAGES)
def test_every_link_leads_to_a_file_and_a_heading(name):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(PAGES[name])):
        target = PAGES[name].parent / (path or name)
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", prose(target).lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def test_the_readme_lists_every_page():
    readme = prose(PAGES["README.md"])
    assert [name for name in PAGES if f"/{name})" not in readme] == ["README.md"]
