"""Takes the README's picture of four screens, in a real browser: python -m scripts.screenshots"""

import io
import tempfile
from itertools import cycle
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from scripts.environment import ROOT
from tests.support.browser import TABLET, Device, launch
from tests.support.pages import ANA, BOT, press
from tests.support.server import Server
from tests.web.hotshots import driver
from tests.web.impact_zone.desert import OPEN_ZONE, Desert
from tests.web.learning.asking import add_player

PICTURE = ROOT / "docs" / "screens.jpg"
GAP = 16
WIDTH = 1600


def star_map(page: Page, server: Server) -> None:
    worlds = server.ask("missions", {"stars": {}})["worlds"]
    done = [mission["id"] for world in worlds for mission in world["missions"]][:7]
    add_player(page, "Ana", missions=dict(zip(done, cycle([3, 2, 3]))))
    page.goto(f"{server.url}#/missions")
    page.locator(".stop").first.wait_for()


def impact_zone(page: Page, server: Server) -> None:
    desert = Desert(page, server, scanner=True)
    for zone in (3, 13, 16, 26, 29, 39, 42, 8, 19, 24, 33, 5, 37):
        desert.zone(zone).click()
    press(page, "Ready!")
    page.locator(OPEN_ZONE).first.wait_for()
    hidden, ufo = desert.hidden_by(1), desert.ufo_of(0)
    sand = [zone for zone in range(2, 43, 4) if zone not in hidden]
    hazards = [zone for zone in hidden if zone not in ufo]
    desert.call(0, *sand, *hazards[::3], *ufo[:3])


def hotshots(page: Page, server: Server) -> None:
    piles = "12 -2 +1 7" + " 5" * 23, "8 +3 odd-eater" + " 5" * 24
    driver.deal(page, server, [ANA, BOT], *piles)
    driver.play_on(page, driver.QUESTION)


def home(page: Page, server: Server) -> None:
    page.goto(server.url)
    page.locator(".boxes .cover").first.wait_for()


def main() -> None:
    width, height = TABLET
    picture = Image.new("RGB", (2 * width + GAP, 2 * height + GAP), "white")
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch)) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        for place, show in enumerate((home, star_map, hotshots, impact_zone)):
            page = Device(browser, TABLET).context.new_page()
            show(page, server)
            page.mouse.move(0, 0)
            shot = Image.open(io.BytesIO(page.screenshot(animations="disabled")))
            row, column = divmod(place, 2)
            picture.paste(shot, (column * (width + GAP), row * (height + GAP)))
    picture.thumbnail((WIDTH, WIDTH), Image.Resampling.LANCZOS)
    picture.save(PICTURE, quality=85, optimize=True)


if __name__ == "__main__":
    main()
