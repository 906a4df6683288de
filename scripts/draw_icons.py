"""Draw the favicon and the home-screen icons from the app's own art.

Run `python -m scripts.draw_icons` after changing the guide or web/art/app-icon.js.
"""

import io
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, Route, sync_playwright

from scripts.programs import find

WEB = Path(__file__).resolve().parent.parent / "src" / "saucer" / "web"
# iOS takes no SVG for its home screen.
PNGS = {"apple-touch-icon.png": 180, "icon-192.png": 192, "icon-512.png": 512}
ORIGIN = "http://localhost/"


def serve_from_disk(route: Route) -> None:
    if path := route.request.url.removeprefix(ORIGIN):
        route.fulfill(path=WEB / path)
    else:
        route.fulfill(body="", content_type="text/html")


def drawing(page: Page, name: str) -> str:
    return str(page.evaluate("async (name) => (await import('/art/app-icon.js'))[name]()", name))


def draw_icons(page: Page, folder: Path) -> None:
    page.route("**/*", serve_from_disk)
    page.goto(ORIGIN)
    (folder / "favicon.svg").write_text(drawing(page, "favicon") + "\n", encoding="utf-8")
    page.set_content(f"<body style='margin: 0'>{drawing(page, 'appIcon')}")
    for name, size in PNGS.items():
        page.set_viewport_size({"width": size, "height": size})
        picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        # Flat colours need only a small palette, which makes each file a third of the size.
        picture.quantize(96, Image.Quantize.FASTOCTREE).save(folder / name, optimize=True)


def main() -> None:
    chromium = find("chromium") or sys.exit("Drawing the icons needs chromium on PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        draw_icons(browser.new_page(), WEB / "icons")


if __name__ == "__main__":
    main()
