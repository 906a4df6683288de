"""Simulated players: ours play real games at random, and boardgame.io's play its minimal ones."""

import asyncio
import random
import secrets
import time
from collections.abc import Callable

import msgspec

from benchmarks.server.websocket_client import WebSocketClient

_encode = msgspec.json.encode


class Load:
    """The settings and results that all the players of a run share."""

    def __init__(self) -> None:
        self.playing = False
        self.think: Callable[[], float] | None = None
        self.in_flight = 0
        self.latencies: list[float] = []
        """For each acknowledged move, the seconds until its player saw it."""
        self.faults: list[str] = []
        self.random = random.Random(1)

    def check(self) -> None:
        if self.faults:
            raise RuntimeError(f"{len(self.faults)} faults, first: {self.faults[0]}")


class Player(WebSocketClient):
    def __init__(self, load: Load) -> None:
        super().__init__()
        self.load = load
        self.ready = False
        self.moves = 0
        self._busy = False
        self._sent: float | None = None

    def may_move(self) -> bool:
        raise NotImplementedError

    def move(self) -> bytes:
        raise NotImplementedError

    def move_if_able(self) -> None:
        if self.load.playing and not self._busy and self.may_move():
            self._busy = True
            if self.load.think is None:
                self._send_move()
            else:
                asyncio.get_running_loop().call_later(self.load.think(), self._send_move)

    def acknowledged(self) -> None:
        if self._sent is not None:
            self.load.latencies.append(time.perf_counter() - self._sent)
            self.load.in_flight -= 1
            self.moves += 1
            self._busy, self._sent = False, None

    def connection_lost(self, exc: Exception | None) -> None:
        if self.load.playing:
            self.load.faults.append("a connection was lost")

    def _send_move(self) -> None:
        self._busy = self.load.playing
        if self._busy:
            self.load.in_flight += 1
            self._sent = time.perf_counter()
            self.send(self.move())


class _Turn(msgspec.Struct):
    seat: int
    number: int
    legal: list[str]


class _Message(msgspec.Struct):
    type: str
    ref: int | None = None
    status: str | None = None
    turns: list[_Turn] = []


_decode = msgspec.json.Decoder(_Message).decode


class OurPlayer(Player):
    path = "/socket"

    def __init__(self, load: Load, room: str) -> None:
        super().__init__(load)
        self.room = room
        self.token = secrets.token_hex(16)
        self._turns: list[_Turn] = []

    def on_open(self) -> None:
        self.send(_encode({"type": "hello", "protocol": 1, "room": self.room, "token": self.token}))
        self.send(_encode({"type": "join", "name": "Player"}))

    def on_message(self, text: bytes) -> None:
        message = _decode(text)
        if message.type == "table":
            self.ready, self._turns = True, message.turns
            if message.ref is not None:
                self.acknowledged()
            self.move_if_able()
        elif message.status == "over":
            self.send(b'{"type":"again"}')
        elif message.type == "refused":
            self.load.faults.append(text.decode())

    def may_move(self) -> bool:
        return bool(self._turns)

    def move(self) -> bytes:
        turn = self._turns[0]
        # As on the page, all thirteen pieces are hidden in one move.
        actions = self.load.random.sample(turn.legal, 13 if turn.legal[0][:4] == "hide" else 1)
        seat, number = turn.seat, turn.number
        return _encode(
            {"type": "move", "ref": 1, "seat": seat, "number": number, "actions": actions}
        )


class PeerPlayer(Player):
    """Speaks Socket.IO as boardgame.io's own client does."""

    path = "/socket.io/?EIO=4&transport=websocket"

    def __init__(self, load: Load, game: str, match: str, seat: str, credentials: str) -> None:
        super().__init__(load)
        self._prefix = f"42/{game},".encode()
        self._match, self._seat, self._credentials = match, seat, credentials
        self._state = -1

    def on_message(self, text: bytes) -> None:
        if text.startswith(self._prefix):
            if found := text.partition(b'"_stateID":')[2][:12]:
                self._update(int(found.split(b",")[0].split(b"}")[0]))
        elif text == b"2":
            self.send(b"3")
        elif text.startswith(b"0"):
            self.send(b"40" + self._prefix[2:])
        elif text.startswith(b"40"):
            self.send(
                self._prefix + _encode(["sync", self._match, self._seat, self._credentials, 2])
            )

    def may_move(self) -> bool:
        return self._state % 2 == int(self._seat)

    def move(self) -> bytes:
        move = {
            "type": "play",
            "args": [],
            "playerID": self._seat,
            "credentials": self._credentials,
        }
        action = {"type": "MAKE_MOVE", "payload": move}
        return self._prefix + _encode(["update", action, self._state, self._match, self._seat])

    def _update(self, state: int) -> None:
        self.ready, self._state = True, state
        self.acknowledged()
        self.move_if_able()
