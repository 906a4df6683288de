import pytest
from playwright.sync_api import expect

from saucer.games.impact_zone.rules.pieces import PIECES
from tests.support.browser import PHONE, check_axe
from tests.support.fingers import centre
from tests.support.pages import press
from tests.web.impact_zone.desert import OPEN_ZONE, Desert, drag


def test_thirteen_taps_hide_everything_where_the_child_tapped(page, server):
    desert = Desert(page, server)
    zones = [42, 1, 17, 8, 30, 23, 5, 11, 36, 2, 27, 40, 19]
    for zone in zones[:12]:
        desert.zone(zone).click()
    press(page, "Ready!")
    expect(page.locator(".story")).to_contain_text("One more thing to hide")
    check_axe(page)

    desert.zone(zones[12]).click()
    press(page, "Ready!")
    page.locator(OPEN_ZONE).first.wait_for()
    assert desert.hidden_by(0) == dict(zip(zones, PIECES, strict=True))


def test_taps_move_swap_and_put_back_and_a_reload_loses_nothing(page, server):
    desert = Desert(page, server)
    desert.zone(1).click()
    page.get_by_role("button", name="coyote, not hidden yet").first.click()
    desert.zone(2).click()
    assert desert.arrangement() == {1: "UFO piece 1", 2: "coyote"}

    for zone in (1, 9, 9, 2):
        desert.zone(zone).click()
    assert desert.arrangement() == {2: "UFO piece 1", 9: "coyote"}

    desert.zone(2).click()
    press(page, "UFO piece 1, in zone 2")
    page.reload()
    desert.zone(1).wait_for()
    assert desert.arrangement() == {9: "coyote"}

    press(page, "Scatter")
    assert len(desert.arrangement()) == 13
    assert desert.arrangement()[9] == "coyote"
    press(page, "Start again")
    assert desert.arrangement() == {}

    page.evaluate(
        "(name) => localStorage['saucer.v1.impact-zone.drafts'] = JSON.stringify("
        "{[name]: [5, 5, 43, 'x', {}, -1, 0, null, null, null, null, null, 7]})",
        f"{desert.room}/1/0",
    )
    page.reload()
    desert.zone(1).wait_for()
    assert desert.arrangement() == {5: "UFO piece 1", 7: "rattlesnake"}


def swipe(source, target):
    fingers = source.page.context.new_cdp_session(source.page)
    (x, y), (to_x, to_y) = centre(source), centre(target)
    for kind, points in [
        ("touchStart", [{"x": x, "y": y}]),
        ("touchMove", [{"x": (x + to_x) / 2, "y": (y + to_y) / 2}]),
        ("touchMove", [{"x": to_x, "y": to_y}]),
        ("touchEnd", []),
    ]:
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.mark.parametrize("move", [drag, swipe])
def test_pieces_can_be_dragged_by_mouse_and_by_finger(new_page, server, move):
    page = new_page(size=PHONE, has_touch=move is swipe)
    desert = Desert(page, server)
    mine, module = page.locator("[data-slot='9']"), page.locator("[data-slot='6']")

    move(mine, desert.zone(20))
    move(module, desert.zone(3))
    expect(desert.zone(3)).to_have_accessible_name("Zone 3, hidden here: control module")
    move(desert.zone(20), desert.zone(3))
    expect(desert.zone(3)).to_have_accessible_name("Zone 3, hidden here: abandoned mine")
    move(desert.zone(3), page.locator(".story"))
    move(desert.zone(20), module)
    expect(desert.zone(20)).to_have_accessible_name("Zone 20")
    assert desert.arrangement() == {3: "abandoned mine"}
    expect(page.locator(".airborne")).to_have_count(0)
