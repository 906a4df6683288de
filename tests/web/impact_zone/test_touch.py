"""Small hands on a tablet."""

import pytest
from playwright.sync_api import expect

from tests.support.fingers import Hands, centre
from tests.support.pages import ANA, BEN, button
from tests.web.impact_zone.desert import HIDDEN, Desert

UPRIGHT_TABLET = (820, 1180)


@pytest.fixture
def page(new_page):
    return new_page(size=UPRIGHT_TABLET, hasty=True, has_touch=True)


def calls(desert):
    return [[zone for zone, _ in side["called"]] for side in desert.match.view(None)["seats"]]


def expect_turn(desert, seat):
    expect(desert.zone(42, seat)).to_have_attribute("aria-disabled", "false")


def test_hiding_with_a_resting_finger_double_taps_and_a_slide(page, server):
    desert, hands = Desert(page, server), Hands(page)
    hands.down(page.locator(".story"), finger=1)
    hands.tap(desert.zone(9), times=2)
    hands.tap(desert.zone(20), times=3)
    expect(page.locator(".zone.held")).to_have_count(0)
    assert desert.arrangement() == {9: "UFO piece 1", 20: "UFO piece 2"}

    hands.look()
    hands.down(page.locator("[data-slot='9']"))
    (x, y), (to_x, to_y) = centre(page.locator("[data-slot='9']")), centre(desert.zone(30))
    hands.slide(to_x - x, to_y - y)
    hands.up()
    hands.up(finger=1)
    hands.look()
    hands.down(desert.zone(3))
    hands.slide(24, 0)
    hands.up()
    placed = {3: "UFO piece 3", 9: "UFO piece 1", 20: "UFO piece 2", 30: "abandoned mine"}
    assert desert.arrangement() == placed

    hands.tap(button(page, "Scatter"), times=2)
    assert placed.items() < desert.arrangement().items()


def test_a_call_is_made_once_and_never_for_the_sibling(page, server):
    desert, hands = Desert(page, server, [ANA, BEN], played=HIDDEN), Hands(page)
    expect_turn(desert, 0)
    spot = centre(desert.zone(20, 0))
    hands.down(page.locator(".story"), finger=1)
    hands.tap(spot)
    expect_turn(desert, 1)
    assert centre(desert.zone(20, 1)) == pytest.approx(spot, abs=8), "the boards changed places"
    for _ in range(2):
        hands.tap_after(200, spot)

    hands.tap(desert.zone(21, 1))
    expect_turn(desert, 0)
    desert.zone(30, 0).focus()
    hands.look()
    hands.key_after(0, repeats=3)
    expect_turn(desert, 1)
    hands.key_after(200)
    hands.tap(desert.zone(22, 1))
    expect_turn(desert, 0)
    assert calls(desert) == [[20, 30], [21, 22]]
