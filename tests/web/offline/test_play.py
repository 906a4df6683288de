"""The edition with no server, on a plain file server and then with none."""

import base64
import json

from playwright.sync_api import expect

import saucer
from saucer.api.learning import pose_task
from saucer.games.hotshots.tools import decks
from saucer.rooms import saved
from saucer.rooms.replay import replay
from tests.support import fixtures
from tests.support.browser import check_axe
from tests.support.pages import button, heading, link, open_tool, throw_button, unfold_tools
from tests.support.server import until
from tests.web.hotshots import driver
from tests.web.impact_zone import desert
from tests.web.offline.edition import (
    SNAPSHOT_PARTS,
    ask,
    offline_status,
    start_hotshots,
    unpacked_python,
)


def test_after_one_visit_every_page_and_both_games_work_with_no_network(new_page, host, server):
    page = new_page()
    page.goto(host.site)
    expect(offline_status(page)).to_have_text("Ready to play offline")
    assert unpacked_python(page)
    until(lambda: page.evaluate(SNAPSHOT_PARTS) == 3, "the snapshot")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["parsed"]["scope"]) == ([], host.site)
    host.stop()
    page.context.set_offline(True)
    page.goto(host.site.rstrip("/"))  # Nobody has asked for it without its last slash before.
    expect(offline_status(page)).to_have_text("Ready to play offline")
    assert (page.url, unpacked_python(page)) == (host.site, False)

    for name in ("Card referee", "Sound board", "Print and play", "Your own deck"):
        open_tool(page, name)
        expect(heading(page, name)).to_be_visible()
        link(page, "Home").click()

    link(page.get_by_role("region", name="Impact Zone"), "Play").click()
    page.get_by_text("More options").click()
    page.get_by_role("slider").fill("20")
    button(page, "Start").click()
    button(page, "Scatter").click()
    button(page, "Ready!").click()
    page.locator(desert.OPEN_ZONE).first.click()
    expect(
        page.locator(".search .board[data-seat='0']").get_by_label("Zone 1, called")
    ).to_be_visible()
    page.reload()
    expect(page.locator(desert.OPEN_ZONE).first).to_have_attribute("data-zone", "2")
    desert.play_to_the_end(page)

    # A world's last mission has puzzles, which the worker imports only now.
    page.goto(f"{host.site}#/missions")
    page.locator('.stop[data-key="impact-zone/race"]').click()
    button(page, "Next").click()
    page.locator("[data-choice]").first.click()
    page.locator(".task-next, .task-again").wait_for()

    start_hotshots(page, host.site)
    throw_button(page).click()
    until(lambda: driver.holdings(page)[1][0] < 21, "the robot's throw")
    throw_button(page).wait_for()
    before = driver.holdings(page)
    page.reload()
    throw_button(page).wait_for()
    assert driver.holdings(page) == before != [[21, 0], [21, 0]]
    driver.play_on(page)

    with page.expect_download() as download:
        button(page, "Save").click()
    file = download.value.path().read_text()
    assert server.ask("replay", {"file": file})["over"]


def test_the_home_page_shows_before_python_and_a_player_who_waits_sees_progress(page, host):
    host.open.clear()
    page.goto(host.site)
    expect(page.get_by_text("saucer --lan")).to_be_visible()
    unfold_tools(page)
    expect(link(page, "Tables for a class")).to_have_count(0)
    page.goto(f"{host.site}#/class/sheet")
    expect(page.locator(".bubble")).to_contain_text("This edition plays on one device")
    page.goto(f"{host.site}#/")
    progress = page.get_by_role("progressbar", name="Warming up")
    expect(progress).to_have_count(0)

    button(page, "Show me how").last.click()
    expect(progress).to_be_visible()
    check_axe(page)
    host.open.set()
    driver.play_on(page, driver.GOT_IT)
    expect(progress).to_have_count(0)


def test_python_in_the_browser_answers_as_python_does_anywhere(page, host):
    page.goto(host.site)
    expect(heading(page, "Impact Zone")).to_be_visible()
    for name in fixtures.names():
        match = saucer.load(fixtures.record(name))
        file = json.dumps(saved.write(match, ["Ana", *[None] * (match.players - 1)]))
        assert ask(page, "replay", file=file) == replay(saved.read(file)), name

    assert ask(page, "judge", cards=["7+1", "Odd Eater"], language="es")["seats"] == [0]
    assert ask(page, "deck-trial", options={"deck": {"7": 3}})["seats"][0]["value"] == 1
    for game, skill in (("hotshots", "adding"), ("impact-zone", "deducing")):
        task = {"id": {"game": game, "skill": skill, "level": 7, "seed": "a"}}
        assert ask(page, "task", **task) == json.loads(json.dumps(pose_task(task)))
    cards, text = {"7": 3, "+2": 1}, "Mazo de Iñaki\ncard;count\n7;3\nPlustoid +2;1\n"
    workbook = base64.b64decode(ask(page, "deck-file", cards=cards, format="xlsx")["file"])
    assert decks.read(workbook, "deck.xlsx").deck == cards
    for data in (workbook, *map(text.encode, ("utf-8-sig", "utf-16", "cp1252"))):
        assert ask(page, "deck", file=base64.b64encode(data).decode())["cards"] == cards


def test_two_tabs_play_one_game_and_cannot_spoil_it(page, host):
    room = start_hotshots(page, host.site)
    other = page.context.new_page()
    other.goto(page.url)
    throw_button(other).wait_for()
    for tab in (page, other):
        tab.evaluate(TAP_WHENEVER_IT_CAN, driver.ARMED)
    for tab in (page, other):
        tab.locator(driver.END).wait_for()

    match = saucer.load(ask(other, "saved", room=room))
    held = [[seat["pile"], seat["won"]] for seat in match.view(None)["seats"]]
    assert driver.holdings(page) == driver.holdings(other) == held


TAP_WHENEVER_IT_CAN = "(armed) => { setInterval(() => document.querySelector(armed)?.click(), 5); }"
