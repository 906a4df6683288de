"""How much a school's Wi-Fi adds to the wait for the first card, beside loopback.

    python -m benchmarks.page_load [--visits N]

Chromium reaches the server over plain HTTP by a name that is not localhost, so it has no service
worker. The page taps Play and Start itself, the moment that each is there, so nothing loads while
a child thinks. A visit is timed in the page, from its request until the pile can be tapped.
"""

import argparse
import math
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from tests.support.browser import MADE_UP_HOST, Device, launch
from tests.support.pages import ARMED
from tests.support.server import Server
from tests.support.slow_network import SlowNetwork

NETWORKS = {"loopback": (0, math.inf), "Wi-Fi": (0.150, 1.6e6)}
"""The round trip in seconds, and the bits a second."""

TAP_THROUGH = f"""window.canThrow = new Promise((resolve) => {{
    const toTap = new Set(['a[href="#/new/hotshots"]', ".setup-start button"]);
    new MutationObserver(() => {{
        if (document.querySelector(`{ARMED}`)) resolve(performance.now() / 1000);
        for (const selector of toTap) {{
            const control = document.querySelector(selector);
            if (control && toTap.delete(selector)) setTimeout(() => control.click());
        }}
    }}).observe(document, {{ subtree: true, childList: true, attributes: true }});
}});"""


class Visit(NamedTuple):
    seconds: float
    requests: int
    kilobytes: float


def visit(page: Page, network: SlowNetwork, url: str | None = None) -> Visit:
    """Goes to the address, or reloads."""
    requests, sent = len(network.requests), network.bytes_down
    page.goto(url, wait_until="commit") if url else page.reload(wait_until="commit")
    seconds = page.evaluate("canThrow")
    return Visit(seconds, len(network.requests) - requests, (network.bytes_down - sent) / 1000)


def one_device(browser: Browser, network: SlowNetwork) -> dict[str, Visit]:
    with Device(browser).context as context:
        context.add_init_script(TAP_THROUGH)
        page = context.new_page()
        first = visit(page, network, f"http://{MADE_UP_HOST}:{network.port}/")
        page.wait_for_load_state("networkidle")
        return {"A first visit": first, "A table opened before": visit(page, network)}


def main(count: int) -> None:
    visits: dict[str, dict[str, list[Visit]]] = defaultdict(lambda: defaultdict(list))
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), "--allow-host", MADE_UP_HOST) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        for _ in range(count):
            for name, quality in NETWORKS.items():
                with SlowNetwork(server.port, *quality) as network:
                    for kind, made in one_device(browser, network).items():
                        visits[kind][name].append(made)
    for kind, by_network in visits.items():
        near, far = (
            Visit(*map(statistics.median, zip(*by_network[name], strict=True))) for name in NETWORKS
        )
        print(
            f"{kind}: {far.requests:.0f} requests, {far.kilobytes:.0f} KB, {far.seconds:.2f} s. "
            f"The network adds {far.seconds - near.seconds:.2f} s to loopback's {near.seconds:.2f}."
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--visits", type=int, default=7)
    main(parser.parse_args().visits)
