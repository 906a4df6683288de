"""From the home page to a running game, and back to it later."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, preset, sit_down
from tests.support.pages import (
    ANA,
    BEN,
    BOT,
    LONG_GAME,
    ONE_ROUND,
    button,
    choose_from_menu,
    confirm,
    expect_won,
    heading,
    link,
    press,
    room_of,
    throw,
    throw_button,
)
from tests.support.rooms import stored_room
from tests.support.server import fetch

FIRST_VISIT_BYTES = 250_000


def seat(page, number):
    return page.get_by_role("group", name=f"Player {number}")


@pytest.mark.parametrize(
    ("game", "locale", "play", "start"),
    [("Impact Zone", "en-US", "Play", "Start"), ("Alien Hotshots", "es-MX", "Jugar", "Empezar")],
)
def test_two_taps_start_a_game_within_the_first_visits_budget(
    new_page, server, game, locale, play, start
):
    page = new_page(first_visit=True, size=PHONE, locale=locale)
    requests = []
    page.on("request", lambda request: requests.append(request))
    page.goto(server.url)
    link(page.get_by_role("region", name=game), play).click()
    expect(button(page, start)).to_be_in_viewport(ratio=1)
    press(page, start)
    expect(page.locator(".table-box .plate, .table-box [role=grid]").first).to_be_visible()
    room = stored_room(server.db, room_of(page))
    assert (room.status, [seat.kind for seat in room.seats]) == ("playing", ["person", "bot"])
    sizes = [request.sizes() for request in requests]
    sent = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    assert FIRST_VISIT_BYTES / 5 < sent < FIRST_VISIT_BYTES


def test_it_can_go_on_a_home_screen(page, server):
    page.goto(server.url)
    links = page.evaluate(
        "Object.fromEntries([...document.head.children].map((l) => [l.rel, l.href]))"
    )
    manifest = fetch(links["manifest"]).json
    assert manifest["display"] == "standalone"
    icons = [server.url + icon["src"] for icon in manifest["icons"]]
    for url in [links["icon"], links["apple-touch-icon"], *icons]:
        assert fetch(url).headers["content-type"].startswith("image/")
    problems = page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"]
    assert problems == []


def test_one_tap_starts_the_guided_game_and_its_end_offers_the_next(page, server):
    page.goto(server.url)
    button(page, "Show me how").last.click()
    room = stored_room(server.db, room_of(page))
    assert (room.game.name, room.lesson) == ("hotshots", "first")
    first = page.url
    choose_from_menu(page, "Give up this game")
    confirm(page, "Give up")
    page.get_by_role("button", name="Next:").click()
    expect(page).not_to_have_url(first)
    assert stored_room(server.db, room_of(page)).lesson == [*room.game.lessons][1]


def test_impact_zone_asks_who_is_youngest_and_who_flies_gold(page, server):
    page.goto(f"{server.url}#/new/impact-zone")
    seat(page, 2).get_by_label("On this screen").check()
    page.get_by_label("Name of player 1").fill(" Ana ")
    page.get_by_label("Name of player 2").fill("Ben")
    page.get_by_role("group", name="Who is youngest?").get_by_label("Ben").check()
    page.get_by_text("More options").click()
    page.get_by_role("group", name="Who flies the gold UFO?").get_by_label("Ben").check()
    page.get_by_role("slider").fill("20")
    press(page, "Start")

    room = stored_room(server.db, room_of(page))
    assert [seat.name for seat in room.seats] == ["Ana", "Ben"]
    assert room.public_options == {"zones": 20, "first": 1, "gold": 1}

    page.goto(f"{server.url}#/new/impact-zone")
    seat(page, 2).get_by_label("On this screen").check()
    expect(page.get_by_label("Name of player 1")).to_have_value("Ana")
    expect(page.get_by_label("Name of player 2")).to_have_value("Ben")
    expect(page.get_by_role("slider")).to_have_value("20")


def test_hotshots_takes_up_to_four_and_the_owners_deck(page, server):
    preset(page.context, "deck", {"3": 10, "7": 10, "+1": 2})
    page.goto(f"{server.url}#/new/hotshots")
    press(page, "Add a player")
    press(page, "Add a player")
    expect(seat(page, 4).get_by_label("Gentle robot")).to_be_focused()
    expect(button(page, "Add a player")).to_be_hidden()
    seat(page, 4).get_by_label("Hard robot").check()
    press(page, "Remove player 3")
    page.get_by_label("10 rounds").check()
    page.get_by_label("Simple game").check()
    page.get_by_label("Powers follow the number").check()
    expect(page.get_by_label("Use my own deck")).to_be_checked()
    press(page, "Start")

    room = stored_room(server.db, room_of(page))
    assert [seat.level for seat in room.seats] == [None, "gentle", "hard"]
    assert room.public_options == {
        "players": 3,
        "simple": True,
        "deck": {"3": 10, "7": 10},
        "powers": "number",
        "rounds": 10,
    }


def test_each_way_to_play_keeps_its_own_length_and_is_remembered_and_named(page, server):
    def start():
        press(page, "Start")
        options = stored_room(server.db, room_of(page)).public_options
        expect(page.locator(".table-box > *, .lobby-way").first).to_be_attached()
        return options

    classic, hand = (page.get_by_role("radio", name=way) for way in ("Classic", "With a hand"))
    page.goto(f"{server.url}#/new/hotshots")
    expect(classic).to_be_checked()
    page.get_by_label("30 rounds").check()
    page.get_by_label("Simple game").check()
    hand.check()
    expect(page.get_by_label("20 rounds")).to_be_checked()
    page.get_by_text("More options").click()
    page.get_by_role("group", name="Cards in each hand").get_by_label("4").check()
    seat(page, 2).get_by_label("Invite a friend").check()
    assert start().items() >= {"hand": 4, "rounds": 20, "simple": True}.items()
    expect(page.locator(".lobby-tags")).to_contain_text("With a hand4 cards each")

    page.go_back()
    expect(hand).to_be_checked()
    classic.check()
    options = start()
    assert (options["rounds"], "hand" in options) == (30, False)

    page.goto(f"{server.url}#/new/impact-zone/scanner")
    assert start()["scanner"] is True
    link(page, "Home").click()
    expect(page.locator(".my-games a")).to_have_count(3)
    for way in ("Classic", "With a hand", "With the scanner"):
        expect(page.locator(".my-games a", has_text=way)).to_have_count(1)

    page.goto(f"{server.url}#/class")
    expect(page.get_by_role("radio", name="With the scanner")).to_be_checked()
    page.get_by_label("How many tables?").fill("1")
    press(page, "Open the tables")
    expect(page.locator(".sheet-way")).to_have_text("With the scanner")


def test_the_home_page_lists_this_browsers_games_only(new_page, server):
    page, stranger = new_page(), new_page()
    sit_down(page, server, "hotshots", [BEN, BOT], ONE_ROUND)
    throw(page)
    expect(heading(page, "Ben wins!")).to_be_visible()
    sit_down(page, server, "hotshots", [ANA, BOT], LONG_GAME)
    throw(page)
    expect_won(page, 0, 2)
    stranger.goto(page.url)
    expect(stranger.get_by_text("You are watching")).to_be_visible()
    link(stranger, "Home").click()
    expect(link(stranger, "Missions")).to_be_visible()
    expect(heading(stranger, "Keep playing")).to_be_hidden()

    page.goto(server.url)
    expect(page.get_by_role("link", name=re.compile("Ben and Bleep Ben wins!"))).to_be_visible()
    page.get_by_role("link", name=re.compile("Ana and Bleep Not finished")).click()
    expect_won(page, 0, 2)

    url = page.url
    link(page, "Home").click()
    press(page, "Hide Alien Hotshots with Ana and Bleep")
    confirm(page, "Take it off")
    expect(heading(page, "Keep playing")).to_be_hidden()
    page.reload()
    expect(heading(page, "Finished games")).to_be_visible()
    expect(heading(page, "Keep playing")).to_be_hidden()
    page.goto(url)
    expect(throw_button(page)).to_be_visible()
