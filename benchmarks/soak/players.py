"""Simulated players, who outlast the death of any server."""

import asyncio
import http.client
import json
import random
import secrets
import time
from contextlib import suppress

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from saucer.engine.types import Json
from tests.support.server import fetch

BROKEN = (WebSocketException, OSError, EOFError)
RETRY_SECONDS = 0.05

_JOINING = [{"type": "join", "name": "Player"}, {"type": "pace", "seconds": 0}]


def socket_url(url: str) -> str:
    return f"ws{url.removeprefix('http')}socket"


async def ask(url: str, name: str, body: Json) -> Json:
    """A request to the API. It is sent again if its server dies."""
    while True:
        with suppress(OSError, http.client.HTTPException):
            reply = await asyncio.to_thread(fetch, f"{url}api/{name}", body)
            if reply.status == 200:
                return reply.json
            if reply.status != 502:
                raise RuntimeError(reply.body)
        await asyncio.sleep(RETRY_SECONDS)


class Player:
    """Moves at random and at once. When its socket breaks, it reconnects and resends."""

    def __init__(self, url: str, room: str, token: str | None = None) -> None:
        """With a `token`, it has its seat already, as a pupil does."""
        self.room = room
        self.acknowledged: list[Json] = []
        self.latencies: list[float] = []
        self.reconnects = 0
        self.last: Json = {}
        self._url = socket_url(url)
        self._token = token or secrets.token_hex(16)
        self._joining = [] if token else _JOINING
        self._random = random.Random(room)
        self._pending: tuple[Json, float] | None = None

    async def play(self) -> None:
        while True:
            with suppress(*BROKEN):
                async with connect(self._url, proxy=None, compression=None) as socket:
                    if await self._play_on(socket):
                        return
            self.reconnects += 1
            await asyncio.sleep(RETRY_SECONDS)

    async def _play_on(self, socket: ClientConnection) -> bool:
        hello = {"type": "hello", "protocol": 1, "room": self.room, "token": self._token}
        for message in [hello, *self._joining, *([self._pending[0]] if self._pending else [])]:
            await socket.send(json.dumps(message))
        async for text in socket:
            message = json.loads(text)
            if message["type"] == "refused" and message["code"] == "paused" and self._pending:
                await asyncio.sleep(10 * RETRY_SECONDS)
                await socket.send(json.dumps(self._pending[0]))
            elif message["type"] == "refused":
                raise RuntimeError(message)
            elif message["type"] == "room":
                self.last = message
            elif message["type"] == "table" and (move := self._answer(message)):
                await socket.send(json.dumps(move))
            if self.last["status"] == "over" and not self._pending:
                return True
        return False

    def _answer(self, table: Json) -> Json | None:
        if self._pending and "ref" in table:
            self.acknowledged.append(self._pending[0])
            self.latencies.append(time.perf_counter() - self._pending[1])
            self._pending = None
        if self._pending or not table["turns"]:
            return None
        [turn] = table["turns"]
        actions = self._random.sample(turn["legal"], 13 if table["view"]["phase"] == "hide" else 1)
        move = {"seat": turn["seat"], "number": turn["number"], "actions": actions}
        self._pending = {"type": "move", "ref": 1, **move}, time.perf_counter()
        return self._pending[0]
