"""Whole games, by clicks."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, SIDEWAYS, check_axe, no_sideways_scroll
from tests.support.pages import ANA, BEN, choose_from_menu, confirm, press
from tests.web.impact_zone.desert import (
    HIDDEN,
    OPEN_ZONE,
    Desert,
    build_and_launch,
    play_to_the_end,
)

SECRET = ".zone[data-state=secret]"


def expect_both_boards_revealed(desert, page):
    for seat in (0, 1):
        board = page.locator(f".board[data-seat='{seat}']")
        filled = board.locator(".zone:not([data-holds=nothing])")
        expect(filled).to_have_count(13)
        shown = filled.evaluate_all("(zones) => zones.map((zone) => Number(zone.dataset.zone))")
        assert shown == sorted(desert.hidden_by(1 - seat))


def test_a_whole_game_against_a_bot_and_its_replay(page, server):
    desert = Desert(page, server, zones=14)
    desert.scatter_and_start()
    expect(page.locator(f".board[data-seat='0'] {SECRET}")).to_have_count(0)
    expect(page.locator(f".board[data-seat='1'] {SECRET}")).to_have_count(13)
    play_to_the_end(page)

    match = desert.match
    expect(page.locator(".end h2")).to_contain_text(["Ana", "Bleep"][match.winners[0]])
    expect_both_boards_revealed(desert, page)
    calls = [str(len(side["called"])) for side in match.view(None)["seats"]]
    expect(page.get_by_role("row", name="Zones called").get_by_role("cell")).to_have_text(calls)
    check_axe(page)

    page.get_by_role("link", name="Replay").click()
    expect(page.locator(SECRET)).to_have_count(26)
    expect(page.locator(OPEN_ZONE)).to_have_count(0)
    page.locator("[data-key=last]").click()
    expect(page.locator(".story-now")).to_contain_text("Lift-off!")
    expect(page.locator(".zone[data-state=called]")).to_have_count(sum(map(int, calls)))


def test_two_on_one_device_never_see_each_others_secrets(page, server):
    desert = Desert(page, server, [ANA, BEN], zones=20, first=1)
    for name in ("Ana", "Ben"):
        expect(page.get_by_role("heading", name=f"{name}, your turn to hide!")).to_be_visible()
        assert "zone " not in page.content().lower().replace("impact zone", "")
        press(page, "Only I can see")
        assert desert.arrangement() == {}
        desert.zone(7).click()
        if name == "Ben":
            page.reload()
            expect(page.locator(".hand-over")).to_be_visible()
            expect(page.locator(".zone")).to_have_count(0)
            check_axe(page)
            press(page, "Only I can see")
            assert desert.arrangement() == {7: "UFO piece 1"}
        press(page, "Scatter")
        press(page, "Ready!")

    expect(page.locator(".board[data-seat='1'] .zone[aria-disabled=false]")).to_have_count(20)
    expect(page.locator(".zone:not([data-state=plain])")).to_have_count(0)
    for word in ("coyote", "rattlesnake", "hidden here", "in zone"):
        assert word not in page.content()
    assert page.evaluate("localStorage['saucer.v1.impact-zone.drafts']") == "{}"

    desert.call(1, *desert.ufo_of(1))
    build_and_launch(page)
    expect_both_boards_revealed(desert, page)
    assert desert.match.over


def test_a_phone_needs_no_scrolling_and_has_targets_of_44_pixels(new_page, server):
    page = new_page(size=PHONE, locale="es-MX", has_touch=True)
    desert = Desert(
        page, server, [{**ANA, "name": "María de los Ángeles"}, {**BEN, "name": "W" * 20}]
    )

    def check(targets):
        for width, height in (SIDEWAYS, PHONE):
            page.set_viewport_size({"width": width, "height": height})
            no_sideways_scroll(page)
            for box in page.locator(targets).evaluate_all(
                "(all) => all.map((one) => one.getBoundingClientRect().toJSON())"
            ):
                assert min(box["width"], box["height"]) >= 44
                assert 0 <= box["left"] < box["right"] <= width
                assert 0 <= box["top"] < box["bottom"] <= height
        check_axe(page)

    for seat in (0, 1):
        press(page, "Solo miro yo")
        press(page, "Esparcir")
        if seat == 0:
            check(".desert button:visible")
        press(page, "¡Ya está!")
    page.locator(OPEN_ZONE).first.wait_for()
    *most, last = desert.ufo_of(0)
    desert.call(0, *most)
    check(".board.main .zone, .hint")
    desert.zone(last, 0).tap()
    page.locator(".loose").first.wait_for()
    check(".loose")
    build_and_launch(page)
    expect(page.locator(".end h2")).to_contain_text("María")
    no_sideways_scroll(page)


def test_any_number_of_zones_fits_a_phone(new_page, server):
    page = new_page(size=PHONE)
    for zones, rows in [(13, [4, 4, 4, 1]), (42, [7] * 6), (100, [10] * 10)]:
        desert = Desert(page, server, zones=zones, played=HIDDEN)
        expect(desert.zone(zones, 0)).to_be_in_viewport(ratio=1)
        shown = page.get_by_role("grid", name="Zones where Ana searches").get_by_role("row")
        assert shown.evaluate_all("(all) => all.map((row) => row.children.length)") == rows
        no_sideways_scroll(page)


def test_a_spectator_follows_the_game_and_learns_the_secrets_after_a_resignation(new_page, server):
    player, watcher = new_page(), new_page()
    desert = Desert(player, server, zones=20)
    watcher.goto(player.url)
    expect(watcher.locator(".story")).to_contain_text("Waiting for Ana")
    desert.scatter_and_start()
    zone = desert.ufo_of(0)[0]
    desert.call(0, zone)
    expect(watcher.locator(".story-now")).to_contain_text(f"Ana calls {zone} and finds")
    expect(watcher.locator(f"{SECRET}, {OPEN_ZONE}, .hint:visible")).to_have_count(0)

    choose_from_menu(player, "Give up this game")
    confirm(player, "Give up")
    for page in (player, watcher):
        expect_both_boards_revealed(desert, page)
        expect(page.locator(OPEN_ZONE)).to_have_count(0)
