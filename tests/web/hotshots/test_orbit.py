"""Orbit cards: seeing their effect, using, selling, and not being asked."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, check_axe, no_sideways_scroll
from tests.support.pages import ANA, BEN, BOT, press, throw
from tests.support.rooms import stored_room
from tests.web.hotshots.driver import END, QUESTION, deal, holdings, play_on, whichever


def test_the_effect_shows_before_the_card_is_used(page, server):
    room = deal(page, server, [ANA, BOT, BOT], "-3 +1 7 5", "odd-eater 5", "5 5")
    play_on(page, QUESTION)
    effect = page.locator(".hs-effect")
    page.get_by_role("radio", name="Plustoid +1").check()
    expect(effect).to_have_text("7 + 1 = 8. Even! The Odd Eater can't eat it. Ana would win.")

    page.get_by_role("img", name="Gizmo shows 5").click()
    page.get_by_role("radio", name="Minusaur −3").check()
    expect(page.get_by_role("radio", name="5 Gizmo")).to_be_checked()
    expect(effect).to_have_text("5 − 3 = 2. Even! The Odd Eater can't eat it. Gizmo would win.")
    assert stored_room(server.db, room).match.view(None)["used"] == []

    press(page, "Use it!")
    expect(page.get_by_role("img", name="Gizmo shows 5, changed to 2")).to_be_visible()
    expect(page.locator(QUESTION)).to_contain_text("Gizmo is winning.")


def test_a_surprise_is_explained_before_and_after(page, server):
    deal(page, server, [ANA, BOT], "+1 -1 5 7", "germ 5 5")
    press(page, "Settings")
    page.get_by_role("checkbox", name="Always ask").check()
    page.keyboard.press("Escape")
    play_on(page, QUESTION)
    page.get_by_role("radio", name="Minusaur −1").check()
    surprise = "Only a card printed with a 4 has medicine."
    expect(page.locator(".hs-effect")).to_contain_text(f"5 − 1 = 4. Even! {surprise}")
    press(page, "Use it!")
    press(page, "Keep it")
    expect(page.locator(".hs-caption")).to_contain_text(surprise)


def test_nobody_is_asked_about_a_card_that_could_change_nothing(page, server):
    deal(page, server, [ANA, BOT], "+1 5 5", "12 12")
    throw(page)
    throw(page)
    assert whichever(page, QUESTION, ".hs-recap") == ".hs-recap"
    expect(page.get_by_role("img", name="In orbit: Plustoid +1")).to_be_visible()


def test_the_hint_sets_its_move_up_and_says_why(page, server):
    deal(page, server, [ANA, BOT], "-1 +3 10", "12 5")
    play_on(page, QUESTION)
    page.get_by_role("radio", name="Minusaur −1").check()
    press(page, "Hint")
    expect(page.locator(".hs-hint")).to_contain_text("Put your Plustoid +3 on your own alien.")
    expect(page.locator(".hs-effect")).to_contain_text("10 + 3 = 13. Odd! Ana would win.")
    expect(page.locator(".hs-suggested")).to_have_text("Use it!")


def test_a_player_out_of_cards_can_watch_then_ally_and_sell(page, server):
    piles = "+2 +3", "12 12 7 11 5 5 5 5", "5 5 8 4 5 5 5 5"
    deal(page, server, [ANA, BEN, BOT], *piles)
    play_on(page, QUESTION)
    press(page, "Just watch")
    throw(page, 1)
    expect(page.locator(".hs-round")).to_have_text("Round 3")
    press(page, "Join in")

    throw(page, 1)
    page.get_by_role("radio", name="7 Ben").check()
    expect(page.locator(".hs-effect")).to_have_text("7 + 2 = 9. Odd! Ben would win.")
    press(page, "Use it!")
    press(page, "Sell it")
    press(page, "Bid 1 card")
    play_on(page, '.hs-place[data-seat="0"] .hs-heap[data-count="1"]')
    expect(page.get_by_role("button", name="Throw! Ana")).to_be_visible()


def test_the_last_person_out_can_skip_to_the_end(new_page, server):
    page = new_page(settings={"speed": "slow"})
    deal(page, server, [ANA, BOT, BOT], "2", "12 " * 25, "5 " * 25)
    throw(page)
    press(page, "To the end")
    expect(page.locator(f"{END} h2")).to_have_text("Bleep wins!")


def test_skipping_to_the_end_does_not_stop_for_an_orbit_card(new_page, server):
    page = new_page(size=PHONE, settings={"youCallIt": True})
    deal(page, server, [ANA, BOT, BOT], "+2", "12 " * 9, "5 " * 9)
    play_on(page, QUESTION)
    press(page, "To the end")
    expect(page.locator(f"{END} h2")).to_have_text("Bleep wins!")


def test_the_largest_deck_and_orbit_fit_a_phone(new_page, server):
    page = new_page(size=PHONE)
    orbit = " ".join(f"{sign}{size}" for sign in "+-" for size in (1, *range(1, 10)))
    piles = f"{orbit} 98" + " 7" * 229, "99" + " 8" * 249
    deal(page, server, [ANA, BOT], *piles, played=[(0, "throw")] * 21 + [(1, "throw")])
    page.get_by_role("radio", name="Plustoid +9").check()
    expect(page.locator(".hs-effect")).to_contain_text("98 + 9 = 107. Odd! Ana would win.")
    assert holdings(page) == [[229, 0], [249, 0]]
    no_sideways_scroll(page)
    check_axe(page)
    press(page, "In the orbit of Ana: 20")
    expect(page.get_by_role("dialog").get_by_role("img")).to_have_count(18)
