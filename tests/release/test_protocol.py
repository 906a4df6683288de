"""A server answers the recorded conversations of release 1 as that release did."""

import json
from collections import deque
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

from tests.release.compare import RELEASE_1, assert_covers
from tests.support.server import PATIENCE, Server, fetch
from tests.support.terminal import piped

PROTOCOL = RELEASE_1 / "protocol"
ANSWERS = ("done", "refused", "pong")
UPDATES = ("room", "table", "reaction")
EVENTS = {
    *("hid", "ready", "began", "called", "launched"),
    *("shuffled", "laid", "threw", "orbited", "dropped", "swallowed", "used", "passed", "left"),
    *("offered", "unsold", "bid", "sold", "showdown", "took", "stayed", "out", "ended"),
}


class Client:
    """A client of release 1, which ignores the messages and events that it does not know.

    Answers and updates each come in their recorded order, but may be interleaved in any way.
    """

    def __init__(self, socket, bound):
        self.socket = socket
        self._bound = bound
        self._unread = {ANSWERS: deque(), UPDATES: deque()}
        self._room = None

    def expect(self, released, where):
        unread = self._unread[ANSWERS if released["type"] in ANSWERS else UPDATES]
        while not unread:
            self._receive()
        actual = unread.popleft()
        while released["type"] != "room" and self._repeats_the_room(actual):
            while not unread:
                self._receive()
            actual = unread.popleft()
        if actual["type"] == "table":
            actual["events"] = [event for event in actual["events"] if event["type"] in EVENTS]
            if released.get("fresh") and actual["events"]:
                # It has only the last few events, and new kinds of event may push old ones out.
                released = {**released, "events": released["events"][-len(actual["events"]) :]}
        assert_covers(actual, released, self._bound, where)
        if released["type"] == "room":
            self._room = released

    def expect_nothing_more(self):
        self.socket.send(json.dumps({"type": "ping"}))
        self.expect({"type": "pong"}, "the last ping")
        assert [each for each in self._unread[UPDATES] if not self._repeats_the_room(each)] == []

    def _receive(self):
        message = json.loads(self.socket.recv(PATIENCE))
        for types, unread in self._unread.items():
            if message["type"] in types:
                unread.append(message)

    def _repeats_the_room(self, message):
        """Whether it is a `room` message in which only keys of a later release have changed."""
        try:
            assert_covers(message, self._room, self._bound)
        except AssertionError:
            return False
        return True


def play_back(name, url):
    clients, bound = {}, {}
    with ExitStack() as sockets:
        lines = (PROTOCOL / f"{name}.jsonl").read_text("utf-8").splitlines()
        for number, line in enumerate(lines, 1):
            where = f"{name}.jsonl, line {number}: "
            for placeholder, value in bound.items():
                line = line.replace(placeholder, value)
            match json.loads(line):
                case {"post": path, "body": body, "status": status, "answer": answer} as step:
                    data = json.dumps(body).encode().ljust(step.get("size", 0))
                    reply = fetch(f"{url}api/{path}", data, step.get("headers"))
                    assert_covers([reply.status, reply.json], [status, answer], bound, where)
                case {"from": who, "message": message}:
                    if who not in clients:
                        socket = connect(f"ws{url[4:]}socket", proxy=None, open_timeout=PATIENCE)
                        clients[who] = Client(sockets.enter_context(socket), bound)
                    clients[who].socket.send(json.dumps(message))
                case {"to": who, "message": message}:
                    clients[who].expect(message, where)
                case {"close": who}:
                    clients[who].expect_nothing_more()
                    clients.pop(who).socket.close()
                case _:
                    pytest.fail(f"{where}this is no step of a transcript")
        for client in clients.values():
            client.expect_nothing_more()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It has rooms with known seeds, and calls no absent player away."""
    folder = tmp_path_factory.mktemp("protocol")
    imported = piped(folder, "import", PROTOCOL / "backup.jsonl", "--db", folder / "saucer.db")
    assert imported.returncode == 0, imported.stderr
    with Server(folder, "--patience", 3600) as running:
        yield running


@pytest.mark.parametrize("name", ["requests", "seats", "impact-zone", "hotshots", "shared-screens"])
def test_a_transcript_plays_back(server, name):
    play_back(name, server.url)


def test_the_transcript_of_a_stand_in_plays_back(tmp_path):
    with Server(tmp_path, "--patience", 0.1) as impatient:
        play_back("stand-in", impatient.url)
