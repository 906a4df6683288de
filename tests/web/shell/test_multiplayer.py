"""Several devices at one table."""

import re

from playwright.sync_api import expect

from tests.support.browser import sit_down
from tests.support.pages import (
    ANA,
    BEN,
    BOT,
    LONG_GAME,
    ONE_ROUND,
    as_if_shared,
    button,
    choose_from_menu,
    confirm,
    expect_focus,
    expect_won,
    heading,
    host_a_table,
    link,
    plate,
    press,
    room_of,
    take_seat,
    throw,
    throw_button,
    toast,
)
from tests.support.rooms import stacked_room, stored_room
from tests.support.server import Server


def two_devices(new_page, server, options, names=("Ana", "Ben")):
    url = f"{server.url}#/room/{stacked_room(server.db, 'hotshots', options)}"
    pages = [new_page() for _ in names]
    for page, name in zip(pages, names, strict=True):
        take_seat(page, url, name)
        expect(plate(page, name)).to_be_visible()
    return pages


def check_that_the_qr_code_is_the_link_and_holds_no_token(page, server, invite):
    assert page.evaluate("history.state.token") not in invite
    rows = server.ask("qr", {"text": invite})["rows"]
    drawn = page.locator(".qr path").evaluate(
        """(path, size) => Array.from({ length: size }, (_, y) =>
            Array.from({ length: size }, (_, x) =>
                Number(path.isPointInStroke(new DOMPoint(x + 0.5, y + 0.5)))).join(""))""",
        len(rows),
    )
    assert drawn == rows


def test_a_friend_joins_by_typing_the_code(new_page, server):
    host, guest = new_page(), new_page()
    invite = host_a_table(host, server.url)
    expect(host.get_by_text("saucer --lan")).to_be_visible()
    expect(host.locator(".qr")).to_have_count(0)
    as_if_shared(host, server)
    host.reload()
    check_that_the_qr_code_is_the_link_and_holds_no_token(host, server, invite)
    expect(heading(host, "Waiting for 1 more player")).to_be_visible()
    code = host.locator(".table-code").text_content()

    guest.goto(server.url)
    guest.get_by_label("Table code").fill("NOPE")
    guest.keyboard.press("Enter")
    expect(guest.get_by_role("alert")).to_contain_text("No table has that code")
    guest.get_by_label("Table code").fill(f"{code[:3]} {code[3:]}".lower())
    press(guest, "Join")
    expect(plate(guest, "Ana")).to_contain_text("connected")
    expect(guest.get_by_role("list", name="How this table plays")).to_contain_text("Whole game")
    guest.get_by_label("What is your name?").fill("Ben")
    guest.keyboard.press("Enter")

    expect(toast(host)).to_contain_text("Ben is here!")
    for page in (host, guest):
        expect(throw_button(page)).to_be_visible()
        expect_focus(page)


def test_free_seats_are_filled_with_a_bot_and_someone_here(new_page, server):
    page, late = new_page(), new_page()
    room = server.ask("open", {"game": "hotshots", "options": {"players": 3}})["room"]
    late.goto(f"{server.url}#/room/{room}")
    late.get_by_label("What is your name?").press_sequentially("Cy")
    take_seat(page, late.url, "Ana")
    button(page, "Hard robot").first.click()
    expect(heading(late, "Waiting for 1 more player")).to_be_visible()
    expect(late.get_by_label("What is your name?")).to_have_value("Cy")
    expect(late.get_by_label("What is your name?")).to_be_focused()
    press(late, "Just watch")

    press(page, "Someone here")
    page.get_by_label("What is your name?").fill("Ben")
    page.keyboard.press("Enter")
    expect(page.locator(".hs-throw:visible")).to_have_count(2)
    seats = stored_room(server.db, room).seats
    assert [seat.name or seat.level for seat in seats] == ["Ana", "hard", "Ben"]

    expect(late.get_by_text("You are watching")).to_be_visible()
    expect(plate(late, "Ben")).to_be_visible()
    expect(late.locator(".hs-throw:visible")).to_have_count(0)
    expect(page.get_by_text("1 person is watching")).to_be_visible()


def test_a_bot_stands_in_until_the_player_returns(new_page, tmp_path):
    with Server(tmp_path, "--patience", 0.2) as server:
        ana, ben = two_devices(new_page, server, LONG_GAME)
        link(ben, "Home").click()
        expect(plate(ana, "Ben")).to_contain_text("not connected")
        press(ana, "Let a robot play")
        expect(plate(ana, "Ben")).to_contain_text("a robot is playing")
        expect_focus(ana)
        throw(ana)
        expect_won(ana, 0, 2)

        ben.get_by_role("link", name=re.compile("Ana and Ben")).click()
        expect(plate(ana, "Ben")).to_have_attribute("data-presence", "here")
        expect(throw_button(ben)).to_be_visible()


def test_a_seat_moves_to_another_device_once(new_page, server):
    old, new, latecomer = new_page(), new_page(), new_page()
    room = sit_down(old, server, "hotshots", [ANA, BOT], LONG_GAME)
    choose_from_menu(old, "Move my seat to another device")
    url = old.get_by_label("Link", exact=True).input_value()

    new.goto(url)
    throw(new)
    expect_won(new, 0, 2)
    assert new.url == f"{server.url}#/room/{room}"
    expect(old.get_by_role("dialog")).to_be_hidden()
    expect(old.get_by_text("You are watching")).to_be_visible()

    latecomer.goto(url)
    expect(toast(latecomer)).to_contain_text("used already")
    expect(latecomer.get_by_text("You are watching")).to_be_visible()


def test_a_rematch_waits_for_both_and_keeps_the_score(new_page, server):
    ana, ben = two_devices(new_page, server, ONE_ROUND)
    for wins in ("1 win", "2 wins"):
        throw(ana)
        throw(ben)
        expect(heading(ben, "Ana wins!")).to_be_focused()
        expect(ben.get_by_role("list", name="Games won")).to_contain_text(wins)
        press(ana, "Play again")
        expect(button(ana, "Waiting for Ben…")).to_be_focused()
        expect(toast(ben)).to_contain_text("Ana wants to play again")
        press(ben, "Play again")
        expect(throw_button(ana)).to_be_visible()
        expect_focus(ana)


def test_giving_up_asks_first_and_the_rival_wins(page, server):
    sit_down(page, server, "hotshots", [ANA, BEN], LONG_GAME)
    choose_from_menu(page, "Ben gives up")
    confirm(page, "Cancel")
    choose_from_menu(page, "Ana gives up")
    confirm(page, "Give up")
    expect(heading(page, "Ben wins!")).to_be_visible()
    expect(page.locator(".end")).to_contain_text("Ana gave up.")


def test_with_three_a_bot_plays_on_for_one_who_gives_up(page, server):
    room = sit_down(page, server, "hotshots", [ANA, BEN, BOT])
    choose_from_menu(page, "Ben gives up")
    confirm(page, "Give up")
    expect(plate(page, "Bleep")).to_contain_text("Ben gave up")
    expect(page.locator(".hs-throw:visible")).to_have_count(1)
    assert stored_room(server.db, room).status == "playing"


def test_a_reaction_shows_and_a_seat_that_was_left_can_be_filled_for_a_rematch(new_page, server):
    ana, ben = two_devices(new_page, server, LONG_GAME)
    press(ben, "Send a reaction")
    press(ben, "Wow!")
    expect(plate(ana, "Ben")).to_contain_text("Wow!")
    expect(ana.locator("#announcements")).to_contain_text("Ben: Wow!")
    expect(button(ben, "Send a reaction")).to_be_focused()

    choose_from_menu(ben, "Leave the table")
    confirm(ben, "Leave")
    expect(link(ben, "Missions")).to_be_visible()
    expect(heading(ben, "Keep playing")).to_be_hidden()

    expect(heading(ana, "Ana wins!")).to_be_visible()
    expect(ana.locator(".end")).to_contain_text("Ben gave up.")
    press(ana, "Play again")
    press(ana, "Easy robot")
    throw(ana)
    expect_won(ana, 0, 2)


def test_a_name_that_looks_like_markup_stays_text(new_page, server):
    name = "<img>{seat}&amp;$&<b"
    one, other = two_devices(new_page, server, ONE_ROUND, (name, "Ben"))
    throw(one)
    throw(other)
    expect(heading(other, f"{name} wins!")).to_be_visible()
    assert other.locator("img").count() == 0
    link(other, "Replay").click()
    expect(plate(other, name)).to_be_visible()
    link(other, "Home").click()
    expect(other.get_by_text(f"{name} and Ben")).to_be_visible()
    assert other.locator("img").count() == 0


def test_a_teacher_opens_tables_and_prints_their_tickets(new_page, server):
    teacher, pupil = new_page(), new_page()
    as_if_shared(teacher, server)
    teacher.goto(f"{server.url}#/class")
    teacher.get_by_label("Alien Hotshots").check()
    teacher.get_by_role("group", name="Players at each table").get_by_label("3").check()
    teacher.get_by_label("Simple game").check()
    teacher.get_by_label("How many tables?").fill("10")
    press(teacher, "One table more")
    expect(teacher.get_by_text("Seats for 33 players")).to_be_visible()
    press(teacher, "Open the tables")
    expect(teacher.locator(".tickets .qr")).to_have_count(11)
    codes = teacher.locator(".table-code").all_text_contents()
    assert len(set(codes)) == 11

    teacher.reload()
    expect(teacher.locator(".table-code")).to_have_text(codes)
    teacher.emulate_media(media="print")
    expect(button(teacher, "Print the sheet")).to_be_hidden()
    expect(link(teacher, "Home")).to_be_hidden()

    pupil.goto(f"{server.url}#/join/{codes[-1]}")
    expect(heading(pupil, "Waiting for 3 more players")).to_be_visible()
    assert stored_room(server.db, room_of(pupil)).public_options["simple"]
