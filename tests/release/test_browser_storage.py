"""What release 1 left in a browser still shows on the page, in both editions."""

import json
import re

from playwright.sync_api import expect

from tests.release.compare import RELEASE_1
from tests.support.file_server import FileServer
from tests.support.pages import button, heading, link, press
from tests.support.server import Server
from tests.support.terminal import piped

BROWSER = RELEASE_1 / "browser"
NAMES = ["Iñaki", "Ana"]

FILL_LOCAL_STORAGE = "(items) => { localStorage.clear(); Object.assign(localStorage, items); }"
FILL_INDEXEDDB = """({ name, version, stores }) => new Promise((resolve) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
        for (const [storeName, { indexes, records }] of Object.entries(stores)) {
            const store = request.result.createObjectStore(storeName);
            for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
            for (const [key, value] of records) store.add(value, key);
        }
    };
    request.onsuccess = () => resolve(request.result.close());
})"""


def read(name):
    return json.loads((BROWSER / name).read_bytes())


def page_with_storage(new_page, url, local_storage, indexeddb=None):
    """Its locale would choose Spanish and Letter paper, were nothing else stored."""
    page = new_page(locale="es-MX", service_workers="block")
    blank = f"{url}blank"
    page.route(blank, lambda route: route.fulfill(content_type="text/html", body=""))
    page.goto(blank)
    page.evaluate(FILL_LOCAL_STORAGE, local_storage)
    if indexeddb:
        page.evaluate(FILL_INDEXEDDB, indexeddb)
    page.goto(url)
    return page


def open_game(page, summary):
    page.evaluate("location.hash = '#/'")  # The home page itself hides its Home button.
    page.get_by_role("link", name=re.compile(summary)).click()


def expect_the_stored_games(page, hotshots_winner, calls, impact_zone_winner):
    open_game(page, f"Alien Hotshots Ana and Bleep {hotshots_winner} wins!")
    expect(page.get_by_text(f"{calls} right.")).to_be_visible()
    open_game(page, f"Impact Zone Iñaki and Bleep {impact_zone_winner} wins!")
    expect(button(page, "Play again")).to_be_visible()

    open_game(page, "Impact Zone Iñaki and Bleep Not finished")
    for piece, zone in enumerate([3, 9, 14], 1):
        expect(page.get_by_label(f"Zone {zone}, hidden here: UFO piece {piece}")).to_be_visible()
    press(page, "Scatter")
    press(page, "Ready!")
    expect(page.get_by_text("Your turn: 1").first).to_be_visible()

    # The finished game was counted when it ended, and looking at it again has not counted it twice.
    page.evaluate("location.hash = '#/players'")
    players = page.get_by_role("listitem")
    expect(players).to_contain_text([re.compile(f"{name}.*remembers 1 game") for name in NAMES])
    expect(players).to_have_count(len(NAMES))
    press(page, "Settings")


def test_the_local_storage_of_the_served_app_opens_whole(new_page, tmp_path):
    piped(tmp_path, "import", BROWSER / "served-backup.jsonl", "--db", "saucer.db")
    with Server(tmp_path) as server:
        page = page_with_storage(new_page, server.url, read("served-local-storage.json"))
        expect_the_stored_games(page, "Ana", "6 of 10", "Bleep")
        for setting in ("English", "Instant", "You call it", "Throw for me", "Always ask"):
            expect(page.get_by_label(setting)).to_be_checked()
        expect(page.get_by_label("Sound")).not_to_be_checked()

        page.goto(f"{server.url}#/new/impact-zone")
        expect(page.get_by_label("Name of player 1")).to_have_value("Iñaki")
        expect(
            page.get_by_role("group", name="Player 2").get_by_label("Hard robot")
        ).to_be_checked()
        expect(page.get_by_role("slider")).to_have_value("14")

        page.goto(f"{server.url}#/new/hotshots")
        for option in ("10 rounds", "Simple game", "Powers follow the number", "Use my own deck"):
            expect(page.get_by_label(option)).to_be_checked()

        page.goto(f"{server.url}#/deck")
        expect(page.get_by_text("Your deck: 24 cards")).to_be_visible()
        page.goto(f"{server.url}#/print")
        expect(page.get_by_label("A4")).to_be_checked()
        page.goto(f"{server.url}#/class")
        link(page, "Show the last sheet").click()
        expect(heading(page, "Impact Zone: table tickets")).to_be_visible()
        for code in ("9QG ?4GP", "T77 ?BP7"):
            expect(page.get_by_text(re.compile(code))).to_be_visible()
        page.close()


def test_the_indexeddb_of_the_static_edition_opens_whole(new_page, built):
    with FileServer(built) as host:
        stored = read("static-local-storage.json"), read("static-indexeddb.json")
        page = page_with_storage(new_page, host.url, *stored)
        expect_the_stored_games(page, "Bleep", "5 of 10", "Iñaki")
        page.close()
