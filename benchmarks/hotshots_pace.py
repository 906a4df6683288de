"""How long an ordinary round of Alien Hotshots takes on screen, at normal speed.

    python -m benchmarks.hotshots_pace

One person plays against bots in a real Chromium, with piles of plain aliens. A round is timed in
the page, from the tap on the pile until the pile can be tapped again.
"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.browser import Device, launch
from tests.support.pages import ANA, ARMED, BOT
from tests.support.server import Server
from tests.web.hotshots.driver import deal

ROUNDS = 10
ONE_ROUND = """(armed) => new Promise((resolve) => {
    const pile = document.querySelector(armed);
    const start = performance.now();
    pile.click();
    const ready = () => pile.matches(armed) && resolve((performance.now() - start) / 1000);
    new MutationObserver(ready).observe(pile, { attributes: true });
})"""


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        page = Device(browser, settings={"speed": "normal"}).context.new_page()
        for bots in (1, 3):
            piles = [f"{alien} " * (ROUNDS + 1) for alien in (12, 5, 7, 8)[: bots + 1]]
            deal(page, server, [ANA, *[BOT] * bots], *piles)
            page.locator(ARMED).wait_for()
            seconds = [page.evaluate(ONE_ROUND, ARMED) for _ in range(ROUNDS)]
            middle, slowest = statistics.median(seconds), max(seconds)
            print(f"{bots + 1} players: median {middle:.2f} s, slowest {slowest:.2f} s")


if __name__ == "__main__":
    main()
