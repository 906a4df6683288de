"""What a browser asks the server for, over plain HTTP, where it has no service worker."""

import math
import re

from playwright.sync_api import expect

from tests.support.browser import MADE_UP_HOST
from tests.support.pages import ARMED, button, link
from tests.support.server import Server
from tests.support.slow_network import SlowNetwork


def test_a_table_opened_before_costs_two_requests(new_page, tmp_path):
    page = new_page()
    with (
        Server(tmp_path, "--allow-host", MADE_UP_HOST) as server,
        SlowNetwork(server.port, 0, math.inf) as network,
    ):
        page.goto(f"http://{MADE_UP_HOST}:{network.port}/")
        link(page.get_by_role("region", name="Alien Hotshots"), "Play").click()
        button(page, "Start").click()
        expect(page.locator(ARMED)).to_be_visible()
        assert len(network.requests) <= 32, network.requests

        network.requests.clear()
        page.reload()
        expect(page.locator(ARMED)).to_be_visible()
        assert [path for path in network.requests if not path.endswith(".svg")] == ["/", "/socket"]


def test_a_page_from_before_an_upgrade_reloads_when_it_needs_a_new_part(page, server):
    def as_another_release(route):
        route.continue_(url=re.sub(r"app-\w+/", "app-0123456789/", route.request.url))

    page.goto(server.url)
    expect(page.get_by_role("region", name="Alien Hotshots")).to_be_visible()
    page.route("**/app-*/web/pages/rules.js", as_another_release, times=1)
    with page.expect_event("load"):
        page.evaluate("location.hash = '#/rules/hotshots'")
    expect(page.locator("main[data-page=rules] h1")).to_be_visible()
