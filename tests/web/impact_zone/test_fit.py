"""Every screen fits a small phone: the whole board shows, and nothing covers anything."""

from playwright.sync_api import expect

from tests.support.geometry import SMALL_SCREENS, check_fit
from tests.support.pages import ANA, BEN, link, press
from tests.web.impact_zone.desert import OPEN_ZONE, Desert, build_and_launch
from tests.web.impact_zone.test_lesson import GOT_IT, start

WHOLE = ["[role=grid]", ".story", ".guide-words", ".camp", ".hand-over"]
HELD = [(".slot", ".slot")]
"""The piece in hand is drawn larger than its slot."""

TOAST = """async (text) => (await import("./web/core/announce.js")).toast(text)"""


def check_zones_suit_a_finger(page):
    for width, height in SMALL_SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator(OPEN_ZONE).first.bounding_box()["width"] >= 42, (width, height)


def test_a_game_and_its_replay_fit(new_page, server):
    page = new_page(size=SMALL_SCREENS[0], locale="es", reduced_motion="reduce")
    desert = Desert(page, server, [{**ANA, "name": "María de los Ángeles"}, BEN])
    for seat in (0, 1):
        page.locator(".hand-over").wait_for()
        if seat == 0:
            check_fit(page, whole=WHOLE)
        press(page, "Solo miro yo")
        if seat == 0:
            check_fit(page, whole=WHOLE, may_overlap=HELD)
        press(page, "Esparcir")
        press(page, "¡Ya está!")
    page.locator(OPEN_ZONE).first.wait_for()
    first, *others = desert.ufo_of(0)
    desert.call(0, first)
    check_fit(page, whole=WHOLE)
    check_zones_suit_a_finger(page)
    desert.call(0, *others)
    page.locator(".loose").first.wait_for()
    check_fit(page, whole=WHOLE)
    build_and_launch(page)

    expect(page.locator(".end h2")).to_contain_text("María")
    page.evaluate(TOAST, "María de los Ángeles quiere jugar otra vez.")
    check_fit(page, ".end > header", whole=[".toast", ".end h2", ".end-faces"])
    link(page, "Repetición").click()
    page.locator(".replay-controls").wait_for()
    page.evaluate(TOAST, "")
    for step in ("0", "5"):
        page.get_by_role("slider").fill(step)
        check_fit(page, whole=WHOLE)
    page.locator("[data-key=last]").click()
    check_fit(page, whole=[*WHOLE, ".replay-position"])


def test_the_guided_game_fits(new_page, server):
    page = new_page(size=SMALL_SCREENS[0], reduced_motion="reduce")
    start(page, server)
    check_fit(page, whole=WHOLE, may_overlap=HELD)
    press(page, "Scatter")
    press(page, "Ready!")
    page.locator(GOT_IT).wait_for()
    check_fit(page, whole=WHOLE)
