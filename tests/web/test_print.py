"""Print and play, measured in the PDF that the browser makes."""

import io
from collections import Counter
from itertools import pairwise

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from saucer.games.hotshots.rules.cards import DECK
from saucer.games.impact_zone.rules.options import ZONES
from saucer.games.impact_zone.rules.pieces import HAZARDS
from tests.support.browser import PHONE, check_axe, no_sideways_scroll, preset
from tests.support.pdf import MM, ink_size, outlines

PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}
SUMMARY = {"powers": 1, "more-powers": 1}
POKER = (88.9, 63.5)
"""Cards are printed on their sides."""
PICTURE = (82.3, 56.9)
"""A card less its white border."""

WITHOUT_PAGE_RULES = """() => {
    for (const sheet of document.styleSheets) {
        for (let at = sheet.cssRules.length - 1; at >= 0; at--) {
            if (sheet.cssRules[at] instanceof CSSPageRule) sheet.deleteRule(at);
        }
    }
}"""


def visit(page, server, path=""):
    page.goto(f"{server.url}#/print{path}")
    expect(page.locator(".leaf").first).to_be_attached()
    return page


def printed(page):
    return PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages


def size_of(sheet):
    return float(sheet.mediabox.width) * MM, float(sheet.mediabox.height) * MM


def card_centres(sheet):
    cards = [shape for shape in outlines(sheet) if shape.size == pytest.approx(PICTURE, abs=0.3)]
    return [card.centre for card in cards]


def faces(page):
    return Counter(
        page.locator(".faces [data-face]").evaluate_all("all => all.map(one => one.dataset.face)")
    )


def test_the_whole_deck_prints_at_poker_size_with_a_back_behind_each_face(page, server):
    visit(page, server)
    for paper in PAPERS:
        page.get_by_label(paper, exact=True).check()
        check_the_printed_deck(page, paper)


def check_the_printed_deck(page, paper):
    assert faces(page) == {**DECK, **SUMMARY}
    expect(page.get_by_role("button", name="Print 15 pages")).to_be_visible()

    *sheets, rules = printed(page)
    assert len(sheets) == 14
    assert "How to play Alien Hotshots" in rules.extract_text()
    width, height = size_of(rules)
    assert (width, height) == pytest.approx(PAPERS[paper], abs=0.3)

    count = 0
    for front, back in zip(sheets[::2], sheets[1::2], strict=True):
        fronts = card_centres(front)
        turned_over = [(width - x, y) for x, y in card_centres(back)]
        assert turned_over == [pytest.approx(centre, abs=0.5) for centre in fronts]
        count += len(fronts)
    assert count == 54

    marks = max(outlines(sheets[0]), key=lambda shape: shape.size)
    for axis, side in enumerate(POKER):
        ends = Counter(round(point[axis], 1) for point in marks.points)
        cuts = sorted(place for place, times in ends.items() if times >= 10)
        gaps = [after - before for before, after in pairwise(cuts)]
        assert gaps == pytest.approx([side] * (2, 4)[axis], abs=0.15)
        assert min(ends) > 6.35, "most printers cannot reach the last quarter inch"
        assert card_centres(sheets[0])[0][axis] in [
            pytest.approx(cut + side / 2, abs=0.3) for cut in cuts
        ]


@pytest.mark.parametrize("paper", PAPERS)
def test_the_sheets_fit_in_a_browser_that_ignores_page_rules(page, server, paper):
    """As Safari before 18.2 does, which also prints a fifteenth larger than the CSS says."""
    preset(page.context, "deck", {"7": 8})
    visit(page, server).get_by_label(paper, exact=True).check()
    page.evaluate(WITHOUT_PAGE_RULES)
    for sides, ends in ((12.7, 19), (6.35, 16), (19, 25.4)):
        margin = {"left": sides, "right": sides, "top": ends, "bottom": ends}
        pdf = page.pdf(format=paper, scale=16 / 15, margin={k: f"{v}mm" for k, v in margin.items()})
        assert len(PdfReader(io.BytesIO(pdf)).pages) == 5
        width, height = ink_size(pdf)
        assert height / width == pytest.approx(264 / 187.8, abs=0.02), "the cut marks are all there"
        assert width > 120


def test_an_owners_rules_describe_that_deck(page, server):
    preset(page.context, "deck", {"3": 6, "99": 1, "germ": 1, "+9": 2})
    sheet = visit(page, server, "/hotshots/rules").locator(".rule-sheet")
    for said in ("7 aliens and 3 power cards", "3 (×6), 99 (×1) and Space Germ (×1)", "are +9."):
        expect(sheet).to_contain_text(said)
    for unsaid in ("38 aliens", "Our deck", "Black Holes</b>", "Eaters and the 2"):
        assert unsaid not in sheet.inner_html()
    page.get_by_label("Our deck", exact=True).check()
    expect(sheet).to_contain_text("38 aliens")


def test_an_owners_deck_prints_in_place_of_ours(page, server):
    deck = {"3": 6, "99": 1, "germ": 1, "+9": 1}
    preset(page.context, "deck", deck)
    visit(page, server).get_by_label("Card backs").uncheck()
    assert faces(page) == {**deck, **SUMMARY}
    assert [len(card_centres(sheet)) for sheet in printed(page)] == [8, 1, 0]

    page.get_by_label("Our deck", exact=True).check()
    assert faces(page) == {**DECK, **SUMMARY}


@pytest.mark.parametrize("deck", [{"dragon": 3}, "nonsense"])
def test_a_damaged_deck_gives_way_to_ours(page, server, deck):
    preset(page.context, "deck", deck)
    assert faces(visit(page, server)) == {**DECK, **SUMMARY}


def test_impact_zone_has_two_sides_and_everything_in_the_box(page, server):
    visit(page, server, "/impact-zone")
    zones = ZONES.default
    for side in page.locator(".side").all():
        assert side.locator(".paper-zones > *").all_text_contents() == [
            str(zone + 1) for zone in range(zones)
        ]
    things = page.locator(".cut-outs [data-thing]")
    assert Counter(things.evaluate_all("all => all.map(one => one.dataset.thing)")) == Counter(
        2 * [*HAZARDS, "module", *["cactus"] * zones]
    )
    expect(page.locator(".cut-outs .jigsaw .token")).to_have_count(12)

    gold, silver, cut_outs, rules = (sheet.extract_text() for sheet in printed(page))
    assert "gold player" in gold
    assert "silver player" in silver
    assert "84 cactus markers" in cut_outs
    assert "How to play Impact Zone" in rules


def check_that_the_powers_are_whole_and_large_enough_to_read(page):
    cards = page.locator(".faces .powers-card")
    expect(cards.locator("li")).to_have_count(8)
    for card in cards.all():
        assert card.evaluate("card => card.scrollHeight <= card.clientHeight")
        pixels = card.locator("p").first.evaluate("p => parseFloat(getComputedStyle(p).fontSize)")
        assert pixels * 72 / 96 >= 8


@pytest.mark.parametrize("locale", ["en-US", "es-MX"])
def test_no_words_run_off_the_shorter_paper_or_the_powers_card(new_page, server, locale):
    page = visit(new_page(locale=locale), server)
    expect(page.locator(".leaves")).to_have_attribute("data-paper", "letter")
    for game in ("Alien Hotshots", "Impact Zone"):
        page.get_by_label(game).check()
        page.emulate_media(media="print")
        spilling = page.locator(
            ".side, .cut-outs, .rule-sheet, .sheet-columns, .powers-card"
        ).evaluate_all(
            """boxes => boxes
                .filter(box => box.scrollHeight > box.clientHeight
                    || box.scrollWidth > box.clientWidth)
                .map(box => box.className)"""
        )
        assert spilling == []
        if game == "Alien Hotshots":
            check_that_the_powers_are_whole_and_large_enough_to_read(page)
        page.emulate_media(media="screen")


@pytest.mark.parametrize("game", ["hotshots", "impact-zone"])
def test_saving_ink_leaves_only_outlines_on_white(page, server, game):
    colours = """() => [...new Set([...document.querySelectorAll(".leaf *")]
        .filter(one => one.checkVisibility() && !one.closest(".tint, [opacity], .scene-art"))
        .map(one => getComputedStyle(one))
        .flatMap(style => [style.fill, style.stroke, style.backgroundColor]))]"""
    ink_or_paper = {
        "none",
        "rgba(0, 0, 0, 0)",
        "rgb(0, 0, 0)",
        "rgb(26, 18, 56)",
        "rgb(255, 255, 255)",
    }
    visit(page, server, f"/{game}").get_by_label("Save ink").check()
    page.emulate_media(media="print")
    assert set(page.evaluate(colours)) == ink_or_paper


def test_the_rules_alone_print_from_a_phone_and_the_paper_is_remembered(new_page, server):
    page = visit(new_page(size=PHONE, locale="en-GB"), server, "/impact-zone/rules")
    expect(page.get_by_label("A4")).to_be_checked()
    page.get_by_label("A4").press("ArrowRight")
    expect(page.get_by_label("Letter")).to_be_focused()
    page.reload()
    expect(page.get_by_label("Letter")).to_be_checked()
    no_sideways_scroll(page)
    check_axe(page)

    # Headless Chromium has no dialog to close, and would go on printing for ever.
    page.evaluate("() => { window.print = () => { document.title = 'printing'; }; }")
    page.get_by_role("button", name="Print 1 page").click()
    expect(page).to_have_title("printing")
    assert len(printed(page)) == 1
