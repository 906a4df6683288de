"""The person who started Saucer lets other devices join, and quits, from the page."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, SHARED_HOST, check_axe, no_sideways_scroll, preset
from tests.support.home import Home
from tests.support.pages import (
    banner,
    button,
    confirm,
    heading,
    host_a_table,
    moves,
    press,
    room_of,
    take_seat,
    throw,
    throw_button,
    unfold_tools,
)
from tests.support.server import PATIENCE, reserve_port, until, with_address_in
from tests.web.classroom.teaching import Pupil

SWITCH = "Let other devices join"
WIFI = "192.168.1.20"
"""Only ever shown. Guests come through `SHARED_HOST`."""


@pytest.fixture
def home(tmp_path):
    home = Home(tmp_path)
    home.wifi = tmp_path / "wifi"
    home.env |= with_address_in(tmp_path, home.wifi)
    with reserve_port() as holder:
        home.port = holder.getsockname()[1]
        home.env["SAUCER_PORT"] = str(home.port)
        _, home.url = home.start()
        yield home
        home.stop()


def arrive(page, home, nth=0):
    until(lambda: home.opened()[nth:], "the browser to be opened")
    page.goto(home.opened()[nth])
    page.wait_for_url(f"{home.url}#/")


def test_a_parent_invites_a_tablet_shuts_it_out_and_quits(home, new_page):
    host, guest = new_page(), new_page(size=PHONE)
    preset(host.context, "deck", {"5": 10, "7": 10})  # No card has one player throw again.
    home.wifi.write_text(WIFI)
    arrive(host, home)
    host_a_table(host, home.url)
    room = room_of(host)
    host.reload()
    expect(host.get_by_label(SWITCH)).not_to_be_checked()
    expect(host.locator(".qr")).to_have_count(0)
    host.get_by_label(SWITCH).check()
    invite = host.get_by_label("Link", exact=True)
    expect(invite).to_have_value(f"http://{WIFI}:{home.port}/#/room/{room}")
    expect(host.locator(".qr")).to_be_visible()
    expect(host.get_by_label(SWITCH)).to_be_focused()
    take_seat(guest, invite.input_value().replace(WIFI, SHARED_HOST), "Ben")
    throw(host)
    press(guest, "Settings")
    expect(guest.get_by_text("other devices, and quitting")).to_have_count(0)

    other_tab = host.context.new_page()
    other_tab.goto(home.url)
    unfold_tools(other_tab)
    other_tab.get_by_label(SWITCH).uncheck()
    expect(heading(guest, "Saucer is taking a break")).to_be_visible()
    check_axe(guest)
    no_sideways_scroll(guest)
    expect(banner(host)).to_be_hidden()
    expect(host.locator(".shut-out")).to_contain_text("cannot come back until")
    check_axe(host)
    host.get_by_label(SWITCH).click()
    expect(other_tab.get_by_text(f"{WIFI}:{home.port}")).to_be_visible()
    check_axe(other_tab)
    throw(guest)
    until(lambda: moves(home, room, 0) and moves(home, room, 1), "both throws")

    expect(host.locator(".shut-out")).to_have_count(0)
    press(host, "Settings")
    host.get_by_text("other devices, and quitting").click()
    press(host, "Quit Saucer")
    expect(host.get_by_role("dialog").last).to_contain_text("Ana and Ben, at Alien Hotshots")
    check_axe(host)
    confirm(host, "Quit")
    for page in (host, other_tab, guest):
        expect(heading(page, "Saucer has stopped")).to_be_visible()
        expect(banner(page)).to_have_count(0)
    assert home.running[0].wait(PATIENCE) == 0

    # The pages come back by themselves, but the old key is worth nothing.
    home.start()
    expect(throw_button(host)).to_be_visible()
    expect(other_tab.get_by_text("Saucer has been restarted")).to_be_visible()
    expect(button(other_tab, "Quit Saucer")).to_have_count(0)
    expect(host.locator(".shut-out")).to_contain_text("In the tab that it opens")
    arrive(host.context.new_page(), home, 1)
    expect(host.get_by_label(SWITCH)).not_to_be_checked()
    expect(other_tab.get_by_label(SWITCH)).not_to_be_checked()


def test_a_teacher_finds_the_switch_on_the_joining_screen(home, new_page):
    teacher, stranger = new_page(), new_page()
    arrive(teacher, home)
    teacher.goto(f"{home.url}#/class")
    press(teacher, "Start a class")
    code = teacher.locator("[data-class-code]").get_attribute("data-class-code")
    teacher.get_by_label(SWITCH).check()
    expect(teacher.get_by_text("This computer is not on a network")).to_be_visible()
    check_axe(teacher)
    home.wifi.write_text(WIFI)
    press(teacher, "Try again")
    expect(teacher.get_by_text(f"http://{WIFI}:{home.port}/#/join/{code}")).to_be_visible()
    expect(teacher.locator(".qr")).to_be_visible()
    teacher.get_by_label(SWITCH).uncheck()
    expect(teacher.locator(".qr")).to_have_count(0)
    with Pupil(home, teacher.url.rpartition("/")[2], "Ana"):
        expect(teacher.get_by_text("Ana").first).to_be_visible()
    expect(teacher.locator(".shut-out")).to_contain_text("cannot come back until")

    # Another browser on this computer has the link from the history, but it is spent.
    arrive(stranger, home)
    expect(stranger.locator(".toast")).to_contain_text("That link has been used")
    host_a_table(stranger, home.url)
    expect(stranger.get_by_text("In the tab that it opens")).to_be_visible()
    expect(stranger.locator(".qr, .table-code")).to_have_count(0)
    expect(stranger.get_by_role("checkbox", name=SWITCH)).to_have_count(0)
