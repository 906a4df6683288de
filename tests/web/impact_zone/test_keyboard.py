from playwright.sync_api import expect

from tests.support.pages import ANA, BEN, tab_to
from tests.web.impact_zone.desert import Desert


def test_the_keys_of_a_grid(page, server):
    desert = Desert(page, server, zones=40)
    tab_to(page, desert.zone(1))
    for key, zone in [
        ("ArrowUp", 1),
        ("ArrowDown", 8),
        ("ArrowRight", 9),
        ("End", 14),
        ("Home", 8),
        ("ArrowLeft", 7),
        ("Control+End", 40),
        ("ArrowDown", 40),
        ("Home", 36),
        ("End", 40),
        ("Control+Home", 1),
        ("5", 5),
        ("9", 9),
    ]:
        page.keyboard.press(key)
        expect(desert.zone(zone)).to_be_focused()
    expect(page.locator(".zone[tabindex='0']")).to_have_count(1)

    # Both digits in one task, so that a slow machine cannot stretch the gap between them.
    desert.zone(9).evaluate(
        """(zone) => ["Home", "2", "7"].forEach((key) =>
            zone.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))"""
    )
    expect(desert.zone(27)).to_be_focused()


def test_two_play_a_whole_game_by_keyboard_and_never_lose_the_focus(page, server):
    desert = Desert(page, server, [ANA, BEN], zones=16)
    keys, focused = page.keyboard, page.locator(":focus")
    for _ in range(2):
        tab_to(page, page.get_by_role("button", name="Only I can see"))
        keys.press("Enter")
        expect(desert.zone(1)).to_be_focused()
        keys.press("Space")
        expect(page.locator(".hiding [aria-live]")).to_contain_text("UFO piece 1, in zone 1.")
        for _ in range(12):
            keys.press("ArrowRight")
            keys.press("Enter")
        tab_to(page, page.get_by_role("button", name="Ready!"))
        keys.press("Enter")
        expect(page.locator(".hiding")).to_have_count(0)
        expect(page.locator(".desert :focus")).to_have_count(1)

    expect(desert.zone(1, 0)).to_be_enabled()
    keys.press("Control+End")
    keys.press("Enter")
    for zone in range(1, 8):
        expect(desert.zone(zone, 1)).to_be_enabled()
        if zone > 1:
            keys.press("ArrowRight")
        expect(desert.zone(zone, 1)).to_be_focused()
        keys.press("Enter")
        expect(page.locator("#announcements")).to_contain_text(f"Ben calls {zone} and finds")

    for _ in range(7):
        expect(page.locator(".loose:focus:not(.gone)")).to_have_count(1)
        keys.press("Enter")
    expect(focused).to_have_accessible_name("Press the control module")
    keys.press("Enter")
    expect(focused).to_have_text("Ben wins!")
