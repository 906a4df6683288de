"""What a player does on any page. The shell's tests play Alien Hotshots, so its throw is here."""

from playwright.sync_api import expect

from tests.support.guests import bot, person
from tests.support.rooms import stored_room

ANA, BEN, CLEO, DEV = map(person, ["Ana", "Ben", "Cleo", "Dev"])
BOT = bot()

ARMED = '.hs-throw[aria-disabled="false"]'
"""A pile that may be thrown from."""

ONE_ROUND = {"piles": [["12"], ["5"]]}
"""Seat 0 wins with its first throw."""
LONG_GAME = {"piles": [["12"] * 20, ["5"] * 20]}
"""Seat 0 wins every round."""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    button(page, name).click()


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def unfold_tools(page):
    """Opens "For grown-ups" on the home page, unless it is open."""
    fold = page.locator(".grown-ups")
    if fold.get_attribute("open") is None:
        fold.locator("summary").click()


def open_tool(page, name):
    unfold_tools(page)
    link(page, name).click()


def toast(page):
    return page.locator(".toast")


def banner(page):
    return page.locator("main").get_by_text("Reconnecting…")


def plate(page, name):
    return page.locator(".plate", has_text=name).first


def throw_button(page):
    return page.locator(ARMED).first


def throw(page, seat=None):
    """From that seat's pile, or from the first that may throw."""
    place = page if seat is None else page.locator(f'.hs-place[data-seat="{seat}"]')
    throw_button(place).click()


def expect_won(page, seat, count):
    heap = page.locator(f'.hs-place[data-seat="{seat}"] .hs-heap')
    expect(heap).to_contain_text(str(count))


def choose_file(page, opener, name, content):
    with page.expect_file_chooser() as chooser:
        press(page, opener)
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def tab_to(page, target, most=40):
    target.wait_for()
    for _ in range(most):
        if target.evaluate("(target) => target === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


def choose_from_menu(page, name):
    press(page, "Table menu")
    page.get_by_role("dialog").get_by_text(name, exact=True).click()


def confirm(page, answer):
    button(page.get_by_role("dialog"), answer).click()


def take_seat(page, url, name):
    page.goto(url)
    page.get_by_label("What is your name?").fill(name)
    press(page, "Take a seat")


def as_if_shared(page, server):
    """Has the page believe that other devices reach the server at its own address."""
    about = server.ask("about") | {"lan_choices": [server.url], "shared": True}
    page.route("**/api/about", lambda route: route.fulfill(json=about))


def host_a_table(page, base, name="Ana"):
    """Sets up Hotshots for this player and an invited one. Returns the invite link."""
    page.goto(f"{base}#/new/hotshots")
    page.get_by_label("Name of player 1").fill(name)
    page.get_by_role("group", name="Player 2").get_by_label("Invite a friend").check()
    press(page, "Start")
    return page.get_by_label("Link", exact=True).input_value()


def room_of(page):
    page.wait_for_url("**/room/*")
    return page.url.rpartition("/")[2]


def moves(server, room, seat):
    return stored_room(server.db, room).moves[seat].current


def expect_focus(page):
    page.wait_for_function("() => document.activeElement !== document.body")
