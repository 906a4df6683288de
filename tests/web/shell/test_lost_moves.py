"""A page whose room has lost its latest moves, or is damaged."""

from playwright.sync_api import expect

from tests.store.damage import change_entry, delete_entries
from tests.support.browser import sit_down
from tests.support.pages import ANA, BOT, LONG_GAME, moves, throw, throw_button, toast
from tests.support.rooms import stored_room
from tests.support.server import Server, until


def lose_a_move(page, server, room, restart):
    length = stored_room(server.db, room).length
    throw(page)
    until(lambda: moves(server, room, 1), "the bot's answer")
    expect(throw_button(page)).to_be_visible()
    if restart:
        server.kill()
    delete_entries(server.db, room, f">= {length}")
    if restart:
        server.start()
    else:
        throw(page)


def test_the_player_is_told_and_can_make_the_lost_move_again(page, tmp_path, keep):
    server = keep(Server(tmp_path))
    for while_the_server_is_down in (False, True):
        page.goto("about:blank")  # The last message must not be taken for the next.
        room = sit_down(page, server, "hotshots", [ANA, BOT], LONG_GAME)
        lose_a_move(page, server, room, while_the_server_is_down)
        expect(toast(page)).to_contain_text("the game has gone back")
        throw(page)
        until(lambda room=room: moves(server, room, 1), "the bot's new answer")

    server.kill()
    change_entry(server.db, room, 1, "{")
    server.start()
    expect(page.locator("main")).to_contain_text("This saved game is damaged")
