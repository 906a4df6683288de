"""What a player does in the app's frame, for tests that are about neither game."""

from playwright.sync_api import expect

from tests.support.rooms import stored_room

ANA, BEN = ({"kind": "person", "name": name} for name in ("Ana", "Ben"))
ROBOT = {"kind": "bot", "level": "easy"}

ONE_ROUND = {"piles": [["12"], ["5"]]}
"""Seat 0 wins with its first throw."""
LONG_GAME = {"piles": [["12"] * 20, ["5"] * 20]}
"""Seat 0 wins every round."""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def toast(page):
    return page.locator(".toast")


def banner(page):
    return page.locator("main").get_by_text("Reconnecting…")


def plate(page, name):
    return page.locator(".plate", has_text=name).first


def throw_button(page):
    return page.locator('.hs-throw[aria-disabled="false"]').first


def throw(page):
    throw_button(page).click()


def expect_won(page, seat, count):
    heap = page.locator(f'.hs-place[data-seat="{seat}"] .hs-heap')
    expect(heap).to_contain_text(str(count))


def choose_from_menu(page, name):
    button(page, "Table menu").click()
    page.get_by_role("dialog").get_by_text(name, exact=True).click()


def confirm(page, answer):
    button(page.get_by_role("dialog"), answer).click()


def take_seat(page, url, name):
    page.goto(url)
    page.get_by_label("What is your name?").fill(name)
    button(page, "Take a seat").click()


def host_a_table(page, base, name="Ana"):
    """Sets up Hotshots for this player and an invited one. Returns the invite link."""
    page.goto(f"{base}#/new/hotshots")
    page.get_by_label("Name of player 1").fill(name)
    page.get_by_role("group", name="Player 2").get_by_label("Invite a friend").check()
    button(page, "Start").click()
    return page.get_by_label("Link", exact=True).input_value()


def room_of(page):
    page.wait_for_url("**/room/*")
    return page.url.rpartition("/")[2]


def moves(server, room, seat):
    return stored_room(server.db, room).moves[seat]


def expect_focus(page):
    page.wait_for_function("() => document.activeElement !== document.body")
