"""A build freezes the list of installed games."""

import subprocess
import sys

from playwright.sync_api import expect

from scripts.environment import ROOT
from tests.support.file_server import FileServer
from tests.support.pages import button
from tests.support.plugins import PIG, installed
from tests.support.programs import need
from tests.support.server import environment

NEEDS_A_LIBRARY = """
import dataclasses, platformdirs, saucer_pig
GAME = dataclasses.replace(saucer_pig.GAME, name="needy")
"""


def test_a_plugin_plays_with_no_server_and_one_that_cannot_is_named(page, tmp_path):
    need("npm")
    env = environment(**installed(tmp_path, {"pig": PIG, "needy": NEEDS_A_LIBRARY}))
    command = [sys.executable, ROOT / "scripts/build_site.py", tmp_path / "site"]
    built = subprocess.run(command, env=env, capture_output=True, text=True, check=True)
    assert "The plug-in 'needy'" in built.stderr + built.stdout

    with FileServer(tmp_path / "site") as host:
        page.goto(host.url)
        expect(page.locator(".game-box h2")).to_have_text(["Impact Zone", "Alien Hotshots", "Pig"])
        page.goto(f"{host.url}#/new/pig")
        button(page, "Start").click()
        button(page, "Roll").click()
        expect(page.locator("main")).to_contain_text("rolls a")
