"""Playing at the Alien Hotshots table, as a player would."""

import re

from playwright.sync_api import expect

from saucer.games.hotshots.lessons import LESSONS
from saucer.rooms.create import Plan
from saucer.rooms.manager import RoomManager
from saucer.store import open_store
from tests.support.browser import sit_down
from tests.support.pages import ANA, ARMED, BOT, link, press
from tests.support.rooms import run
from tests.support.wire import new_token

QUESTION = ".hs-prompt:not([hidden])"
GOT_IT = ".guide:not([hidden]) button:not([hidden])"
END = "section.end"
PICK = '.hs-pick[aria-disabled="false"]'
"""A card in a hand that may be thrown."""
SURE = f'[data-light="sure"] {PICK}'

FIRST_FOUND = "(selectors) => selectors.find((selector) => document.querySelector(selector))"


def deal(page, server, seats, *piles, played=(), **options):
    """Sits down to stacked piles, each written from its top card."""
    options["piles"] = [*map(str.split, piles)]
    return sit_down(page, server, "hotshots", seats, options, played=played)


def start_lesson(page, server, name, options=None):
    """On a page that shows the app. With `options`, it is the lesson as a room once stored it."""
    options, token = options or dict(LESSONS[name].options), new_token()
    seats = [ANA, *[BOT] * (len(options["piles"]) - 1)]

    async def write():
        async with await open_store(server.db) as store:
            return (await RoomManager(store).open(Plan("hotshots", options, seats, token, name))).id

    room = run(write())
    key = {"room": room, "token": token, "seated": True}
    page.evaluate("(key) => { localStorage['saucer.v1.rooms'] = JSON.stringify([key]); }", key)
    page.goto(f"{server.url}#/room/{room}")
    page.locator(".guide-words", has_text=re.compile(".")).wait_for()


def hands(page):
    """Each seat's hand as the table shows it, sorted."""
    return page.evaluate(
        """() => [...document.querySelectorAll(".hs-place")]
            .sort((one, other) => one.dataset.seat - other.dataset.seat)
            .map((place) => [...place.querySelectorAll(".hs-held > .hs-card")]
                .map((card) => card.dataset.card).sort())"""
    )


def whichever(page, *selectors):
    """Waits for any of these to be on the page, and says which."""
    return page.wait_for_function(FIRST_FOUND, arg=selectors, polling=20).json_value()


def decline(page):
    page.locator(QUESTION).get_by_role("button", name="Keep it").or_(
        page.locator(QUESTION).get_by_role("button", name="No thanks")
    ).click()


def play_on(page, until=END, answer=decline):
    """Throws every card and answers every question, until something is on the page."""
    while (found := whichever(page, until, QUESTION, GOT_IT, ARMED, SURE, PICK)) != until:
        if found == QUESTION:
            answer(page)
        else:
            page.locator(found).first.click()


def play_a_short_game(page):
    """From the home page to the result."""
    link(page.get_by_role("region", name="Alien Hotshots"), "Play").click()
    page.get_by_label("10 rounds").check()
    page.get_by_label("Simple game").check()
    press(page, "Start")
    play_on(page)
    expect(page.locator(f"{END} h2")).to_contain_text(re.compile("win|draw"))


def holdings(page):
    """Each seat's pile and won heap, as the table shows them."""
    return page.evaluate(
        """() => [...document.querySelectorAll(".hs-place")]
            .sort((one, other) => one.dataset.seat - other.dataset.seat)
            .map((place) => [...place.querySelectorAll(".hs-count")].map((n) => +n.textContent))"""
    )


def record_announcements(page):
    """From now on, keeps what a screen reader is told. Returns a function that gives it all."""
    page.evaluate(
        """() => {
            window.heard = [];
            new MutationObserver((changes) => {
                for (const { target, addedNodes } of changes) {
                    if (target.id !== "announcements") continue;
                    heard.push(...[...addedNodes].map((line) => line.textContent));
                }
            }).observe(document.body, { childList: true, subtree: true });
        }"""
    )
    return lambda: page.evaluate("heard")
