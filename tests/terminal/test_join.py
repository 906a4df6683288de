"""A terminal in a room on a real server."""

import re
import shlex
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

import saucer
from saucer import client
from saucer.client._seat import snapshot
from tests.support.pages import ANA, press
from tests.support.server import Server, until
from tests.support.terminal import PATIENCE, Terminal, piped, visible
from tests.web.hotshots.driver import END, deal, play_on


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


def play_out(link, game):
    bot = saucer.bot(game, "easy")
    with client.join(link, "Robo") as seat:
        while seat.wait(PATIENCE) or not seat.over:
            seat.play(bot.choose(seat.view, seat.legal))
        return seat.room["winners"]


@pytest.mark.parametrize(
    ("game", "options"), [("hotshots", {"rounds": 5}), ("impact-zone", {"zones": 14})]
)
def test_a_whole_game_against_someone_far_away(server, tmp_path, game, options):
    link = client.create(server.url, game, **options)
    with ThreadPoolExecutor() as pool, Terminal(tmp_path, "join", link, "--fast") as tty:
        assert tty.prompt() == "What is your name?"
        tty.child.sendline("Ana")
        tty.child.expect("1 of 2 seats are taken")
        rival = pool.submit(play_out, link, game)
        shown = tty.prompt()
        while shown:
            shown = tty.type("")
        assert tty.finish() == 0
    winners = " and ".join(["Ana", "Robo"][seat] for seat in rival.result())
    assert visible(tty.raw).splitlines()[-1].startswith(winners)


def test_leaving_says_how_to_come_back_and_a_resignation_is_heard(server, tmp_path):
    link = client.create(server.url, "impact-zone")
    with client.join(link, "Robo") as rival:
        left = piped(tmp_path, "join", link, "--name", "Ana", typed="1 2 3\n")
        way_back = shlex.split(re.search(r"come back to it:\n(.*)", left.stdout)[1])
        assert "Every seat is taken" in piped(tmp_path, "join", link).stderr
        with Terminal(tmp_path, *way_back[1:]) as tty:
            assert "Ana, type a zone for the UFO piece 4" in tty.prompt()
            rival.resign()
            tty.child.sendline("")
            assert tty.finish() == 0
    assert "Robo gave up.\nAna wins!" in visible(tty.raw)


COUNTER = """
from pathlib import Path

class Counter:
    '''Notes, after each match, how many rounds its events and its view tell of.'''

    def choose(self, view, legal, events):
        self.rounds = sum(event["type"] in ("took", "stayed") for event in events), view["round"]
        return legal[0]

    def learn(self, view):
        with Path("learned").open("a") as file:
            print(*self.rounds, file=file)
"""


def test_a_users_bot_plays_a_person_in_the_page_and_then_a_rematch(server, tmp_path, new_page):
    (tmp_path / "mine.py").write_text(COUNTER)
    page = new_page()
    deal(page, server, [ANA, {"kind": "open"}], "9 9 9", "5 6 7")
    refused = piped(tmp_path, "join", page.url, "--bot", "mine:Missing")
    assert "has nothing called Missing" in refused.stderr
    with Terminal(tmp_path, "join", page.url, "--bot", "mine:Counter", "--fast") as tty:
        for match in range(2):
            if match:
                press(page, "Play again")
                expect(page.locator(END)).to_have_count(0)
            play_on(page)
            tty.child.expect("Waiting for a rematch")
        expect(page.locator(END)).to_contain_text("Counter")
        tty.child.sendintr()
        assert tty.finish() == 0
    assert "--bot mine:Counter" in visible(tty.raw).splitlines()[-1]
    assert (tmp_path / "learned").read_text() == "2 3\n2 3\n"


def test_a_seat_asks_for_a_rematch_and_waits_for_it(server):
    link = client.create(server.url, "hotshots")
    with client.join(link, "Robo") as one, client.join(link, "Tin") as other:
        with pytest.raises(client.Refused, match="only when the game is over"):
            one.again()
        other.resign()
        until(lambda: one.over and other.over)
        one.again()
        with pytest.raises(TimeoutError):
            one.wait(0)
        other.again()
        one.wait(PATIENCE)
        assert (one.over, one.legal, one.room["match"]) == (False, ["throw"], 2)


def test_a_seat_that_came_late_does_not_claim_to_know_every_event(server):
    link = client.create(server.url, "impact-zone")
    with client.join(link, "Robo") as one, client.join(link, "Tin"):
        one.wait(PATIENCE)
        one.play("hide 1")
        assert [event["type"] for event in snapshot(one).events] == ["hid"]
        with client.join(link, "Robo", one.token) as late:
            assert snapshot(late).events is None


def test_a_code_alone_is_answered_with_what_is_needed():
    with pytest.raises(ValueError, match="copy the invite link"):
        client.join("K7M 2QX", "Robo")


def test_a_seat_that_never_asked_for_a_rematch_does_not_wait_for_one(server):
    link = client.create(server.url, "hotshots")
    with client.join(link, "Robo"), client.join(link, "Tin") as other:
        other.resign()
        other._connection.request({"type": "leave", "seat": other.seat})
        with client.join(link, "Late") as late:
            late.wait(0)
            assert late.over


@pytest.mark.parametrize(("rounds", "missed"), [(0, 1), (9, 1), (9, 30)])
def test_a_seat_knows_every_event_after_a_short_disconnection(server, rounds, missed):
    link = client.create(server.url, "hotshots", deck={str(card): 1 for card in range(1, 100)})
    with client.join(link, "Robo") as one, client.join(link, "Tin") as other:

        def throw(seats, times):
            for seat in (seats * times)[:times]:
                seat.wait(PATIENCE)
                seat.play("throw")

        one.wait(PATIENCE)
        throw([other, one], 2 * rounds)
        online, connect = threading.Event(), one._connection._connect
        one._connection._connect = lambda: online.wait(PATIENCE) and connect()
        one._connection._socket.close()
        with client.join(link, "Robo", one.token) as twin:
            throw([other, twin], missed)
        other._connection.request({"type": "ping"})
        online.set()
        until(lambda: one.view["seats"] == other.view["seats"])
        assert snapshot(one).events == (other.events if missed == 1 else None)
