"""Playing at the Alien Hotshots table, as a player would."""

from tests.support.browser import sit_down
from tests.support.pages import button

ANA, BEN, CLEO, DEV = ({"kind": "person", "name": name} for name in ("Ana", "Ben", "Cleo", "Dev"))
BOT = {"kind": "bot", "level": "easy"}

ARMED = '.hs-throw[aria-disabled="false"]'
QUESTION = ".hs-prompt:not([hidden])"
GOT_IT = ".guide:not([hidden]) button:not([hidden])"
END = "section.end"

FIRST_FOUND = "(selectors) => selectors.find((selector) => document.querySelector(selector))"


def deal(page, server, seats, *piles, **options):
    """Sits down to stacked piles, each written from its top card."""
    return sit_down(page, server, "hotshots", seats, {"piles": [*map(str.split, piles)], **options})


def whichever(page, *selectors):
    """Waits for any of these to be on the page, and says which."""
    return page.wait_for_function(FIRST_FOUND, arg=selectors, polling=20).json_value()


def press(page, name):
    button(page, name).click()


def throw(page, seat=0):
    page.locator(f'.hs-place[data-seat="{seat}"] {ARMED}').click()


def decline(page):
    page.locator(QUESTION).get_by_role("button", name="Keep it").or_(
        page.locator(QUESTION).get_by_role("button", name="No thanks")
    ).click()


def play_on(page, until=END, answer=decline):
    """Throws every card and answers every question, until something is on the page."""
    while (found := whichever(page, until, QUESTION, GOT_IT, ARMED)) != until:
        if found == QUESTION:
            answer(page)
        else:
            page.locator(found).first.click()


def holdings(page):
    """Each seat's pile and won heap, as the table shows them."""
    return page.evaluate(
        """() => [...document.querySelectorAll(".hs-place")]
            .sort((one, other) => one.dataset.seat - other.dataset.seat)
            .map((place) => [...place.querySelectorAll(".hs-count")].map((n) => +n.textContent))"""
    )


def listen(page):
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
