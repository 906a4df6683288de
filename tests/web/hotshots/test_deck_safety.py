"""A deck that somebody has counted is never lost, and is the one that is dealt."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import check_axe, preset
from tests.support.pages import confirm, link, press

COUNTED = {"7": 9, "germ": 1}


def stored(page):
    return json.loads(page.evaluate("localStorage['saucer.v1.deck']"))


@pytest.fixture
def editor(page, server):
    preset(page.context, "deck", COUNTED)
    page.goto(f"{server.url}#/deck")
    expect(page.locator(".tally")).to_contain_text("Your deck: 10 cards")
    return page


def test_opening_a_file_lists_what_was_skipped_and_can_be_undone_after_a_reload(editor):
    file = {"name": "d.txt", "mimeType": "text/plain", "buffer": b"<b>Our box\n3 Germs\n2 Alien 5"}
    editor.locator("input[type=file]").set_input_files(file)
    expect(editor.locator(".deck-notes li")).to_have_text(
        'Line 1 was skipped as a title or a note: "<b>Our box"'
    )
    assert stored(editor) == {"5": 2, "germ": 3}
    check_axe(editor)
    editor.reload()
    press(editor, "Undo: back to your deck of 10 cards")
    expect(editor.get_by_role("button", name="back to your deck of 5 cards")).to_be_visible()
    assert stored(editor) == COUNTED


@pytest.mark.parametrize("hears_of_it", [True, False])
def test_a_second_tab_does_not_write_its_old_counts_back(editor, hears_of_it):
    stale = editor.context.new_page()
    if not hears_of_it:
        stale.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    stale.goto(editor.url)
    expect(stale.locator(".tally")).to_contain_text("10 cards")
    press(editor, "Alien 7: one more")
    if not hears_of_it:
        stale.wait_for_function("() => localStorage['saucer.v1.deck'].includes('10')")
        press(stale, "Space Germ: one more")
    expect(stale.locator(".tally")).to_contain_text("11 cards")
    assert stored(stale) == {"7": 10, "germ": 1}


def test_play_deals_this_deck_even_if_it_was_last_switched_off(editor):
    editor.evaluate("""localStorage['saucer.v1.options.hotshots'] = '{"deck": null}'""")
    link(editor, "Play").click()
    expect(editor.get_by_label("Use my own deck")).to_be_checked()


def test_decks_are_made_named_and_deleted_and_two_tabs_keep_each_others(editor):
    other = editor.context.new_page()
    other.goto(editor.url)
    expect(other.get_by_label("My deck", exact=True)).to_be_checked()
    press(editor, "Copy")
    expect(other.get_by_label("Copy of My deck")).not_to_be_checked()
    press(editor, "Rename")
    for name in ("My deck", " <b>Fast "):
        editor.get_by_label("Name of the deck").fill(name)
        editor.keyboard.press("Enter")
    expect(editor.locator(".toast")).to_have_text("Another deck is called My deck.")
    expect(other.get_by_label("<b>Fast")).to_be_visible()
    press(other, "Space Germ: one more")
    press(editor, "Alien 7: one fewer")
    expect(editor.locator(".tally")).to_contain_text("Your deck: 9 cards")
    assert stored(other) == {"7": 9, "germ": 2}

    link(editor, "Print").click()
    expect(editor.get_by_label("<b>Fast")).to_be_checked()
    expect(editor.locator('.faces [data-card="7"]')).to_have_count(8)
    editor.go_back()
    editor.get_by_label("My deck").check()
    press(editor, "Delete")
    confirm(editor, "Delete")
    expect(other.locator(".toast")).to_have_text("That deck was deleted in another tab.")
    expect(other.locator(".tally")).to_contain_text("Your deck: 9 cards")
    press(other, "New deck")
    expect(editor.locator(".deck-list .choice")).to_have_text(["<b>Fast", "Deck 2"])
    expect(other.locator(".tally")).to_contain_text("Our deck: 54 cards")

    newer = '{"version":2,"shelves":[]}'
    other.evaluate("(text) => { localStorage['saucer.v1.decks'] = text; }", newer)
    other.reload()
    expect(other.locator(".problem")).to_contain_text("A newer Saucer")
    assert other.evaluate("localStorage['saucer.v1.decks']") == newer
