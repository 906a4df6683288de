"""IndexedDB: what was stored earlier, and storage that is full or refused."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.pages import button, toast
from tests.support.server import until
from tests.web.impact_zone.desert import OPEN_ZONE
from tests.web.offline.edition import ask, stored_entries

STORED = Path(__file__).parents[2] / "fixtures" / "stored"
ROOMS = [json.loads(line) for line in (STORED / "backup-1.jsonl").read_text().splitlines()[1:-1]]
EXPECTED = json.loads((STORED / "rooms.json").read_text("utf-8"))

VERSION_1 = """(rooms) => new Promise((resolve) => {
    const request = indexedDB.open("saucer", 1);
    request.onupgradeneeded = ({ target: { result } }) => {
        const codes = result.createObjectStore("rooms");
        const entries = result.createObjectStore("entries");
        codes.createIndex("code", "code", { unique: true });
        for (const { room, log } of rooms) {
            codes.add({ code: log[0].code }, room);
            log.forEach((entry, number) => entries.add(entry, [room, number]));
        }
    };
    request.onsuccess = () => resolve(request.result.close());
})"""

DELETE_ENTRY = """(key) => new Promise((resolve) => {
    indexedDB.open("saucer").onsuccess = ({ target: { result } }) => {
        const writing = result.transaction("entries", "readwrite");
        writing.objectStore("entries").delete(key);
        writing.oncomplete = () => resolve(result.close());
    };
})"""

# Writes ever smaller pieces of noise to another database, until not even the smallest fits.
FILL_UP = """async () => {
    const request = indexedDB.open("ballast");
    request.onupgradeneeded = () => request.result.createObjectStore("x", { autoIncrement: true });
    await new Promise((resolve) => { request.onsuccess = resolve; });
    const fits = (size) => new Promise((resolve) => {
        const writing = request.result.transaction("x", "readwrite");
        writing.objectStore("x").add(crypto.getRandomValues(new Uint8Array(size)));
        writing.oncomplete = () => resolve(true);
        writing.onabort = () => resolve(false);
    });
    for (const size of [32768, 2048, 128, 1]) while (await fits(size));
}"""


def store_version_1(page, host):
    page.goto(host.site)  # With no games to list, the home page leaves IndexedDB alone.
    page.evaluate(VERSION_1, ROOMS)


def test_a_full_device_refuses_the_move_and_says_so(page, host):
    browser, origin = page.context.new_cdp_session(page), {"origin": host.url.rstrip("/")}
    browser.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1_000_000})
    store_version_1(page, host)
    room = EXPECTED[0]
    page.evaluate("(keys) => { localStorage['saucer.v1.rooms'] = keys; }", json.dumps([room]))
    page.evaluate(FILL_UP)
    browser.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
    page.goto(f"{host.site}#/room/{room['room']}")
    page.locator(OPEN_ZONE).first.click()
    expect(toast(page)).to_contain_text("This device is full")
    assert stored_entries(page) == sum(len(room["log"]) for room in ROOMS)

    browser.send("Storage.overrideQuotaForOrigin", origin)
    page.locator(OPEN_ZONE).first.click()
    until(lambda: stored_entries(page) > sum(len(room["log"]) for room in ROOMS), "the move")


def test_version_1_opens_whole_and_a_move_that_follows_a_lost_entry_reloads_the_room(page, host):
    store_version_1(page, host)
    for room, was in zip(ask(page, "mine", rooms=EXPECTED)["rooms"], EXPECTED, strict=True):
        assert {key: room[key] for key in was["message"]} == was["message"]

    room = EXPECTED[0]
    [log] = [each["log"] for each in ROOMS if each["room"] == room["room"]]
    page.evaluate("(keys) => { localStorage['saucer.v1.rooms'] = keys; }", json.dumps([room]))
    page.goto(f"{host.site}#/room/{room['room']}")
    page.locator(OPEN_ZONE).first.wait_for()
    page.evaluate(DELETE_ENTRY, [room["room"], len(log) - 1])
    page.locator(OPEN_ZONE).first.click()
    expect(toast(page)).to_contain_text("the game has gone back")


def test_a_browser_that_refuses_storage_says_so(page, host):
    with page.expect_worker() as started:
        page.goto(f"{host.site}#/new/hotshots")
    ask(page, "deck")
    started.value.evaluate(
        """() => { indexedDB.open = () => { throw new DOMException("", "SecurityError"); }; }"""
    )
    button(page, "Start").click()
    expect(toast(page)).to_contain_text("does not let Saucer save games")
    page.goto(f"{host.site}#/room/{'0' * 24}")
    expect(page.locator("main")).to_contain_text("does not let Saucer save games")
