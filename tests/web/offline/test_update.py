"""Building the site, and putting a new release in the place of an old one."""

import json
import os
import shutil
import subprocess
import sys
import time

from playwright.sync_api import expect

from saucer import registry
from saucer.server.page import web_folders
from scripts.edition import layout
from scripts.edition.python import Python
from scripts.environment import ROOT
from tests.support.pages import heading, open_tool, throw_button
from tests.support.server import until
from tests.web.hotshots.driver import END, play_on
from tests.web.offline.edition import start_hotshots, wait_until_kept

# Gives the state in which the new service worker ends up.
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => { registration.onupdatefound = resolve; });
    await registration.update();
    await found;
    const worker = registration.installing;
    while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => { worker.onstatechange = resolve; });
    }
    return worker.state;
}"""


def next_release(folder, tmp_path):
    """The files of a release with the same Python, in which one page has changed."""
    [app], [runtime] = folder.glob("app-*"), folder.glob("pyodide-*")
    workers = app / "web" / "offline" / "workers"
    python = Python(
        version=runtime.name.removeprefix("pyodide-"),
        lock=json.loads((workers / "python.json").read_text())["lock"],
        runtime={file.name: file.read_bytes() for file in runtime.iterdir()},
        modules=(workers / "modules.bin").read_bytes(),
        licences=(folder / "licences.txt").read_text(),
        games=[game.name for game in registry.games()],
    )
    folders, prefix = web_folders(registry.games()), "games/impact-zone/web/"
    web = shutil.copytree(folders[prefix], tmp_path / "web")
    with (web / "pages" / "soundboard.js").open("a") as page:
        page.write('\ndocument.body.dataset.release = "next";\n')
    return layout.files(python, folders | {prefix: web})


def publish(site, folder):
    layout.write(site, folder)
    # The file server knows a changed file only by its time, to the second.
    later = time.time() + 60 * len(site)
    os.utime(folder / "service-worker.js", (later, later))


def release_of_the_sound_board(page):
    page.evaluate("location.hash = '#/'")
    open_tool(page, "Sound board")
    expect(heading(page, "Sound board")).to_be_visible()
    return page.locator("body").get_attribute("data-release")


def test_an_update_waits_until_it_is_whole_and_leaves_an_open_game_alone(new_page, host, tmp_path):
    page = new_page()
    room = start_hotshots(page, host.site)
    wait_until_kept(page)
    site = next_release(host.folder, tmp_path)

    missing = next(path for path in site if path.endswith("pages/soundboard.js"))
    publish({path: data for path, data in site.items() if path != missing}, host.folder)
    assert page.evaluate(UPDATE) == "redundant"
    host.sent.clear()
    publish(site, host.folder)
    assert page.evaluate(UPDATE) == "activated"
    assert len([*host.folder.glob("app-*")]) == 1
    assert not any("pyodide-" in path for path, _ in host.sent)
    host.stop()

    second_tab = page.context.new_page()
    second_tab.goto(host.site)
    assert release_of_the_sound_board(second_tab) == "next"
    second_tab.close()

    throw_button(page).click()
    assert release_of_the_sound_board(page) is None
    page.reload()
    assert release_of_the_sound_board(page) == "next"
    page.goto(f"{host.site}#/room/{room}")
    play_on(page)
    expect(page.locator(END)).to_be_visible()
    releases = "caches.keys().then((all) => all.filter((name) => name.startsWith('saucer ')))"
    until(lambda: len(page.evaluate(releases)) == 1 or not page.reload(), "the old cache to go")


def test_the_build_does_not_write_over_somebody_elses_files(tmp_path):
    (tmp_path / "index.html").write_text("Our holidays")
    command = [sys.executable, ROOT / "scripts" / "build_site.py", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, "holds other files" in result.stderr) == (1, True)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["Our holidays"]
