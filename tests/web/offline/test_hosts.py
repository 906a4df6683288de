"""The static edition on a web server that nobody has configured."""

import re

from playwright.sync_api import expect

from tests.support.nginx import STOCK_TYPES
from tests.support.programs import need


def test_stock_nginx_knows_every_type_that_it_has(built):
    """test_plugins.py plays on that nginx."""
    need("nginx")
    known = set(re.findall(r"\s(\w+)(?=[\s;])", STOCK_TYPES.read_text()))
    assert {path.suffix[1:] for path in built.rglob("*.*") if path.is_file()} - known == set()


def test_a_safari_before_16_4_is_told_that_it_is_too_old(page, host):
    page.add_init_script("delete window.DecompressionStream")
    page.goto(host.site)
    expect(page.get_by_role("alert")).to_contain_text("Safari 16.4 (iOS or iPadOS 16.4)")
