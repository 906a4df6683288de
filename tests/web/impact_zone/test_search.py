import re

from playwright.sync_api import expect

from tests.support.browser import check_axe
from tests.support.fingers import centre
from tests.support.pages import ANA, BEN, press
from tests.web.impact_zone.desert import (
    HIDDEN,
    OPEN_ZONE,
    Desert,
    hear,
    listen,
)


def shared_game(page, server):
    return Desert(page, server, [ANA, BEN], zones=20, played=HIDDEN)


def test_each_kind_of_find_is_shown_told_and_heard(loud_page, server):
    page = loud_page
    desert = shared_game(page, server)
    listen(page)
    for seat, zone, sound, label, sentence in [
        (0, 20, "cactus", "only sand", "Ana calls 20: only sand. Ben has one guess."),
        (1, 8, "coyote", "coyote", "Ben calls 8: a coyote howls! Ana gets two guesses."),
        (
            0,
            7,
            "ufo",
            "control module",
            "Ana calls 7 and finds the control module! Ana calls again.",
        ),
        (
            0,
            10,
            "mine",
            "abandoned mine",
            "Ana calls 10: an old mine caves in! Ben gets two guesses.",
        ),
        (1, 12, "rattlesnake", "rattlesnake", "Ben calls 12: a rattlesnake! Ana gets two guesses."),
    ]:
        desert.call(seat, zone)
        expect(desert.zone(zone, seat)).to_have_accessible_name(f"Zone {zone}, called: {label}")
        expect(desert.zone(zone, seat).locator(".zone-cactus")).to_be_visible()
        expect(page.locator(".story-now")).to_contain_text(sentence)
        expect(page.locator("#announcements")).to_contain_text(sentence)
        hear(page, sound)

    ana = page.locator(".camp[data-seat='0']")
    expect(ana.locator(".camp-status")).to_have_text("Your turn: 2 guesses")
    expect(
        ana.get_by_role("img", name="Recovery Zone: 1 of the 7 pieces of the gold")
    ).to_be_visible()
    page.locator(OPEN_ZONE).first.wait_for()
    check_axe(page)

    desert.zone(20, 0).click(force=True)
    expect(page.locator(".story-now")).to_contain_text("Zone 20 has its cactus already")
    desert.zone(19, 1).click(force=True)
    expect(page.locator(".story-now")).to_contain_text("Ana, your zones are the ones with")
    assert len(desert.match.record()["actions"]) == 26 + 5


def test_a_hint_gives_a_reason_and_points_at_its_zone(page, server):
    desert = Desert(page, server, played=HIDDEN)
    press(page, "Hint")
    story = page.locator(".story-now")
    expect(story).to_contain_text("Your 7 missing pieces are in the 42 zones that are left")
    zone = re.search(r"zone (\d+)", story.inner_text())[1]
    expect(page.locator(".advised")).to_have_attribute("data-zone", zone)
    expect(desert.zone(zone, 0)).to_be_focused()


def test_a_tap_skips_the_show_and_calls_nothing(new_page, server):
    page = new_page(settings={"speed": "slow"})
    desert = shared_game(page, server)
    # The timer of the show never fires, so nothing but the tap can end it.
    page.evaluate("""() => {
        const later = setTimeout;
        window.setTimeout = (work, ms) => (ms >= 1000 && ms < 3000 ? 0 : later(work, ms));
    }""")
    desert.zone(8, 0).click()
    expect(page.locator(".spotlight.acting .coyote-art")).to_be_visible()

    page.mouse.move(*centre(desert.zone(20, 1)))
    page.mouse.down()
    expect(desert.zone(20, 1)).to_have_attribute("aria-disabled", "false")
    page.mouse.up()
    expect(page.locator(".spotlight")).to_have_count(0)
    desert.call(1, 19)
    assert desert.match.view(None)["seats"][1]["called"] == [[19, "empty"]]
