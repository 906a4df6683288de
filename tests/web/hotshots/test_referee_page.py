"""The referee page, asking the real API."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, check_axe, no_sideways_scroll, preset
from tests.support.pages import press


class Referee:
    def __init__(self, page, server):
        self.page = page
        self.answer = page.locator(".referee-answer")
        self.badges = page.locator(".referee-table .badge")
        page.goto(f"{server.url}#/referee")

    def tap(self, *cards):
        for card in cards:
            self.page.locator(".referee-tray").get_by_label(card, exact=True).click()

    def says(self, *sentences):
        for sentence in sentences:
            expect(self.answer).to_contain_text(sentence)


@pytest.fixture
def referee(new_page, server):
    return Referee(new_page(size=PHONE), server)


def test_it_rules_as_each_card_lands(referee):
    referee.tap("7")
    referee.says("What did the others throw?")
    referee.tap("4", "Odd Eater")
    referee.says("The 4 wins.", "The rulebook decides this.")
    expect(referee.badges).to_have_text(["Eaten", "Wins!", "#3"])
    expect(referee.page.locator("#announcements")).to_contain_text("The 4 wins.")

    press(referee.page, "Clear")
    referee.tap("Space Germ", "12", "Space Germ")
    referee.says("War! Cards 1 and 3", "The rulebook says so for Germs that meet in a war.")
    expect(referee.badges).to_have_text(["War!", "#2", "War!"])


def test_an_orbit_card_goes_on_an_alien_and_comes_off_again(referee):
    page = referee.page
    referee.tap("7", "Odd Eater", "Plustoid +1")
    expect(page.get_by_role("dialog").locator(".referee-card")).to_have_count(1)
    check_axe(page)
    press(referee.page, "Card 1: 7")
    referee.says("The 7 + 1 = 8 wins.")
    expect(page.get_by_role("img", name="Now 8")).to_be_visible()
    no_sideways_scroll(page)
    check_axe(page)

    press(referee.page, "Take Plustoid +1 off the 7")
    referee.says("The Odd Eater wins.")


def test_the_house_rule_moves_a_power(referee):
    referee.tap("5", "Space Germ", "Minusaur −1")
    press(referee.page, "Card 1: 5")
    referee.says("Nobody wins yet.", "our ruling")
    referee.page.get_by_text("Other cards and house rule").click()
    referee.page.get_by_label("Powers follow the new number").check()
    referee.says("The 5 − 1 = 4 wins.")


def test_a_black_hole_or_a_thrown_orbit_card_is_told_what_to_do_next(referee):
    referee.tap("Black Hole")
    referee.says("swallows everyone's next two cards")
    press(referee.page, "Clear")
    referee.tap("Plustoid +2")
    referee.says("In orbit!")
    press(referee.page, "Clear")
    referee.tap("8", "Minusaur −3")
    press(referee.page, "None: it was just thrown")
    referee.says("Whoever threw the Minusaur −3")
    expect(referee.badges).to_have_text(["#1", "Again"])

    # The card that is thrown again takes its player's place.
    press(referee.page, "Clear")
    referee.tap("Black Hole", "7")
    referee.says("Now tap the card that player 1 throws.")
    referee.tap("Plustoid +2")
    referee.says("In orbit!", "player 1")
    referee.tap("8")
    referee.says("The 8 wins.")
    expect(referee.badges).to_have_text(["Wins!", "#2"])


def test_it_follows_a_war_to_its_end(referee):
    referee.tap("8", "8", "8")
    referee.says("8, 8 and 8 are tied")
    press(referee.page, "Fight the war")
    referee.tap("Space Germ", "Space Germ")
    referee.says("War! Cards 1 and 2", "The rulebook decides this.")
    press(referee.page, "Fight the war")
    referee.tap("2")
    press(referee.page, "Ran out of cards in a war")
    referee.says("The 2 wins.", "Player 2 ran out of cards in the war, and is out of the game")
    expect(referee.badges).to_have_text(["Wins!", "Out"])
    check_axe(referee.page)


def test_the_answer_is_in_sight_as_the_cards_are_tapped(referee):
    for width, height in [(375, 553), (360, 640), (844, 390)]:
        referee.page.set_viewport_size({"width": width, "height": height})
        referee.page.evaluate("scrollTo(0, 0)")
        referee.tap("4", "12", "Space Germ")
        referee.says("The 4 wins.")
        expect(referee.answer.locator(".bubble")).to_be_in_viewport(ratio=1)
        expect(referee.page.locator(".referee-tray > div")).to_be_in_viewport(ratio=1)
        press(referee.page, "Clear")


def test_a_fifth_card_is_turned_away_and_the_keyboard_takes_one_back(referee):
    page = referee.page
    referee.tap("2", "5", "12", "8", "11")
    expect(page.locator(".toast")).to_contain_text("The table is full")
    referee.says("The 12 wins.")
    page.get_by_label("Take back card 3: 12").press("Enter")
    referee.says("The 8 wins.")
    expect(page.get_by_label("Take back card 3: 8")).to_be_focused()


def test_a_late_answer_never_replaces_a_newer_one(referee):
    page, held = referee.page, []
    referee.tap("5")
    referee.says("What did the others throw?")
    page.route("**/api/judge", lambda route: route.continue_() if held else held.append(route))
    referee.tap("7", "12")
    referee.says("The 12 wins.")
    with page.expect_request_finished():
        held[0].continue_()
    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
    expect(referee.badges).to_have_text(["#1", "#2", "Wins!"])


def test_it_knows_an_owners_cards_and_any_other_in_spanish(new_page, server):
    page = new_page(locale="es")
    preset(page.context, "deck", {"3": 2})
    referee = Referee(page, server)
    referee.tap("3")
    page.get_by_text("Otras cartas y regla de la casa").click()
    page.get_by_label("Otra carta").select_option("99")
    press(referee.page, "Añadir")
    referee.says("Gana el 99.", "Lo decide el reglamento.")
