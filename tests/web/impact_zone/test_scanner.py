"""The scanner on the page: its numbers, outlines, dimming, pencil, hints and guided game."""

import re

from playwright.sync_api import expect

from saucer.games.impact_zone.rules.game import numbers_of
from saucer.games.impact_zone.solver import Clues
from tests.support.browser import PHONE, SIZES, check_axe, no_sideways_scroll
from tests.support.pages import ANA, BEN, bot, button, press
from tests.web.impact_zone.desert import HIDDEN, OPEN_ZONE, Desert, build_and_launch, hear, listen
from tests.web.impact_zone.test_lesson import GOT_IT, play

BEGUN = [*HIDDEN, (0, "call 16"), (1, "call 42"), (0, "call 8"), (1, "call 41"), (1, "call 40")]
"""Ana is to call. She has a 0 in zone 16, and a 2 in zone 8."""


def numbers(page, seat):
    shown = page.locator(f".board[data-seat='{seat}'] .zone-scan").evaluate_all(
        "(all) => all.map((it) => [it.parentElement.dataset.zone, it.dataset.count])"
    )
    return {int(zone): int(number) for zone, number in shown}


def zones(page, which, seat=0):
    board = page.locator(f".board[data-seat='{seat}'] .zone{which}")
    return board.evaluate_all("(all) => all.map((zone) => Number(zone.dataset.zone))")


def test_a_whole_game_shows_the_engines_numbers_and_so_does_its_replay(page, server):
    desert = Desert(page, server, (ANA, bot("gentle")), scanner=True)
    for zone in (1, 8):
        desert.zone(zone).click()
    expect(page.locator(".story-now")).to_contain_text("Those pieces touch")
    expect(page.locator(".counted")).to_have_count(2)
    desert.scatter_and_start()

    # A few calls that miss, and then every piece.
    ufo = sorted(desert.ufo_of(0))
    for zone in [*(zone for zone in (1, 12, 23, 34) if zone not in ufo), *ufo]:
        page.locator(OPEN_ZONE).first.wait_for()
        view = desert.match.view(0)
        assert [numbers(page, seat) for seat in (0, 1)] == [*map(numbers_of, view["seats"])]
        assert zones(page, ".dim") == sorted(Clues.from_view(view, 0).beside_a_zero())
        assert zones(page, ".dim", seat=1) == []
        desert.call(0, zone)
    build_and_launch(page)
    page.locator(".end").wait_for()
    final = desert.match.view(None)
    assert final["winners"] == [0]

    page.goto(f"{server.url}#/replay/{desert.room}/1")
    page.locator("[data-key=last]").click()
    expect(page.locator(".desert.over")).to_be_visible()
    assert [numbers(page, seat) for seat in (0, 1)] == [*map(numbers_of, final["seats"])]
    desert.zone(1, 0).click(force=True)
    assert zones(page, ".counted") == [2, 8, 9]
    expect(button(page, "Pencil")).to_be_hidden()


def test_outlines_hints_and_the_pencil_by_finger_and_by_keyboard(new_page, server):
    page = new_page(size=PHONE, has_touch=True)
    desert = Desert(page, server, (ANA, BEN), played=BEGUN, scanner=True)
    story = page.locator(".story-now")
    expect(story).to_have_text("Ben calls 40: only sand. The scanner shows 0. Ana has one guess.")

    desert.zone(8, 0).tap(force=True)
    expect(story).to_have_text("This 2 says that 2 missing pieces touch zone 8.")
    assert zones(page, ".counted") == [1, 2, 9, 15, 16]
    press(page, "Hint")
    expect(story).to_contain_text("This 2 touches only 2 free zones that are not beside a 0")
    assert [zones(page, it) for it in (".counting", ".counted", ".advised")] == [
        [8, 16],
        [1, 2],
        [1],
    ]

    press(page, "Pencil")
    for zone in (3, 4, 4, 5, 5, 5):
        desert.zone(zone, 0).tap()
    check_axe(page)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        no_sideways_scroll(page)
        first, seventh, eighth = (desert.zone(zone, 0).bounding_box() for zone in (1, 7, 8))
        assert (seventh["y"], eighth["x"]) == (first["y"], first["x"])
        expect(desert.zone(42, 0)).to_be_in_viewport(ratio=1)

    page.reload()
    expect(desert.zone(3, 0)).to_have_accessible_name("Zone 3, marked with a ring")
    desert.zone(1, 0).focus()
    for key in ("ArrowDown", "ArrowRight", "m", "m", "ArrowLeft"):
        page.keyboard.press(key)
    assert zones(page, ":has([data-mark=nothing])") == [4, 9]
    assert zones(page, ":has(.zone-mark)", seat=1) == []
    assert zones(page, ".counted") == [1, 2, 9, 15, 16]
    expect(desert.zone(9, 0)).to_have_accessible_name("Zone 9, beside a 0, marked with a cross")
    expect(desert.zone(8, 0)).to_have_accessible_name("Zone 8, called: coyote, scanner shows 2")
    assert len(desert.match.record()["actions"]) == len(BEGUN)

    stored, newer = "localStorage['saucer.v1.impact-zone.pencil']", '{"version": 2}'
    page.evaluate(f"{stored} = '{newer}'")
    desert.zone(6, 0).click(button="right")
    expect(desert.zone(6, 0)).to_have_accessible_name("Zone 6, marked with a ring")
    assert page.evaluate(stored) == newer


WATCH_FOR_DROPS = """() => {
    window.drops = [];
    new MutationObserver(() => {
        for (const minus of document.querySelectorAll(".scan-minus")) {
            drops.push(minus.parentElement.ariaLabel);
        }
    }).observe(document.body, { childList: true, subtree: true });
}"""


def test_a_number_drops_for_players_and_spectators_and_only_help_dims_zones(new_page, server):
    page = new_page(
        settings={"speed": "fast", "help": False, "muted": False}, reduced_motion="reduce"
    )
    desert = Desert(page, server, (ANA, BEN), played=BEGUN, scanner=True)
    watcher = new_page()
    watcher.goto(page.url)
    watcher.locator(".zone-scan").first.wait_for()
    listen(page)
    page.evaluate(WATCH_FOR_DROPS)
    desert.call(0, 1)
    hear(page, "ping")
    assert page.evaluate("heard.slice(-3)") == ["drop", "sweep", "ping"]
    assert {*page.evaluate("drops")} == {"Zone 8, called: coyote, scanner shows 1"}
    expect(page.locator("#announcements")).to_contain_text("the number in zone 8 drops")
    assert numbers(page, 0) == {16: 0, 8: 1, 1: 1}
    assert zones(page, ".dim") == []

    expect(watcher.locator(".story-now")).to_contain_text("the number in zone 8 drops")
    assert numbers(watcher, 0) == numbers(page, 0)
    assert zones(watcher, ".dim") == [9, 10, 15, 17, 22, 23, 24]


def start_lesson(page, server):
    page.goto(f"{server.url}#/new/impact-zone")
    page.locator("button[data-key=way-scanner]").click()
    expect(page.locator(".guide")).to_contain_text("Scanners find clumps fast")


def test_the_guided_game_teaches_each_idea_once(page, server):
    start_lesson(page, server)
    page.locator(".guide-target").first.click()
    expect(page.locator(".guide-target")).to_have_text("Ready!")
    page.locator(".guide-target").click()
    said = play(page, f"{OPEN_ZONE}.guide-target")
    ideas = [
        "shows how many of your missing pieces touch it",
        "A 0! No piece touches",
        "A 1! One piece lies",
        "With the pencil",
        "It cannot see hazards",
        "touches only one free zone now",
        "the numbers around it dropped",
        "A 5! Bleep hid pieces in a clump",
        "spread your pieces out",
    ]
    assert re.findall("|".join(ideas), said) == ideas


def test_a_child_may_ignore_the_scanners_guide_and_reload(new_page, server):
    page = new_page(size=PHONE)
    start_lesson(page, server)
    page.locator(".zone[data-zone='6']").click()
    expect(page.locator(".guide")).to_contain_text("Those pieces touch")
    press(page, "Ready!")
    page.locator(GOT_IT).click()
    page.locator(f"{OPEN_ZONE}[data-zone='22']").click()
    expect(page.locator(".guide")).to_contain_text("A 3! That many")
    page.reload()
    pieces = ", ".join(f"[data-zone='{zone}']" for zone in (4, 17, 18, 19, 23, 24))
    said = play(page, f"{OPEN_ZONE}:is({pieces})")
    assert "That many" not in said
    assert "You did it" in said
