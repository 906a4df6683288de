"""Language, sound, and what the hard bot remembers."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import sit_down
from tests.support.pages import (
    ANA,
    BOT,
    LONG_GAME,
    button,
    expect_won,
    heading,
    link,
    press,
    room_of,
    throw,
)
from tests.support.rooms import stored_room

# Plays through the app's own link, since only the result matters here.
PLAY_TO_THE_END = """async () => {
    const { RoomClient } = await import("./web/net/room-client.js");
    const { room, token } = history.state;
    const ignore = () => {};
    const link = new RoomClient(room, token, {
        online: ignore,
        room: ({ status }) => status === "over" && link.close(),
        table: ({ view, turns: [turn] }) => turn && link.request("move", {
            ...turn, actions: turn.legal.slice(0, view.phase === "hide" ? 13 : 1),
        }).catch(ignore),
    });
}"""


@pytest.mark.parametrize(
    ("locale", "language", "play"),
    [("es-AR", "es", "Jugar"), ("fr-FR", "en", "Play")],
)
def test_the_language_comes_from_the_browser(new_page, server, locale, language, play):
    page = new_page(locale=locale)
    page.goto(server.url)
    expect(link(page, play)).to_have_count(2)
    expect(page.locator("html")).to_have_attribute("lang", language)


def test_the_language_changes_in_mid_game_and_is_remembered(page, server):
    sit_down(page, server, "hotshots", [ANA, BOT], LONG_GAME)
    press(page, "Settings")
    expect(page.get_by_text("The Spanish is model-written")).to_be_visible()
    page.get_by_label("Español").click()
    expect(heading(page, "Ajustes")).to_be_visible()
    expect(page.get_by_label("Español")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button(page, "Ajustes")).to_be_focused()
    throw(page)
    expect_won(page, 0, 2)
    page.reload()
    expect(button(page, "Menú de la mesa")).to_be_visible()


def test_every_setting_is_remembered(loud_page, server):
    page = loud_page
    labels = ["Slow", "You call it", "Read to me", "Throw for me", "Always ask"]
    page.goto(server.url)
    press(page, "Mute")
    press(page, "Settings")
    for label in labels:
        page.get_by_label(label).check()
    page.reload()
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
    press(page, "Settings")
    expect(page.get_by_label("Sound")).not_to_be_checked()
    for label in labels:
        expect(page.get_by_label(label)).to_be_checked()


def face_the_hard_bot(page, server, name):
    """Starts a game, and returns how many games the bot came to it remembering."""
    page.goto(f"{server.url}#/new/impact-zone")
    page.get_by_label("Name of player 1").fill(name)
    page.get_by_role("group", name="Player 2").get_by_label("Hard robot").check()
    expect(page.get_by_text("Remembers your habits")).to_be_visible()
    if page.get_by_role("slider").is_hidden():
        page.get_by_text("More options").click()
    page.get_by_role("slider").fill("13")
    press(page, "Start")
    expect(button(page, "Scatter")).to_be_visible()
    memory = stored_room(server.db, room_of(page)).seats[1].memory
    return len(memory["games"])


def test_the_hard_bot_remembers_each_name_until_told_to_forget(page, server):
    assert face_the_hard_bot(page, server, "Ana") == 0
    page.evaluate(PLAY_TO_THE_END)
    expect(button(page, "Play again")).to_be_visible()
    finished = page.url
    assert face_the_hard_bot(page, server, "Ben") == 0
    assert face_the_hard_bot(page, server, "ana") == 1

    press(page, "Settings")
    page.get_by_role("link", name="For grown-ups").click()
    ana = page.get_by_role("listitem").filter(has=heading(page, "Ana"))
    expect(ana).to_contain_text("remembers 1 game")
    press(page, "Forget Ana")
    expect(ana).to_contain_text("remembers no games")
    page.goto(finished)
    expect(button(page, "Play again")).to_be_visible()
    assert face_the_hard_bot(page, server, "Ana") == 0
