"""What the home page says about playing offline, and its button for the home screen."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, check_axe, no_sideways_scroll
from tests.support.pages import button
from tests.support.server import until
from tests.web.offline.edition import (
    SNAPSHOT_PARTS,
    SPOIL_SNAPSHOT,
    offline_status,
    unpacked_python,
)

# The headless browser makes no offer of its own. Gives whether its banner would show.
OFFER = """() => {
    const offer = new Event("beforeinstallprompt", { cancelable: true });
    offer.prompt = async () => { window.prompted = true; };
    return dispatchEvent(offer);
}"""

LOSE_A_FILE = """async (path) => {
    for (const name of await caches.keys()) await (await caches.open(name)).delete(path);
}"""


def test_it_is_ready_only_while_every_file_is_kept_and_mends_itself(new_page, host):
    file, away = host.folder / "icons" / "icon-512.png", host.folder / "away"
    file.rename(away)
    page = new_page()
    page.goto(host.site)
    expect(offline_status(page)).to_contain_text("Not ready")
    away.rename(file)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(offline_status(page)).to_have_text("Ready to play offline")

    until(lambda: page.evaluate(SNAPSHOT_PARTS) == 3, "the snapshot")
    page.evaluate(SPOIL_SNAPSHOT)
    page.evaluate(LOSE_A_FILE, "icons/icon-512.png")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    file.rename(away)
    page.reload()
    expect(offline_status(page)).to_contain_text("Not ready")
    assert unpacked_python(page)
    away.rename(file)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(offline_status(page)).to_have_text("Ready to play offline")


def test_the_home_screen_is_offered_only_where_it_can_be_had(new_page, host):
    host.open.clear()
    page = new_page(size=PHONE, has_touch=True, service_workers="block")
    page.goto(host.site)
    install = button(page, "Add to home screen")
    expect(offline_status(page)).to_contain_text("Getting ready")
    expect(install).to_have_count(0)

    assert page.evaluate(OFFER) is False
    install.click()
    expect(install).to_have_count(0)
    assert page.evaluate("window.prompted")

    def come_back_in_safari(standalone):
        page.evaluate("(value) => { navigator.standalone = value; }", standalone)
        page.evaluate("location.hash = '#/nowhere'")
        expect(offline_status(page)).to_have_count(0)
        page.evaluate("location.hash = '#/'")
        expect(offline_status(page)).to_be_visible()

    come_back_in_safari(standalone=True)
    expect(install).to_have_count(0)
    come_back_in_safari(standalone=False)
    install.click()
    expect(page.get_by_role("dialog")).to_contain_text("Share button")
    check_axe(page)
    no_sideways_scroll(page)
