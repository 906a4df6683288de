"""A real server and a real browser, shared by one worker's tests."""

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import Device, launch
from tests.support.server import Server


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


# Playwright holds the thread's event loop while it runs, so it must stop before other tests start.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright, launch(playwright) as chromium:
        yield chromium


@pytest.fixture
def new_page(browser):
    """Opens pages, each as a device of its own. Any fault that one shows fails the test."""
    devices = []

    def open_page(**choices):
        devices.append(Device(browser, **choices))
        return devices[-1].context.new_page()

    yield open_page
    for device in devices:
        device.context.close()
    assert [fault for device in devices for fault in device.faults] == []


@pytest.fixture
def page(new_page):
    return new_page()
