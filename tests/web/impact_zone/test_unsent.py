"""An arrangement that the room does not have yet is neither lost nor given away."""

from playwright.sync_api import expect

from saucer.games.impact_zone.rules.pieces import UFO
from tests.support.pages import ANA, BEN, choose_from_menu, heading, press, toast
from tests.support.relay import Relay
from tests.web.impact_zone.desert import Desert

DRAFTS = "localStorage['saucer.v1.impact-zone.drafts']"


def moving_link(page):
    choose_from_menu(page, "Move Ana to another device")
    url = page.get_by_label("Link", exact=True).input_value()
    page.keyboard.press("Escape")
    return url


def test_the_arrangement_follows_its_seat_to_another_device(new_page, server):
    old, new = new_page(), new_page()
    desert = Desert(old, server, [ANA, BEN])
    press(old, "Only I can see")
    desert.zone(17).click()
    moving_link(old)
    desert.zone(23).click()
    expect(toast(old)).to_contain_text("make a new link")
    url = moving_link(old)

    new.goto(url)
    desert.page = new
    desert.zone(5).click()
    expected = {17: "UFO piece 1", 23: "UFO piece 2", 5: "UFO piece 3"}
    assert desert.arrangement() == expected
    assert new.url.endswith(desert.room)
    expect(heading(old, "Pass this device to Ben")).to_be_visible()
    assert old.evaluate(DRAFTS) == "{}"

    new.goto("about:blank")
    new.goto(url)
    desert.zone(5).wait_for()
    assert desert.arrangement() == expected


def test_ready_puts_the_board_away_even_while_the_connection_is_down(page, server):
    with Relay(server) as relay:
        relay.db = server.db
        desert = Desert(page, relay, [ANA, BEN])
        press(page, "Only I can see")
        press(page, "Scatter")
        ufo = {zone for zone, name in desert.arrangement().items() if name.startswith(("U", "con"))}
        relay.stall()
        press(page, "Ready!")
        assert page.locator(".zone, .slot").count() == 0
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(heading(page, "Ben, your turn to hide!")).to_be_visible()
        assert {zone for zone, piece in desert.hidden_by(0).items() if piece in UFO} == ufo
