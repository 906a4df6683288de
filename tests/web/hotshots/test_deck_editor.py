import json

from playwright.sync_api import expect

from saucer.games.hotshots.rules.cards import DECK
from saucer.games.hotshots.tools import decks
from tests.support.browser import PHONE, SIZES, check_axe, no_sideways_scroll, preset
from tests.support.pages import choose_file, press


def open_editor(page, server):
    page.goto(f"{server.url}#/deck")
    page.locator(".tally").wait_for()


def count_of(page, name):
    return page.get_by_label(f"{name}: how many", exact=True)


def upload(page, name, data):
    choose_file(page, "Open a file", name, data)


def kept(page):
    return json.loads(page.evaluate("localStorage['saucer.v1.deck']"))


def test_counts_are_edited_kept_saved_and_reset(page, server):
    open_editor(page, server)
    tally = page.locator(".tally strong")
    expect(tally).to_have_text("Our deck: 54 cards")
    press(page, "Alien 7: one more")
    press(page, "Plustoid +1: one fewer")
    count_of(page, "Space Germ").fill("10")
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowDown")
    page.get_by_label("Another card").select_option("3")
    press(page, "Add it")
    expect(count_of(page, "Alien 3")).to_be_focused()
    mine = {**DECK, "7": 6, "germ": 9, "3": 1}
    del mine["+1"]
    assert kept(page) == mine

    page.reload()
    expect(tally).to_have_text("Your deck: 62 cards")
    for label in ("Save as CSV", "Save as xlsx"):
        with page.expect_download() as download:
            press(page, label)
        assert decks.load(download.value.path()).deck == mine

    press(page, "Back to our deck")
    page.get_by_role("dialog").get_by_role("button", name="Back to our deck").click()
    expect(tally).to_have_text("Our deck: 54 cards")
    assert kept(page) is None


def test_a_bad_count_or_file_changes_nothing_and_says_why(page, server):
    open_editor(page, server)
    upload(page, "box.csv", "Cards;Qty\n9;4\nGerms;2\n−5;1".encode("utf-16"))
    expect(count_of(page, "Minusaur −5")).to_have_value("1")

    for typed, why in (("2.5", "whole number"), ("498", "500 cards at most")):
        count_of(page, "Alien 9").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator(".toast")).to_contain_text(why)
        expect(count_of(page, "Alien 9")).to_have_value("4")
    problem = page.get_by_role("alert")
    upload(page, "<b>.csv", b"card,count\n7,5\n<i>Odd Eatr,3")
    expect(problem).to_contain_text('<b>.csv, line 3: there is no card called "<i>Odd Eatr"')
    for size in (900_000, 3_000_000):
        upload(page, f"{size}.csv", b"7,5\n" * (size // 4))
        expect(problem).to_contain_text(f"{size}.csv: this is too l")
    assert kept(page) == {"9": 4, "germ": 2, "-5": 1}


def test_the_deck_serves_for_a_room(page, server):
    open_editor(page, server)
    upload(page, "box.xlsx", decks.write({"9": 4, "3": 4}, "xlsx"))
    expect(page.locator(".tally strong")).to_have_text("Your deck: 8 cards")
    page.get_by_role("link", name="Play", exact=True).click()
    page.get_by_role("textbox").first.fill("Ana")
    with page.expect_request("**/api/open") as opening:
        page.keyboard.press("Enter")
    assert opening.value.post_data_json["options"]["deck"] == {"3": 4, "9": 4}


def test_a_deck_is_tested_beside_ours(page, server):
    preset(page.context, "deck", {"7": 3})
    preset(page.context, "options.hotshots", {"rounds": 20})
    open_editor(page, server)
    trial, held = page.locator(".trial"), []
    page.route("**/api/deck-trial", lambda request: held.append(request), times=1)
    press(page, "Test this deck")
    expect(trial.get_by_role("progressbar")).to_be_visible()
    press(page, "Stop")
    expect(trial).to_contain_text("Stopped.")

    press(page, "Test this deck")
    expect(trial).to_contain_text("games with your deck, and")
    expect(trial.locator("strong")).to_contain_text(
        ["Shorter than with our deck.", "only luck", "Player 1 seems to have an edge.", "A war"]
    )
    for request in held:
        request.continue_()
    check_axe(page)
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    no_sideways_scroll(page)

    trial.get_by_label("4", exact=True).check()
    expect(trial).to_contain_text("Your deck has 3 cards, and 4 players need one each.")
    press(page, "Alien 7: one more")
    expect(trial).to_be_hidden()


def test_it_fits_every_screen_in_spanish_even_after_a_spoiled_deck(new_page, server):
    page = new_page(size=PHONE, settings={"language": "es"})
    preset(page.context, "deck", {"wizard": -1})
    open_editor(page, server)
    expect(page.get_by_role("alert")).to_contain_text("aquí está la nuestra")
    check_axe(page)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        no_sideways_scroll(page)
