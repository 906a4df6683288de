from playwright.sync_api import expect

from saucer import client
from tests.support.browser import check_axe
from tests.support.pages import ANA, press
from tests.web.impact_zone.desert import HIDDEN, Desert, drag, finds, hear, listen

FITTED = ".launch .ship > svg:not([hidden]):not(:first-child)"

# Notes how the red light flashes as it comes on, since a test could look too late.
WATCH_THE_LIGHT = """() => new MutationObserver((_, watcher) => {
    const craft = document.querySelector(".craft.lit");
    if (!craft) return;
    watcher.disconnect();
    window.lit = {
        pieces: craft.querySelectorAll(".ship > svg:not([hidden])").length,
        periods: [...craft.querySelectorAll(".light, .glow")]
            .flatMap((part) => part.getAnimations())
            .map((flashing) => flashing.effect.getTiming().duration),
    };
}).observe(document.body, { subtree: true, attributeFilter: ["class"] })"""


def light(page):
    return page.wait_for_function("() => window.lit").json_value()


def test_the_child_builds_the_ufo_and_presses_its_module(loud_page, server):
    page = loud_page
    desert = Desert(page, server, zones=13, gold=1, played=HIDDEN + finds(0))
    module = page.get_by_role("button", name="Press the control module")

    press(page, "Fit it: control module")
    expect(page.locator(".story-now")).to_contain_text("The module goes in last")
    drag(page.locator(".loose[data-piece=piece-3]"), page.locator(".story"))
    drag(page.locator(".loose[data-piece=piece-6]"), page.locator(".craft"))
    expect(page.locator(FITTED)).to_have_count(1)
    for number in range(1, 6):
        press(page, f"Fit it: UFO piece {number}")
    expect(page.locator(".story-now")).to_contain_text("set the clear control module")
    expect(module).to_be_hidden()
    press(page, "Fit it: control module")
    expect(page.locator(FITTED)).to_have_count(7)
    check_axe(page)
    assert not desert.match.over

    listen(page)
    page.evaluate(WATCH_THE_LIGHT)
    page.evaluate("import('./web/core/settings.js').then((s) => s.change('speed', 'fast'))")
    module.click()
    hear(page, "launch")
    periods = light(page)["periods"]
    assert periods
    assert min(periods) > 1000 / 3
    expect(page.locator(".end h2")).to_have_text("Ana wins!")


def test_a_rivals_launch_is_shown_too_and_holds_still_for_reduced_motion(new_page, server):
    page = new_page(reduced_motion="reduce")
    desert = Desert(page, server, [ANA, {"kind": "open"}], zones=13, first=1)
    with client.join(page.url, "Ben") as ben:
        for zone in range(1, 14):
            ben.wait(60)
            ben.play(f"hide {zone}")
        press(page, "Scatter")
        press(page, "Ready!")
        ben.wait(60)
        for zone in desert.ufo_of(1):
            ben.play(f"call {zone}")
        expect(page.locator(".story-now")).to_contain_text("Ben has all seven pieces")
        expect(page.locator(".loose:disabled")).to_have_count(7)
        page.evaluate(WATCH_THE_LIGHT)
        ben.play("launch")
        assert light(page) == {"pieces": 7, "periods": []}
        expect(page.locator(".end h2")).to_have_text("Ben wins!")
