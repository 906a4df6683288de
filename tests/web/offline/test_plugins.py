"""A build freezes the list of installed games."""

from playwright.sync_api import expect

from tests.support.nginx import Nginx
from tests.support.pages import button


def test_a_plugin_plays_with_no_server_and_one_that_cannot_is_named(page, built, tmp_path, keep):
    assert "The plug-in 'needy'" in built.with_suffix(".log").read_text()
    site = keep(Nginx(tmp_path, root=built)).url
    page.goto(site)
    expect(page.locator(".game-box h2")).to_have_text(["Impact Zone", "Alien Hotshots", "Pig"])
    page.goto(f"{site}#/new/pig")
    button(page, "Start").click()
    button(page, "Roll").click()
    expect(page.locator("main")).to_contain_text("rolls a")
