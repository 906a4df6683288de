"""The table by keyboard alone, and on a phone."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, SIDEWAYS, check_axe, no_sideways_scroll
from tests.support.pages import ANA, ARMED, BEN, BOT, press, tab_to
from tests.web.hotshots.driver import END, QUESTION, deal, decline, play_on, whichever

MOST_TABS = 12
OUT_OF_REACH = """() => [...document.querySelectorAll(".hs :is(button, input)")]
    .filter((control) => control.offsetParent)
    .filter((control) => {
        const { left, top, width, height } = control.getBoundingClientRect();
        const atItsFoot = document.elementFromPoint(left + width / 2, top + height - 3);
        return Math.min(width, height) < 43.5 || !control.contains(atItsFoot);
    })
    .map((control) => control.outerHTML)"""


def test_a_whole_game_by_keyboard_never_loses_the_focus(page, server):
    piles = "8 5 5 12 +2 10 7 5 5", "8 4 4 7 11 odd-eater", "5 4 +1"
    deal(page, server, [ANA, BEN, BOT], *piles, rounds=4)
    tab_to(page, page.locator(ARMED).first, MOST_TABS)
    questions = 0
    while (found := whichever(page, END, QUESTION, ARMED)) != END:
        expect(page.locator(f"{found}:focus")).to_have_count(1)
        page.keyboard.press("Enter")
        if found == QUESTION:
            # That Enter was a child's one too many, and must have answered nothing.
            questions += 1
            tab_to(page, page.locator(f"{QUESTION} .primary"), MOST_TABS)
            page.keyboard.press("Space")
    assert questions >= 3
    expect(page.locator(f"{END} h2")).to_be_focused()


def test_powers_at_a_glance_is_one_tap_away(page, server):
    deal(page, server, [ANA, BOT], "7 7", "5 5")
    check_axe(page)
    press(page, "Powers")
    powers = page.get_by_role("dialog", name="Powers at a Glance")
    expect(powers.get_by_role("listitem")).to_have_count(8)
    expect(powers).to_contain_text("It has medicine, so it beats a Space Germ.")
    check_axe(page)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Powers")).to_be_focused()


def test_four_players_fit_a_phone_either_way_up(new_page, server):
    page = new_page(size=PHONE, has_touch=True)
    long_name = {"kind": "person", "name": "Maximiliano Wolfgang"}
    piles = "+1 -2 7 8 5 5 5", "odd-eater 12 5 5", "11 5 5 5", "5 +3"
    deal(page, server, [long_name, BOT, BEN, BOT], *piles, rounds=2)
    kinds = set()

    def look_and_decline(page):
        kinds.add(page.locator(QUESTION).get_attribute("data-kind"))
        for width, height in (SIDEWAYS, PHONE):
            page.set_viewport_size({"width": width, "height": height})
            no_sideways_scroll(page)
            assert page.evaluate(OUT_OF_REACH) == []
        decline(page)

    assert page.evaluate(OUT_OF_REACH) == []
    play_on(page, answer=look_and_decline)
    assert kinds == {"orbit", "bid"}
    no_sideways_scroll(page)
