import io
import re

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.browser import PHONE, check_axe, no_sideways_scroll

ITEMS = """(items) => items.map((item) => ({
    dots: item.querySelectorAll(".ws-dots i").length,
    ringed: [...item.querySelectorAll(".ringed")].map((ring) => ring.firstChild.textContent),
    blanks: [...item.querySelectorAll(".ws-blank")].map((blank) => blank.textContent),
    cards: [...item.querySelectorAll(".hs-card")].map((card) => card.dataset.card),
    winners: [...item.querySelectorAll(".ringed .hs-card")].map((card) => card.dataset.card),
}))"""


def beats(card, other):
    if other.endswith("eater"):
        return not card.endswith("eater") and not beats(other, card)
    if card.endswith("eater"):
        return other != "2" and (int(other) % 2 == 1) == (card == "odd-eater")
    return int(card) > int(other)


def test_the_plan_a_worksheet_and_its_right_key_print_on_a_page_each(new_page, server):
    page, words = new_page(size=PHONE, locale="es"), ["Par", "Impar"]  # Spanish is the longer.
    page.goto(f"{server.url}#/lesson-plan")
    sheets = page.locator(".lesson-sheet")
    expect(sheets).to_have_count(3)
    minutes = page.locator(".lesson-stages li > span").all_inner_texts()
    assert sum(int(re.match(r"\d+", text)[0]) for text in minutes) == 35

    empty, key = (sheets.nth(number).locator("li").evaluate_all(ITEMS) for number in (1, 2))
    assert [item | {"ringed": [], "winners": [], "blanks": 0} for item in key] == [
        item | {"blanks": 0} for item in empty
    ]
    assert {blank for item in empty for blank in item["blanks"]} == {""}
    groups, doubles, rounds = key[:6], key[6:9], key[9:]
    assert [item["ringed"] for item in groups] == [[words[item["dots"] % 2]] for item in groups]
    assert (sum(item["dots"] % 2 for item in groups), len(rounds)) == (3, 4)
    assert all(item["blanks"] == [f"{item['dots'] / 2:g}"] * 2 for item in doubles)
    for item in rounds:
        theirs, *yours = item["cards"]
        assert item["winners"] == [card for card in yours if beats(card, theirs)] != []

    check_axe(page)
    no_sideways_scroll(page)
    for paper in ("A4", "Letter"):
        pdf = page.pdf(format=paper, margin=dict.fromkeys(("top", "bottom"), "10mm"))
        assert len(PdfReader(io.BytesIO(pdf)).pages) == 3
