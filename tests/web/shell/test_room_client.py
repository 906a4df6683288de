"""A connection that stalls, doubles or dies, as a player's browser meets it."""

import json
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.support.browser import sit_down
from tests.support.pages import (
    ANA,
    BOT,
    LONG_GAME,
    banner,
    button,
    expect_won,
    heading,
    link,
    moves,
    throw,
    throw_button,
    toast,
)
from tests.support.relay import Relay
from tests.support.server import Server, until

MIDNIGHT = 1_800_000_000
SHOW_PAGE = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture
def relay(server):
    with Relay(server) as running:
        yield running


def sit(page, server):
    room = sit_down(page, server, "hotshots", [ANA, BOT], LONG_GAME)
    expect(throw_button(page)).to_be_visible()
    return room


def sit_behind(relay, page, server):
    """The page's time passes only when told, so a busy machine changes nothing."""
    page.clock.install(time=MIDNIGHT - 3600)
    page.clock.pause_at(MIDNIGHT)
    return sit(page, SimpleNamespace(url=relay.url, db=server.db))


def throw_from_elsewhere(server, room, token):
    with connect(f"ws://127.0.0.1:{server.port}/socket", proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "protocol": 1, "room": room, "token": token}))
        socket.send(json.dumps({"type": "move", "seat": 0, "number": 0, "actions": ["throw"]}))
        until(lambda: moves(server, room, 1), "the bot's answer")


@pytest.mark.parametrize("sign", ["the page is shown", "only the clock has jumped"])
def test_a_phone_that_slept_has_its_table_back_within_two_seconds(page, server, relay, sign):
    room = sit_behind(relay, page, server)
    relay.stall()
    throw_from_elsewhere(server, room, page.evaluate("history.state.token"))

    if sign == "the page is shown":
        page.evaluate(SHOW_PAGE)
    else:
        page.clock.set_system_time(MIDNIGHT + 600)
        page.clock.run_for(500)
    expect(banner(page)).to_be_visible()
    expect_won(page, 0, 0)
    page.clock.run_for(700)

    expect_won(page, 0, 2)
    expect(banner(page)).to_be_hidden()
    expect(throw_button(page)).to_be_visible()


def test_a_socket_that_stalls_while_awake_is_noticed(page, server, relay):
    room = sit_behind(relay, page, server)
    relay.stall()
    throw_from_elsewhere(server, room, page.evaluate("history.state.token"))
    page.clock.run_for(15_000)
    expect_won(page, 0, 2)


def test_a_sound_socket_is_kept_on_waking(page, server, relay):
    sit_behind(relay, page, server)
    sockets = []
    page.on("websocket", sockets.append)
    page.evaluate(SHOW_PAGE)
    expect(banner(page)).to_be_hidden()
    page.clock.run_for(3000)
    throw(page)
    expect_won(page, 0, 2)
    assert sockets == []


@pytest.mark.parametrize("lost", ["the move", "its answer"])
def test_an_unanswered_move_is_sent_again_and_plays_once(page, server, relay, lost):
    room = sit_behind(relay, page, server)
    if lost == "the move":
        relay.stall()
        throw(page)
    else:
        relay.lose_answers()
        throw(page)
        until(lambda: moves(server, room, 0), "the move")
    page.clock.run_for(4500)

    expect_won(page, 0, 2)
    throw(page)
    expect_won(page, 0, 4)
    assert moves(server, room, 0) == [["throw"], ["throw"]]
    expect(toast(page)).to_be_empty()


def test_reconnecting_leaves_half_hidden_pieces_where_they_are(page, server, relay):
    sit_down(page, SimpleNamespace(url=relay.url, db=server.db), "impact-zone", [ANA, BOT])
    button(page, "Scatter").click()
    board = page.get_by_role("grid").aria_snapshot()
    relay.stall()
    with page.expect_websocket():
        page.evaluate(SHOW_PAGE)
    expect(banner(page)).to_be_hidden()
    assert page.get_by_role("grid").aria_snapshot() == board
    expect(button(page, "Scatter")).to_be_focused()


def test_two_tabs_on_one_seat_both_work(page, server):
    room = sit(page, server)
    other = page.context.new_page()
    other.goto(page.url)
    for count, tab in enumerate([other, page, other], 1):
        throw(tab)
        for each in (page, other):
            expect_won(each, 0, 2 * count)
    assert len(moves(server, room, 0)) == 3


def test_a_tab_that_is_behind_does_not_move_again(page, server, relay):
    room = sit_behind(relay, page, server)
    relay.stall()
    throw_from_elsewhere(server, room, page.evaluate("history.state.token"))
    throw(page)
    page.clock.run_for(4500)
    expect_won(page, 0, 2)
    throw(page)
    expect_won(page, 0, 4)
    assert len(moves(server, room, 0)) == 2
    expect(toast(page)).to_be_empty()


def test_a_page_outlives_its_server_without_a_reload(page, tmp_path):
    with Server(tmp_path) as server:
        room = sit(page, server)
        throw(page)
        expect_won(page, 0, 2)
        page.evaluate("window.sameDocument = true")

        server.kill()
        expect(banner(page)).to_be_visible()
        expect(page.locator("#announcements")).to_contain_text("Reconnecting")
        throw(page)
        server.start()

        expect_won(page, 0, 4)
        expect(banner(page)).to_be_hidden()
        assert len(moves(server, room, 0)) == 2
        assert page.evaluate("window.sameDocument")

        link(page, "Home").click()
        expect(page.get_by_text("Ana and Bleep")).to_be_visible()
        server.kill()
        button(page, "Show me how").first.click()
        expect(toast(page)).to_contain_text("Saucer is not answering")


def test_a_move_that_cannot_be_stored_is_refused_aloud_and_can_be_made_again(page, server):
    room = sit(page, server)
    with closing(sqlite3.connect(server.db, isolation_level=None, timeout=60)) as intruder:
        intruder.execute("BEGIN EXCLUSIVE")
        throw(page)
        expect(toast(page)).to_contain_text("could not be saved")
        expect(page.locator("#announcements")).to_contain_text("could not be saved")
        expect_won(page, 0, 0)
    throw(page)
    expect_won(page, 0, 2)
    assert len(moves(server, room, 0)) == 1


def test_a_link_to_a_room_that_is_gone_says_so(page, server):
    for room in ("a" * 22, "%3Cb%3E", ""):
        page.goto(f"{server.url}#/room/{room}")
        expect(heading(page, "This table has flown away")).to_be_focused()
        expect(page.get_by_text("This table is gone")).to_be_visible()
        link(page, "Choose a game").click()
        expect(heading(page, "Impact Zone")).to_be_visible()
