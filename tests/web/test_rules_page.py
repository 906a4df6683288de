"""The rules page, and the words that it shares with the printed sheets."""

import re

import pytest
from playwright.sync_api import expect

from saucer import i18n, registry
from saucer.games.hotshots.rules.cards import DECK, ORBIT_CARDS
from saucer.games.impact_zone.rules.options import ZONES
from tests.support.browser import PHONE, check_axe, no_sideways_scroll

GAMES = ("impact-zone", "hotshots")


def catalog(language, table):
    entries = registry.catalog().entries(language)
    tables = [entries[f"{game}.rules.{table}"] for game in GAMES]
    # Those for an owner's deck are only printed. tests/web/test_print.py has them.
    unshown = ("by", "own-contents", "own-counts", "own-sizes")
    return [said for choices in tables for name, said in choices.items() if name not in unshown]


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_rule_is_shown_and_each_of_ours_has_its_reason(new_page, server, language):
    page = new_page(size=PHONE, locale=language)
    book, ours = [], []
    for game in GAMES:
        page.goto(f"{server.url}#/rules/{game}")
        expect(page.locator("h1")).to_contain_text(registry.catalog().say(f"{game}.name"))
        page.locator("details").evaluate_all("all => all.forEach(one => { one.open = true; })")
        book += page.locator(".chapter-lines li").all_inner_texts()
        ours += page.locator("details li").all_inner_texts()
        no_sideways_scroll(page)
        if language == "en":
            check_axe(page)

    lines, reasons = catalog(language, "line"), catalog(language, "reason")
    assert len(book) + len(ours) == len(lines)
    assert [line for line in lines if not any(line in shown for shown in book + ours)] == []
    assert len(ours) == len(reasons)
    assert [why for why in reasons if not any(why in shown for shown in ours)] == []


def test_a_line_says_whose_it_is(page, server):
    page.goto(f"{server.url}#/rules/impact-zone")
    hiding = page.locator("[data-chapter=hide]")
    expect(hiding.get_by_role("heading")).to_contain_text("From the book")
    hiding.get_by_text("2 things the book doesn't say").press("Enter")
    expect(hiding.locator("details li")).to_have_text(
        [
            re.compile(rf"Our assumption Each side has {ZONES.default} zones\..*Why\? .*cactus"),
            re.compile(r"Our ruling A zone hides one thing"),
        ]
    )
    expect(page.locator("[data-chapter=scanner] h2")).to_have_text("With the scanner Our variant")


def test_the_orbit_cards_in_the_rules_are_those_in_the_deck():
    said = registry.catalog().say("hotshots.rules.line", {"line": "sizes"}).replace("−", "-")
    assert re.findall(r"[+-]\d", said) == [card for card in DECK if card in ORBIT_CARDS]


def test_the_printed_sheet_has_the_same_sentences(page, server):
    page.goto(f"{server.url}#/rules/hotshots")
    expect(page.locator("h1")).to_have_text("How to play Alien Hotshots")
    on_screen = page.locator(".from-book .chapter-lines li").all_text_contents()
    page.get_by_role("link", name="Print the rules").first.click()
    expect(page.locator(".sheet-columns .book")).to_have_text(on_screen)


def test_an_unknown_game_has_no_rules(page, server):
    page.goto(f"{server.url}#/rules/constructor")
    expect(page.locator("h1")).to_have_text(registry.catalog().say("app.lost.title"))
