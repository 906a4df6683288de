"""The edition with no server: what a first visit transfers, and how soon a second one plays.

    python -m benchmarks.offline_start

Its peer is the served edition, in the same browser.
"""

import gzip
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from scripts.environment import ROOT
from tests.support.browser import Device, launch
from tests.support.file_server import FileServer
from tests.support.pages import button, link
from tests.support.server import Server
from tests.web.hotshots.driver import ARMED, whichever
from tests.web.offline.edition import wait_until_kept

VISITS = 15
MOST_SECONDS = 3
MOST_PAGE_BYTES = 250_000


def start_a_game(page: Page, url: str) -> float:
    """The seconds from asking for the home page until, two taps later, a card can be thrown."""
    start = time.perf_counter()
    page.goto(url)
    link(page.get_by_role("region", name="Alien Hotshots"), "Play").click()
    button(page, "Start").click()
    whichever(page, ARMED)  # It looks every 20 ms, where a locator would slow to every 500.
    return time.perf_counter() - start


def later_visits(device: Device, url: str) -> list[float]:
    for page in device.context.pages:
        page.close()
    seconds = []
    for _ in range(VISITS):
        with device.context.new_page() as page:
            seconds.append(start_a_game(page, url))
    return seconds


def report_size(what: str, files: list[bytes]) -> int:
    packed = sum(min(len(data), len(gzip.compress(data))) for data in files)
    print(f"{what}: {sum(map(len, files)) / 1000:,.0f} KB, or {packed / 1000:,.0f} KB with gzip")
    return packed


def measure(browser: Browser, folder: Path) -> bool:
    device = Device(browser)
    with FileServer(folder / "site") as host:
        page = device.context.new_page()
        start_a_game(page, host.url)
        asked = set(page.evaluate("performance.getEntries().map((entry) => entry.name)"))
        wait_until_kept(page)
    page_bytes = report_size(
        "The page, up to a running game",
        [data for path, data in dict(host.sent).items() if host.url + path[1:] in asked],
    )
    report_size("A first visit in all", [data for _, data in host.sent])
    ours = later_visits(device, host.url)

    with Server(folder) as server:
        served = later_visits(Device(browser), server.url)
    median, peer = statistics.median(ours), statistics.median(served)
    print(
        f"A later visit, offline: median {median:.2f} s, slowest {max(ours):.2f} s. "
        f"That is {median / peer:.1f}× the served edition's {peer:.2f} s."
    )
    return max(ours) <= MOST_SECONDS and page_bytes < MOST_PAGE_BYTES


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        subprocess.run(
            [sys.executable, ROOT / "scripts/build_site.py", f"{scratch}/site"], check=True
        )
        with launch(playwright) as chromium:
            if not measure(chromium, Path(scratch)):
                sys.exit("A target was missed.")
