"""Draw the favicon, the home-screen icons and the desktop icons from the app's own art.

Run `python -m scripts.draw_icons` after changing the guide or web/art/app-icon.js.
"""

import io
import sys
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Page, Route, sync_playwright

from scripts.programs import find

WEB = Path(__file__).resolve().parent.parent / "src" / "saucer" / "web"
# iOS takes no SVG for its home screen.
PNGS = {"apple-touch-icon.png": 180, "icon-192.png": 192, "icon-512.png": 512}
DESKTOP = Path(__file__).resolve().parent / "app" / "icons"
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
        with_few_colours(photograph(page, size)).save(folder / name, optimize=True)
    save_desktop_icons(photograph(page, 1024), DESKTOP)


def photograph(page: Page, size: int) -> Image.Image:
    page.set_viewport_size({"width": size, "height": size})
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def with_few_colours(picture: Image.Image) -> Image.Image:
    """Flat colours need only a small palette, which makes each file a third of the size."""
    return picture.quantize(96, Image.Quantize.FASTOCTREE)


def save_desktop_icons(square: Image.Image, folder: Path) -> None:
    """A phone rounds an icon's corners itself, but a desktop does not."""
    mask = Image.new("L", square.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *square.size), 0.22 * square.width, fill=255)
    square.putalpha(mask)
    tile = square.resize((256, 256), Image.Resampling.LANCZOS)
    tile.save(folder / "saucer.png", optimize=True)
    tile.save(folder / "saucer.ico", sizes=[(size, size) for size in (16, 32, 48, 256)])
    # A Mac's icons leave a margin of a tenth.
    for_mac = Image.new("RGBA", square.size)
    for_mac.paste(square.resize((824, 824), Image.Resampling.LANCZOS), (100, 100))
    for_mac.save(folder / "saucer.icns")


def main() -> None:
    chromium = find("chromium") or sys.exit("Drawing the icons needs chromium on PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        draw_icons(browser.new_page(), WEB / "icons")


if __name__ == "__main__":
    main()
