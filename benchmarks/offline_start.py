"""The edition with no server: what a first visit transfers, and how soon a second one plays.

    python -m benchmarks.offline_start

Its peer is the served edition, in the same browser.
"""

import gzip
import json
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
from tests.support.pages import ARMED
from tests.support.server import Server
from tests.web.offline.edition import wait_until_kept

VISITS = 15
MOST_TIMES_THE_SERVED = 1.7
MOST_PAGE_BYTES = 250_000

# The page taps and times itself. Playwright's own waits would add the same to both editions, and
# so flatter the ratio.
TAP_UNTIL_A_CARD_CAN_BE_THROWN = f"""
window.started = new Promise((resolve) => {{
    const taps = ['.box-buttons [href="#/new/hotshots"]', ".setup-start button"];
    const watcher = new MutationObserver(() => {{
        const found = document.querySelector(taps[0] ?? {json.dumps(ARMED)});
        if (!found) return;
        if (taps.shift()) return found.click();
        watcher.disconnect();
        requestAnimationFrame(() => resolve(performance.now() / 1000));
    }});
    watcher.observe(document, {{ subtree: true, childList: true, attributes: true }});
}});
"""


def new_device(browser: Browser) -> Device:
    device = Device(browser)
    device.context.add_init_script(TAP_UNTIL_A_CARD_CAN_BE_THROWN)
    return device


def start_a_game(page: Page, url: str) -> float:
    """The seconds from asking for the home page until, two taps later, a card can be thrown."""
    page.goto(url, wait_until="commit")
    return page.evaluate("started")


def visit(device: Device, url: str) -> float:
    with device.context.new_page() as page:
        seconds = start_a_game(page, url)
    time.sleep(0.5)  # The tab's process is still closing, and would slow the next visit.
    return seconds


def report_size(what: str, files: list[bytes]) -> int:
    packed = sum(min(len(data), len(gzip.compress(data))) for data in files)
    print(f"{what}: {sum(map(len, files)) / 1000:,.0f} KB, or {packed / 1000:,.0f} KB with gzip")
    return packed


def measure(browser: Browser, folder: Path) -> bool:
    device = new_device(browser)
    with FileServer(folder / "site") as host:
        page = device.context.new_page()
        first = start_a_game(page, host.url)
        asked = set(page.evaluate("performance.getEntries().map((entry) => entry.name)"))
        wait_until_kept(page)
    page_bytes = report_size(
        "The page, up to a running game",
        [data for path, data in dict(host.sent).items() if host.url + path[1:] in asked],
    )
    report_size("A first visit in all", [data for _, data in host.sent])
    stored = page.evaluate("navigator.storage.estimate()")["usage"]
    print(f"On the device: {stored / 1e6:.0f} MB. The first start took {first:.2f} s.")
    page.close()

    with Server(folder) as server:
        other = new_device(browser)
        visit(other, server.url)
        # In turns, so that whatever else the machine does slows both alike.
        pairs = [(visit(device, host.url), visit(other, server.url)) for _ in range(VISITS)]
    ours, served = zip(*pairs, strict=True)
    median, peer = statistics.median(ours), statistics.median(served)
    print(
        f"A later visit, offline: median {median:.2f} s, slowest {max(ours):.2f} s. "
        f"That is {median / peer:.2f}× the served edition's {peer:.2f} s."
    )
    return median / peer <= MOST_TIMES_THE_SERVED and page_bytes < MOST_PAGE_BYTES


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        subprocess.run(
            [sys.executable, ROOT / "scripts/build_site.py", f"{scratch}/site"], check=True
        )
        with launch(playwright) as chromium:
            if not measure(chromium, Path(scratch)):
                sys.exit("A target was missed.")
