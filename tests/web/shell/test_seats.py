"""Results stay with those who played, and a seat can always be freed."""

import json
import re

from playwright.sync_api import expect

from tests.support.browser import MADE_UP_HOST, PHONE, check_axe, no_sideways_scroll, sit_down
from tests.support.guests import person
from tests.support.pages import (
    ANA,
    BEN,
    BOT,
    LONG_GAME,
    ONE_ROUND,
    button,
    choose_from_menu,
    confirm,
    heading,
    host_a_table,
    link,
    plate,
    press,
    take_seat,
    throw,
    throw_button,
)
from tests.support.rooms import stacked_room, stored_room
from tests.support.server import Server, running_first
from tests.support.wire import Wire, new_token, seated

OPEN = {"kind": "open"}

FAKE_WAKE_LOCK = """
    window.awake = 0;
    const request = async () => (awake++, { release: async () => awake-- });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""


def score(page):
    return page.get_by_role("list", name="Games won").get_by_role("listitem")


def test_the_winner_keeps_the_result_when_a_newcomer_takes_the_seat(page, server, keep):
    room = sit_down(page, server, "hotshots", [OPEN, BEN], ONE_ROUND)
    ana = keep(seated(server.url, room))
    ana.read_until(lambda: ana.table)
    winner = ana.room["seats"][0]["name"]
    ana.ask("move", **ana.next_move())
    throw(page)
    expect(heading(page, f"{winner} wins!")).to_be_visible()
    ana.ask("leave", seat=0)
    ana.ask("join", name="Cy")
    expect(plate(page, winner)).to_contain_text("has left")

    page.reload()
    expect(heading(page, f"{winner} wins!")).to_be_visible()
    expect(score(page)).to_contain_text([re.compile(f"{winner}.*1 win"), "0 wins"])
    link(page, "Home").click()
    page.get_by_role("link", name=re.compile(f"{winner} and Ben {winner} wins!")).click()
    press(page, "Play again")
    expect(plate(page, "Cy")).to_be_visible()


def test_a_child_who_gives_up_among_three_keeps_the_seat_and_the_wins(page, server):
    sit_down(page, server, "hotshots", [ANA, BOT, BOT], {"piles": [["12"], ["5"], ["4"]]})
    throw(page)
    press(page, "Play again")
    expect(throw_button(page)).to_be_visible()
    choose_from_menu(page, "Give up this game")
    confirm(page, "Give up")
    expect(heading(page, "Zip wins!")).to_be_visible()
    expect(page.locator(".end")).to_contain_text("Ana gave up.")
    expect(score(page).first).to_contain_text(re.compile("Ana.*1 win"))
    press(page, "Play again")
    throw(page)
    expect(score(page).first).to_contain_text("2 wins")


def test_the_host_removes_a_stranger_and_a_robot_and_resets_the_table(new_page, server):
    host, stranger, late = new_page(size=PHONE), new_page(size=PHONE), new_page()
    invite = host_a_table(host, server.url.replace("127.0.0.1", MADE_UP_HOST))
    late.goto(invite)
    late.get_by_label("What is your name?").fill("Be")
    take_seat(stranger, invite, "Max")
    expect(late.locator(".room-notice")).to_contain_text("The last seat was taken")
    press(stranger, "Table menu")
    expect(button(stranger, "Change the players")).to_be_hidden()

    for answer in ("Cancel", "Remove"):
        expect(plate(host, "Max")).to_be_visible()
        choose_from_menu(host, "Change the players")
        press(host, "Remove Max")
        confirm(host, answer)
    expect(stranger.locator(".room-notice")).to_contain_text("Thanks for playing!")
    expect(late.locator(".room-notice")).to_be_hidden()
    check_axe(stranger)
    no_sideways_scroll(stranger)

    press(host, "Hard robot")
    expect(throw_button(host)).to_be_visible()
    choose_from_menu(host, "Change the players")
    press(host, "Start the table over")
    confirm(host, "Start over")
    expect(heading(host, "Waiting for 1 more player")).to_be_visible()
    late.get_by_label("What is your name?").fill("Ben")
    press(late, "Take a seat")
    expect(plate(host, "Ben")).to_be_visible()
    expect(throw_button(host)).to_be_visible()


def test_one_who_walks_away_does_not_block_the_rematch_but_a_full_log_does(page, tmp_path, keep):
    short_log = "from saucer.rooms import limits; limits.MOST_ENTRIES_TO_START = 11"
    server = keep(Server(tmp_path, "--patience", 0.2, env=running_first(tmp_path, short_log)))
    room = stacked_room(server.db, "hotshots", ONE_ROUND)
    with seated(server.url, room) as host:
        take_seat(page, f"{server.url}#/room/{room}", "Ben")
        expect(throw_button(page)).to_be_visible()
        host.ask("resign", seat=0)
    press(page, "Play again")
    expect(button(page, "Let a robot play")).to_be_visible()
    press(page, "Free the seat")
    confirm(page, "Remove")
    press(page, "Easy robot")
    throw(page)
    expect(page.locator(".end")).to_contain_text("as many games as one can hold")
    expect(link(page, "Open a new table")).to_be_visible()
    expect(button(page, "Play again")).to_be_hidden()


def test_a_curtain_hides_the_siblings_secrets_from_the_child_who_moves_away(page, server, keep):
    hidden = [(1, f"hide {zone}") for zone in range(1, 14)]
    room = sit_down(page, server, "impact-zone", [ANA, BEN], played=hidden)
    choose_from_menu(page, "Move Ana to another device")
    key = page.get_by_label("Link", exact=True).input_value().rpartition("/")[2]
    keep(Wire(server.url, room, new_token())).ask("claim", key=key)
    for _ in range(2):
        expect(heading(page, "Pass this device to Ben")).to_be_visible()
        expect(page.locator(".table-box > :not(.curtain)")).to_have_count(0)
        page.reload()
    press(page, "Only I can see")
    expect(page.locator(".desert")).to_be_visible()
    page.reload()
    expect(page.locator(".desert")).to_be_visible()


def test_the_rules_open_over_the_game_which_keeps_the_screen_awake(page, server, keep):
    page.add_init_script(FAKE_WAKE_LOCK)
    room = sit_down(page, server, "hotshots", [ANA, OPEN], LONG_GAME)
    assert page.evaluate("awake") == 0
    rival = keep(seated(server.url, room))
    expect(page).to_have_title("Your turn! · Alien Hotshots · Saucer")
    choose_from_menu(page, "Read the rules")
    expect(page.get_by_role("dialog").locator(".chapter").first).to_be_visible()
    check_axe(page)
    rival.ask("ping")
    assert rival.room["seats"][0]["connected"]
    press(page, "Back to the game")
    throw(page)
    expect(page).to_have_title("Alien Hotshots · Saucer")
    assert page.evaluate("awake") == 1
    rival.ask("resign", seat=1)
    page.wait_for_function("() => awake === 0")


def test_two_seats_with_one_name_are_told_apart(page, server):
    sit_down(page, server, "hotshots", [ANA, person("ana")], ONE_ROUND)
    expect(page.locator(".plate-name")).to_have_text(["Ana (1)", "ana (2)"])
    throw(page, 0)
    throw(page, 1)
    expect(heading(page, "Ana (1) wins!")).to_be_visible()
    expect(score(page)).to_contain_text(["Ana (1)", "ana (2)"])
    link(page, "Replay").click()
    expect(page.locator(".plate-name")).to_have_text(["Ana (1)", "ana (2)"])
    link(page, "Home").click()
    expect(page.get_by_text("Ana (1) and ana (2)")).to_be_visible()
    names = page.evaluate(
        """async () => (await import("./web/widgets/players.js")).namesOf(
            [{name: "Bo"}, {name: "Bo"}, {name: "Bo (2)"}, {kind: "bot"}])"""
    )
    assert len(set(names)) == 4


def test_flags_and_right_to_left_names_arrive_whole_and_leave_the_text_alone(page, server):
    scotland = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
    flags, hebrew = f"Ana {scotland * 2}🇪🇸🇲🇽🇦🇷", "שרה" * 6 + "ל!"
    page.goto(f"{server.url}#/new/hotshots")
    page.get_by_role("group", name="Player 2").get_by_label("On this screen").check()
    first, second = (page.get_by_label(f"Name of player {number}") for number in (1, 2))
    for field, typed, kept in [
        (first, "x" * 19 + "🇪🇸", "x" * 19),
        (first, flags, flags),
        (second, f"\u200f{hebrew}\u200f", f"\u200f{hebrew}\u200f"),
    ]:
        field.clear()
        field.focus()
        page.keyboard.insert_text(typed)
        expect(field).to_have_value(kept)
    press(page, "Start")
    choose_from_menu(page, f"{flags} gives up")
    confirm(page, "Give up")
    expect(page.locator("#end-title")).to_have_text(f"\u2068{hebrew}\u2069 wins!")
    seats = stored_room(server.db, page.url.rpartition("/")[2]).seats
    assert [seat.name for seat in seats] == [flags, hebrew]


def test_the_host_picks_another_address_and_it_is_remembered(page, server):
    choices = ["http://192.0.2.1:7282/", "http://192.0.2.2:7282/"]
    about = json.dumps({"lan": choices[0], "lan_choices": choices})
    page.route("**/api/about", lambda route: route.fulfill(body=about))
    assert host_a_table(page, server.url).startswith(choices[0])
    drawn = page.locator(".qr path").get_attribute("d")
    page.get_by_text("Does the link not open?").click()
    page.get_by_label("192.0.2.2:7282").check()
    expect(page.get_by_label("Link", exact=True)).to_have_value(re.compile(choices[1]))
    expect(page.locator(".qr path")).not_to_have_attribute("d", drawn)
    expect(page.get_by_label("192.0.2.2:7282")).to_be_focused()

    page.goto(f"{server.url}#/class")
    press(page, "Open the tables")
    expect(page.locator(".tickets li").first).to_contain_text("192.0.2.2:7282")
    link(page, "Table 1").click()
    choose_from_menu(page, "Change the players")
