"""How smoothly the tables move on a slow device.

    python -m benchmarks.frames

Chromium plays at normal speed, with sound, at a tablet's size. It plays each scene as it is, which
is the baseline, and then with its CPU slowed four times. A frame is the time from one
`requestAnimationFrame` to the next.
"""

import tempfile
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from saucer.games.impact_zone.rules.pieces import UFO
from tests.support.browser import Device, launch, sit_down
from tests.support.pages import ANA, ARMED, BOT
from tests.support.server import Server
from tests.web.hotshots.driver import FIRST_FOUND, QUESTION, decline
from tests.web.impact_zone.desert import HIDDEN, LOOSE_PIECE, Desert, finds

SLOW_MS = 50
ROUNDS = 10
PAUSE_BETWEEN_PIECES_MS = 500

RECORD_FRAMES = """() => {
    window.frameTimes = [];
    const note = (time) => frameTimes.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
}"""

Scene = Callable[[Page, Server], Callable[[], None]]
"""Sets a table, and returns a function that plays at it."""


def tap(page: Page, selector: str) -> None:
    """With the mouse alone, since a locator's own checks would slow the page."""
    box = page.evaluate("(s) => document.querySelector(s).getBoundingClientRect()", selector)
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def wait_for(page: Page, *selectors: str) -> str:
    """Says which has come. It looks seldom, since looking slows the page too."""
    return page.wait_for_function(FIRST_FOUND, arg=selectors, polling=200).json_value()


def ten_rounds(page: Page, server: Server) -> Callable[[], None]:
    sit_down(page, server, "hotshots", [ANA, BOT], seed=7)
    wait_for(page, ARMED)

    def play() -> None:
        for _ in range(ROUNDS):
            tap(page, ARMED)
            wait_for(page, QUESTION, ARMED.replace("false", "true"))
            while wait_for(page, QUESTION, ARMED) == QUESTION:
                decline(page)

    return play


def a_launch(page: Page, server: Server) -> Callable[[], None]:
    Desert(page, server, played=HIDDEN + finds(0))
    wait_for(page, LOOSE_PIECE)

    def play() -> None:
        for control in [*(f".loose[data-piece={piece}]" for piece in UFO), ".module-button"]:
            tap(page, control)
            page.wait_for_timeout(PAUSE_BETWEEN_PIECES_MS)
        wait_for(page, ".end")

    return play


def frames_of(browser: Browser, server: Server, scene: Scene, slowdown: int) -> list[float]:
    with Device(browser, settings={"speed": "normal", "muted": False}).context as context:
        page = context.new_page()
        play = scene(page, server)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.evaluate(RECORD_FRAMES)
        play()
        times = page.evaluate("frameTimes")
    return [later - earlier for earlier, later in pairwise(times)]


def main() -> None:
    scenes = {"Ten rounds of Alien Hotshots": ten_rounds, "A launch in Impact Zone": a_launch}
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        for name, scene in scenes.items():
            for slowdown in (1, 4):
                frames = frames_of(browser, server, scene, slowdown)
                # Frames come in steps of 16.7 ms, so one of three steps is 50 ms and not more.
                slow = sum(round(frame) > SLOW_MS for frame in frames)
                print(
                    f"{name}, CPU slowed {slowdown}×: {slow} of {len(frames)} frames over "
                    f"{SLOW_MS} ms ({slow / len(frames):.1%}); the longest {max(frames):.0f} ms"
                )


if __name__ == "__main__":
    main()
