"""Every screen of the shell, for a keyboard, a screen reader and a small phone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, SIZES, check_axe, no_sideways_scroll, preset, sit_down
from tests.support.pages import (
    BOT,
    ONE_ROUND,
    as_if_shared,
    button,
    choose_from_menu,
    expect_focus,
    heading,
    host_a_table,
    link,
    press,
    tab_to,
    take_seat,
    throw,
    throw_button,
)

WIDEST_NAME = "W" * 20
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, summary")]
    .filter((control) => !control.closest(".table-box, h2") && control.checkVisibility())
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML.slice(0, 120))"""

CROWDED_LABELS = """() => [...document.querySelectorAll(".button, .choice")]
    .filter((control) => !control.closest(".table-box") && control.checkVisibility())
    .filter((control) => {
        const { left, right } = control.getBoundingClientRect();
        const room = control.clientLeft + 1.5;
        return [...control.childNodes].some((node) => {
            if (node.nodeType !== Node.TEXT_NODE) return false;
            const words = new Range();
            words.selectNode(node);
            return [...words.getClientRects()]
                .some((line) => line.left < left + room || line.right > right - room);
        });
    })
    .map((control) => control.textContent)"""


def inspect(page):
    expect_focus(page)
    for width, height in reversed(SIZES):
        page.set_viewport_size({"width": width, "height": height})
        no_sideways_scroll(page)
        assert page.evaluate(SMALL_TARGETS) == []
        assert page.evaluate(CROWDED_LABELS) == []
    check_axe(page)


@pytest.fixture
def page(new_page):
    return new_page(size=PHONE, reduced_motion="reduce")


def test_the_plain_pages(new_page, server):
    page = new_page(size=PHONE, locale="es-MX", reduced_motion="reduce")  # The longer language.
    preset(page.context, "names", ["Ana", WIDEST_NAME, "Iñaki"])
    for route, title in [
        ("", "Saucer"),
        ("new/impact-zone", "Impact Zone"),
        ("new/hotshots", "Alien Hotshots"),
        ("join", "¿Tienes un código?"),
        ("replay", "Abrir una partida guardada"),
        ("players", "Jugadores y sus archivos"),
        ("nowhere", "Perdidos en el espacio"),
        ("class", "Dar una clase"),
    ]:
        page.goto(f"{server.url}#/{route}")
        expect(page.get_by_role("heading", level=1, name=title)).to_be_focused()
        assert title in page.title()
        for fold in page.locator("summary").all():
            fold.click()
        inspect(page)
    page.get_by_label("¿Cuántas mesas?").fill("2")
    page.keyboard.press("Enter")
    expect(page.locator(".tickets li")).to_have_count(2)
    expect(page.locator(".qr")).to_have_count(0)  # No other device can reach this server.
    inspect(page)
    press(page, "Ajustes")
    expect(heading(page, "Ajustes")).to_be_visible()
    inspect(page)
    page.goto(server.url + "#/")
    press(page, "Alguien nuevo")
    expect(heading(page, "Elige tu alienígena")).to_be_visible()
    inspect(page)


def test_the_lobby_and_its_dialogs(page, new_page, server):
    guest = new_page(size=PHONE, reduced_motion="reduce")
    invite = host_a_table(page, server.url, WIDEST_NAME)
    inspect(page)
    for device in (page, guest):
        as_if_shared(device, server)
    guest.goto(invite)
    expect(guest.locator(".qr")).to_be_visible()
    inspect(guest)
    take_seat(guest, invite, "Ben")
    expect(throw_button(page)).to_be_visible()
    for opener in ("Send a reaction", "Table menu"):
        press(page, opener)
        inspect(page)
        page.keyboard.press("Escape")
        expect(button(page, opener)).to_be_focused()
    choose_from_menu(page, "Move my seat to another device")
    expect(page.locator(".qr")).to_be_visible()
    inspect(page)
    page.keyboard.press("Escape")
    choose_from_menu(page, "Give up this game")
    inspect(page)


def test_the_end_the_replay_and_the_list_of_games(page, server):
    sit_down(page, server, "hotshots", [{"kind": "person", "name": WIDEST_NAME}, BOT], ONE_ROUND)
    throw(page)
    expect(heading(page, f"{WIDEST_NAME} wins!")).to_be_focused()
    inspect(page)
    press(page, "Show the result")
    expect(button(page, "Play again")).to_be_hidden()
    inspect(page)
    press(page, "Show the result")
    link(page, "Replay").click()
    press(page, "Go to the end")
    inspect(page)
    link(page, "Home").click()
    expect(heading(page, "Finished games")).to_be_visible()
    inspect(page)


def test_a_game_starts_by_keyboard_alone(page, server):
    page.goto(server.url)
    expect(heading(page, "Saucer")).to_be_focused()
    tab_to(page, link(page, "Play").first)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1, name="Impact Zone")).to_be_focused()
    tab_to(page, page.get_by_label("Name of player 1"))
    page.keyboard.type("Ana")
    for key in ("Tab", "Tab", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.get_by_role("group", name="Player 2").get_by_label("Hard robot")).to_be_focused()
    page.keyboard.press("Enter")
    expect(button(page, "Scatter")).to_be_visible()
    expect_focus(page)
