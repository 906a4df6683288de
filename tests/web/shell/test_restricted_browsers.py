"""The app on plain http, behind a proxy, and in a browser whose storage is refused or damaged."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import MADE_UP_HOST, preset
from tests.support.nginx import Nginx
from tests.support.pages import (
    button,
    heading,
    host_a_table,
    link,
    moves,
    press,
    room_of,
    take_seat,
    throw,
    throw_button,
    toast,
)
from tests.support.server import Server, until

REFUSE_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    const get = () => { throw new DOMException("No", "SecurityError"); };
    Object.defineProperty(window, name, { get });
}"""
FILL_STORAGE = """Storage.prototype.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
};"""


def both_throw(server, host, guest):
    room = room_of(host)
    throw(host)
    throw(guest)
    until(lambda: moves(server, room, 0) and moves(server, room, 1), "both throws")


def test_inviting_works_on_plain_http(new_page, tmp_path):
    host, guest = new_page(), new_page()
    with Server(tmp_path, "--allow-host", MADE_UP_HOST) as server:
        base = f"http://{MADE_UP_HOST}:{server.port}/"
        invite = host_a_table(host, base)
        assert host.evaluate("[isSecureContext, !!navigator.clipboard]") == [False, False]
        assert invite == f"{base}#/room/{room_of(host)}"
        expect(host.get_by_text("saucer --lan")).to_be_hidden()

        press(host, "Copy")
        expect(toast(host)).to_contain_text("Copied")
        host.evaluate("document.body.append(document.createElement('textarea'))")
        host.locator("textarea").press("ControlOrMeta+v")
        expect(host.locator("textarea")).to_have_value(invite)

        take_seat(guest, invite, "Ben")
        both_throw(server, host, guest)


def test_behind_nginx_under_a_sub_path_and_past_its_time_out(new_page, server, tmp_path):
    host, guest = new_page(), new_page()
    with Nginx(tmp_path, server, idle=6) as nginx:
        asked, dropped = [], []
        host.on("request", lambda request: asked.append(request.url))
        host.on("websocket", lambda socket: socket.on("close", dropped.append))
        invite = host_a_table(host, nginx.url)
        assert invite == f"{nginx.url}#/room/{room_of(host)}"
        take_seat(guest, invite.replace("/saucer/", "/saucer"), "Ben")
        expect(throw_button(guest)).to_be_visible()

        until(lambda: host.evaluate("0") or dropped, "nginx to drop the idle socket")
        assert dropped[0].url == nginx.url.replace("http", "ws") + "socket"
        both_throw(server, host, guest)
        assert [url for url in asked if not url.startswith(nginx.url)] == []


@pytest.mark.parametrize("trouble", [REFUSE_STORAGE, FILL_STORAGE], ids=["refused", "full"])
def test_a_browser_that_stores_nothing_still_plays_and_says_so(loud_page, server, trouble):
    page = loud_page
    page.add_init_script(trouble)
    page.goto(f"{server.url}#/new/hotshots")
    press(page, "Mute")
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
    press(page, "Start")
    expect(toast(page)).to_contain_text("keep this tab open")
    page.reload()
    throw(page)
    room = room_of(page)
    until(lambda: moves(server, room, 0), "the throw")


@pytest.mark.parametrize("junk", ["text", [None, 7], {"language": "xx", "speed": {}}])
def test_nonsense_in_storage_is_ignored(page, server, junk):
    keys = ["rooms", "names", "memories", "learned", "level", "class", "deck", "options.hotshots"]
    keys += ["ways.hotshots", "current-player", "player.a", "player.a.progress.album"]
    for key in keys:
        preset(page.context, key, junk)
    page.goto(f"{server.url}#/class/sheet")
    expect(heading(page, "Tables for a class")).to_be_visible()
    link(page, "Home").click()
    link(page, "Play").last.click()
    press(page, "Start")
    expect(throw_button(page)).to_be_visible()
