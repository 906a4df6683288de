"""A terminal in a room on a real server."""

import re
import shlex
from concurrent.futures import ThreadPoolExecutor

import pytest

import saucer
from saucer import client
from tests.support.server import Server
from tests.support.terminal import PATIENCE, Terminal, piped, visible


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
