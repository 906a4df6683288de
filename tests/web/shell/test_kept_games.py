"""Finished games and the hard bot's memory are added to, and lost only when the player asks."""

from playwright.sync_api import expect

from tests.support.browser import sit_down
from tests.support.guests import bot
from tests.support.pages import ANA, BOT, ONE_ROUND, button, confirm, heading, link, press
from tests.support.rooms import stored_room
from tests.support.wire import Wire, new_token

REMEMBERED = """() => Object.keys(localStorage).filter((key) => key.endsWith(".memories"))
    .flatMap((key) => Object.values(JSON.parse(localStorage[key])))
    .map(({ count, memory }) => [count, memory.games.length])"""


def play_out(page, server, room):
    """Plays the page's seat from a second connection, since only the result matters here."""
    with Wire(server.url, room, page.evaluate("history.state.token")) as wire:
        wire.read_until(lambda: wire.room["status"] == "playing")
        while True:
            wire.read_until(lambda: wire.room["status"] == "over" or wire.table["turns"])
            if wire.room["status"] == "over":
                break
            wire.ask("move", **wire.next_move())
    page.reload()
    expect(button(page, "Play again")).to_be_visible()


def expect_remembered(page, games):
    page.wait_for_function(f"() => String(({REMEMBERED})()) === '{games},{games}'")


def test_the_hard_bots_memory_only_grows_until_it_is_told_to_forget(page, server):
    def table(level):
        return sit_down(page, server, "impact-zone", [ANA, bot(level)], {"zones": 13})

    older = table("hard")
    play_out(page, server, table("hard"))
    expect_remembered(page, 1)
    play_out(page, server, table("easy"))
    page.goto(f"{server.url}#/room/{older}")
    expect(button(page, "Scatter")).to_be_visible()
    play_out(page, server, older)
    expect_remembered(page, 2)

    page.goto(f"{server.url}#/players")
    press(page, "Forget Ana")
    page.go_back()
    press(page, "Play again")
    expect(button(page, "Scatter")).to_be_visible()
    assert stored_room(server.db, older).seats[1].memory["games"] == []
    play_out(page, server, older)
    expect_remembered(page, 1)


def test_every_finished_game_is_listed_until_it_is_cleared(page, server):
    room = sit_down(page, server, "hotshots", [ANA, BOT], ONE_ROUND)
    with Wire(server.url, room, page.evaluate("history.state.token")) as wire:
        link(page, "Home").click()
        for _ in range(6):
            wire.ask("resign", seat=0)
            wire.ask("again")
    page.reload()
    finished = page.locator(".my-games", has=heading(page, "Finished games")).get_by_role("link")
    expect(finished).to_have_count(4)
    press(page, "Show more")
    expect(finished).to_have_count(6)

    names = set()
    for newest in range(2):
        finished.nth(newest).click()
        page.wait_for_url(f"**/replay/{room}/{6 - newest}")
        with page.expect_download() as download:
            press(page, "Save")
        names.add(download.value.suggested_filename)
        link(page, "Home").click()
    assert len(names) == 2

    press(page, "Clear all")
    confirm(page, "Clear the list")
    expect(heading(page, "Finished games")).to_be_hidden()
    page.reload()
    expect(page.get_by_text("Not finished")).to_be_visible()
    expect(heading(page, "Finished games")).to_be_hidden()


def test_a_finished_game_is_found_behind_more_rooms_than_one_request_takes(page, server):
    room = sit_down(page, server, "hotshots", [ANA, BOT], ONE_ROUND)
    with Wire(server.url, room, page.evaluate("history.state.token")) as wire:
        wire.ask("resign", seat=0)
    expect(button(page, "Play again")).to_be_visible()
    gone = [{"room": f"{n:024x}", "token": new_token(), "seated": True} for n in range(60)]
    page.evaluate(
        """(gone) => localStorage["saucer.v1.rooms"] =
            JSON.stringify([...gone, ...JSON.parse(localStorage["saucer.v1.rooms"])])""",
        gone,
    )
    link(page, "Home").click()
    expect(page.get_by_text("Bleep wins!")).to_be_visible()
