"""The input layer, under real touches, on a page of plain controls."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import MADE_UP_HOST
from tests.support.fingers import Hands, centre

CONTROLS = """async () => {
    const { h } = await import("./web/core/dom.js");
    const { openDialog } = await import("./web/core/dialog.js");
    window.pressed = [];
    const key = (id, more, then) => {
        const onclick = () => { pressed.push(id); then?.(); };
        return h("button", { id, class: "button", onclick, ...more }, id);
    };
    const turn = h("div", { "data-seat": 0 }, key("keep", {}, () => turn.dataset.seat++));
    const pair = h("div", key("one"), key("two"));
    const rows = [
        pair,
        turn,
        key("more", { "data-repeat": true }),
        key("open", {}, () => openDialog("Dialog")),
        h("form", { onsubmit: (event) => event.preventDefault() },
            h("label", { id: "box", class: "choice" }, h("input", { type: "checkbox" }), "box"),
            key("send")),
        h("input", { id: "name", "aria-label": "name" }),
        h("a", { id: "link", href: "#/join" }, "link"),
    ].map((row) => h("div", row));
    for (const row of rows) row.style.margin = "40px";
    rows.at(-1).style.height = "2000px";
    document.querySelector("main").replaceWith(h("div", rows));
}"""


@pytest.fixture
def page(new_page, server):
    page = new_page(size=(820, 1180), hasty=True, has_touch=True, is_mobile=True)
    page.goto(server.url.replace("127.0.0.1", MADE_UP_HOST))
    page.locator("main h1").wait_for(state="attached")
    page.evaluate(CONTROLS)
    return page


@pytest.fixture
def hands(page):
    return Hands(page)


def pressed(page):
    """The controls that were activated since the last call."""
    return page.evaluate("pressed.splice(0)")


def test_a_tap_counts_once_however_clumsy(page, hands):
    one = page.locator("#one")
    for times in (1, 2, 3):
        hands.tap(one, times)
        assert pressed(page) == ["one"]

    hands.tap((one.bounding_box()["x"] - 12, centre(one)[1]))
    assert pressed(page) == ["one"], "just beside it"
    hands.tap((one.bounding_box()["x"] - 35, centre(one)[1]))
    assert pressed(page) == []

    hands.look()
    hands.down(one)
    hands.slide(26, 0)
    hands.up()
    assert pressed(page) == ["one"], "it slid"

    hands.look()
    hands.down(one)
    hands.wait(1200)
    hands.up()
    assert pressed(page) == ["one"], "a long press"

    hands.tap(page.locator("#box"), times=2)
    expect(page.get_by_role("checkbox")).to_be_checked()
    hands.tap(page.locator("#open"), times=3)
    assert page.get_by_role("dialog").is_visible()


def test_a_resting_hand_neither_blocks_nor_presses(page, hands):
    one, two = page.locator("#one"), page.locator("#two")
    hands.look()
    hands.down(one, radius=80)
    hands.up()
    assert pressed(page) == [], "a palm"

    hands.look()
    hands.down(page.locator("#more"), finger=1)
    hands.tap_after(700, two)
    hands.up(finger=1)
    assert pressed(page) == ["two"]

    hands.look()
    hands.down(one)
    hands.down(page.locator("#more"), finger=1)
    hands.wait(80)
    hands.up(finger=1)
    hands.up()
    assert pressed(page) == ["more", "one"], "two children at once"

    hands.down((700, 900), finger=1)
    hands.tap(page.locator("#box"))
    expect(page.get_by_role("checkbox")).to_be_checked()
    hands.tap(page.locator("#link"))
    page.wait_for_url("**/#/join")


def test_a_control_that_changed_hands_takes_no_old_press(page, hands):
    keep = page.locator("#keep")
    hands.tap(keep, times=4)
    assert pressed(page) == ["keep"]

    hands.look()
    for _ in range(2):
        hands.click_after(200, centre(keep))
    assert pressed(page) == ["keep"]

    for key in ("Enter", " "):
        hands.look()
        for _ in range(3):
            hands.key_after(200, key)
        assert pressed(page) == ["keep"]
        hands.look()
        hands.key_after(0, key, repeats=5)
        assert pressed(page) == ["keep"]

    hands.look()
    hands.down(keep)
    keep.evaluate("(keep) => keep.parentElement.dataset.seat++")
    hands.up()
    assert pressed(page) == [], "it changed under the finger"


def test_a_finger_already_on_its_way_misses_a_new_control(page, hands):
    keep = page.locator("#keep")
    keep.evaluate("(keep) => keep.parentElement.dataset.seat++")
    hands.tap_after(0, keep)
    assert pressed(page) == []
    hands.tap(keep)
    assert pressed(page) == ["keep"]


def test_a_slow_second_tap_is_not_given_to_the_next_child(page, hands):
    keep = page.locator("#keep")
    spot = centre(keep)
    hands.down(spot)
    passed_at = keep.evaluate("(keep) => { keep.parentElement.dataset.seat++; return Date.now(); }")
    hands.set_clock(passed_at)
    hands.up()
    hands.tap_after(700, spot)
    assert pressed(page) == []
    hands.tap_after(1500, spot)
    assert pressed(page) == ["keep"]


def test_quick_presses_that_are_meant_all_count(page, hands):
    hands.tap(page.locator("#more"), times=5, gap=60)
    assert pressed(page) == ["more"] * 5
    hands.look()
    hands.key_after(0, repeats=3)
    assert pressed(page) == ["more"] * 4

    one, two = page.locator("#one"), page.locator("#two")
    border, y = two.bounding_box()["x"], centre(one)[1]
    hands.tap((border - 20, y))
    hands.tap_after(100, (border + 20, y))
    assert pressed(page) == ["one", "two"]

    one.evaluate("(one) => { one.click(); one.click(); }")
    assert pressed(page) == ["one", "one"], "clicks that no press led to"


def test_two_fingers_zoom_a_page_but_not_a_table(page, hands):
    def pinch():
        hands.look()
        hands.down((600, 500))
        hands.down((600, 600), finger=1)
        hands.slide(0, 300, finger=1, steps=6)
        hands.up()
        hands.up(finger=1)
        page.evaluate("new Promise(requestAnimationFrame)")

    rows = page.locator("body > div:has(#one)")
    # A real table's box takes its height from the page around it. This one needs its own.
    rows.evaluate("(rows) => { rows.className = 'table-box'; rows.style.containerType = 'normal' }")
    page.screenshot(clip={"x": 0, "y": 0, "width": 1, "height": 1})  # Waits for a painted frame.
    pinch()
    assert page.evaluate("visualViewport.scale") == 1
    rows.evaluate("(rows) => { rows.className = ''; }")
    page.screenshot(clip={"x": 0, "y": 0, "width": 1, "height": 1})
    pinch()
    page.wait_for_function("() => visualViewport.scale > 1")


def test_typing_and_scrolling_are_left_to_the_browser(page, hands):
    hands.tap(page.locator("#name"))
    expect(page.locator("#name")).to_be_focused()
    page.keyboard.type("a  b")
    expect(page.locator("#name")).to_have_value("a  b")
    page.get_by_role("checkbox").focus()
    hands.key_after(1000, repeats=3)
    assert pressed(page) == ["send"]

    hands.look()
    hands.down(page.locator("#open"))
    hands.slide(0, -200)
    hands.up()
    page.wait_for_function("() => scrollY > 0")
    assert pressed(page) == []
