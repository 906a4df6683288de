"""A simulated class: its pupils join, take the check, and then play a game that is paused once."""

import asyncio
import json
import random
import secrets
from collections.abc import Callable
from contextlib import suppress

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.soak.players import BROKEN, RETRY_SECONDS, Player, ask, socket_url
from saucer.engine.types import Json

PUPILS = 20
QUESTIONS = 12


class Member:
    """A teacher or a pupil's device. When its socket breaks, it reconnects and resends."""

    def __init__(self, url: str, hello: Json) -> None:
        self.state: Json = {}
        self._url, self._hello = f"{socket_url(url)}?class", {"type": "hello", **hello}
        self._socket: ClientConnection | None = None
        self._ref = 0
        self._answer: Json = {}

    async def ask(self, kind: str, **fields: object) -> None:
        self._ref += 1
        request = {"type": kind, "ref": self._ref, **fields}
        await self.until(lambda: self._answer.get("ref") == self._ref, request)

    async def until(self, condition: Callable[[], object], request: Json | None = None) -> None:
        while True:
            with suppress(*BROKEN):
                if self._socket is None:
                    self._socket = await connect(self._url, proxy=None, max_queue=None)
                    await self._socket.send(json.dumps(self._hello))
                if request:
                    await self._socket.send(json.dumps(request))
                while not (self.state and condition()):
                    self._hear(json.loads(await self._socket.recv()))
                return
            self._socket = None
            await asyncio.sleep(RETRY_SECONDS)

    async def close(self) -> None:
        if self._socket is not None:
            await self._socket.close()

    def _hear(self, message: Json) -> None:
        if message["type"] == "refused":
            raise RuntimeError(message)
        if message["type"] == "class":
            self.state = message
        if "ref" in message:
            self._answer = message


class Lesson:
    def __init__(self, url: str, game: Json) -> None:
        self.id = ""
        self.acknowledged: list[tuple[int, str]] = []
        """Each answer's pupil and choice."""
        self.players: list[Player] = []
        self._url, self._game = url, game

    async def hold(self) -> None:
        key = secrets.token_hex(16)
        self.id = (await ask(self._url, "start-class", {"key": key}))["class"]
        teacher = Member(self._url, {"class": self.id, "key": key})
        tokens = [secrets.token_hex(16) for _ in range(PUPILS)]
        devices = [Member(self._url, {"class": self.id, "token": token}) for token in tokens]
        await asyncio.gather(*(d.ask("join", name=f"Pupil {n}") for n, d in enumerate(devices)))
        await self._begin(teacher, {"kind": "check"})
        await asyncio.gather(*map(self._take_check, devices))
        await self._begin(teacher, {"kind": "game", **self._game})
        await asyncio.gather(self._pause(teacher), *map(self._play, devices, tokens))
        await asyncio.gather(*(member.close() for member in (teacher, *devices)))

    async def _begin(self, teacher: Member, activity: Json) -> None:
        await teacher.until(lambda: True)
        await teacher.ask("activity", activity=activity, after=teacher.state["activity"]["number"])
        await teacher.until(lambda: teacher.state["activity"]["kind"] == activity["kind"])

    async def _take_check(self, device: Member) -> None:
        await device.until(lambda: device.state["activity"]["kind"] == "check")
        pupil, activity = device.state["pupils"][0]["pupil"], device.state["activity"]["number"]
        for step in range(QUESTIONS):
            choice = random.choice(["odd", "even"])
            await device.ask("answer", pupil=pupil, activity=activity, step=step, choice=choice)
            self.acknowledged.append((pupil, choice))

    async def _pause(self, teacher: Member) -> None:
        for paused in (True, False):
            await asyncio.sleep(1)
            await teacher.ask("pause", paused=paused)

    async def _play(self, device: Member, token: str) -> None:
        await device.until(lambda: device.state["pupils"][0]["room"])
        self.players.append(player := Player(self._url, device.state["pupils"][0]["room"], token))
        await player.play()
