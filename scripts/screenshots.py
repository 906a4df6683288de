"""Takes the README's picture of both tables, in a real browser: python -m scripts.screenshots"""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from scripts.environment import ROOT
from tests.support.browser import TABLET, Device, launch
from tests.support.pages import ANA, BOT, press
from tests.support.server import Server
from tests.web.hotshots import driver
from tests.web.impact_zone.desert import OPEN_ZONE, Desert

PICTURE = ROOT / "docs" / "tables.jpg"
GAP = 16


def impact_zone(page: Page, server: Server) -> None:
    desert = Desert(page, server)
    for zone in (3, 13, 16, 26, 29, 39, 42, 8, 19, 24, 33, 5, 37):
        desert.zone(zone).click()
    press(page, "Ready!")
    page.locator(OPEN_ZONE).first.wait_for()
    hidden, ufo = desert.hidden_by(1), desert.ufo_of(0)
    sand = [zone for zone in range(2, 43, 4) if zone not in hidden]
    hazards = [zone for zone in hidden if zone not in ufo]
    desert.call(0, *sand, *hazards[::2], *ufo[:4])


def hotshots(page: Page, server: Server) -> None:
    piles = "12 -2 +1 7" + " 5" * 23, "8 +3 odd-eater" + " 5" * 24
    driver.deal(page, server, [ANA, BOT], *piles)
    driver.play_on(page, driver.QUESTION)


def main() -> None:
    width, height = TABLET
    picture = Image.new("RGB", (2 * width + GAP, height), "white")
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch)) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        for place, play in enumerate((impact_zone, hotshots)):
            page = Device(browser, TABLET).context.new_page()
            play(page, server)
            page.mouse.move(0, 0)
            shot = Image.open(io.BytesIO(page.screenshot(animations="disabled")))
            picture.paste(shot, (place * (width + GAP), 0))
    picture.save(PICTURE, quality=85, optimize=True)


if __name__ == "__main__":
    main()
