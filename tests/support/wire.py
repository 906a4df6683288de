"""The protocol as it goes over a socket, with nothing retried or hidden."""

import itertools
import json
import secrets

from websockets.sync.client import connect

from tests.support.server import PATIENCE


def new_token():
    return secrets.token_hex(16)


class Wire:
    """With a `room` it says hello at once. `heard` keeps every message that it has read."""

    def __init__(self, url, room=None, token=None, headers=None, path="socket", **options):
        self.socket = connect(
            f"ws{url.removeprefix('http')}{path}",
            proxy=None,
            additional_headers=headers,
            open_timeout=PATIENCE,
            close_timeout=1,
            ping_interval=None,
            legacy=True,
            **{"max_queue": None, **options},
        )
        self.token = token
        self.heard = []
        self.room = self.table = None
        self._refs = itertools.count(1)
        if room is not None:
            answer = self.ask("hello", protocol=1, room=room, token=token)
            assert answer["type"] == "done", answer

    def send(self, kind, **fields):
        ref = next(self._refs)
        self.socket.send(json.dumps({"type": kind, "ref": ref, **fields}))
        return ref

    def read(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.heard.append(message)
        if message["type"] in ("room", "table"):
            setattr(self, message["type"], message)
        return message

    def answer(self, ref):
        while (message := self.read()).get("ref") != ref:
            pass
        return message

    def ask(self, kind, **fields):
        return self.answer(self.send(kind, **fields))

    def catch_up(self):
        self.ask("ping")

    def read_until(self, condition):
        while not condition():
            self.read()

    def next_move(self):
        """The fields of a move with the first legal action."""
        turn = self.table["turns"][0]
        return {"seat": turn["seat"], "number": turn["number"], "actions": turn["legal"][:1]}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()


def seated(url, room, name="Player", **options):
    wire = Wire(url, room, new_token(), **options)
    assert wire.ask("join", name=name)["type"] == "done"
    return wire
