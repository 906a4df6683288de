"""Clients of a room manager in this process, with no socket between."""

import asyncio
import itertools
import json

from saucer import api
from saucer.rooms.session import Session
from tests.support.wire import new_token


def person(name="Ana"):
    return {"kind": "person", "name": name}


def bot(level="easy", **more):
    return {"kind": "bot", "level": level, **more}


async def until(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.002)


class Guest:
    def __init__(self, manager, room_id, token=None):
        self.room_id = room_id
        self.token = token or new_token()
        self.heard = []
        self._refs = itertools.count(1)
        self._session = Session(
            manager, lambda message: self.heard.append(json.loads(json.dumps(message)))
        )

    async def ask(self, kind, **fields):
        """Sends a message, and returns its one answer."""
        ref = next(self._refs)
        await self._session.receive({"type": kind, "ref": ref, **fields})
        [answer] = [message for message in self.heard if message.get("ref") == ref]
        return answer

    async def do(self, kind, **fields):
        answer = await self.ask(kind, **fields)
        assert answer["type"] != "refused", answer
        return answer

    async def refusal(self, kind, **fields):
        return (await self.ask(kind, **fields)).get("code")

    async def hello(self):
        await self.do("hello", protocol=1, room=self.room_id, token=self.token)
        return self

    def go(self):
        self._session.close()

    def last(self, kind):
        return next((message for message in reversed(self.heard) if message["type"] == kind), None)

    @property
    def room(self):
        return self.last("room")

    @property
    def view(self):
        return self.last("table")["view"]

    @property
    def turns(self):
        return self.last("table")["turns"]

    def next_move(self, *actions):
        turn = self.turns[0]
        actions = [*actions] or turn["legal"][:1]
        return {"seat": turn["seat"], "number": turn["number"], "actions": actions}

    async def move(self, *actions):
        return await self.do("move", **self.next_move(*actions))

    async def play_to_the_end(self):
        while True:
            await until(lambda: self.turns or self.room["status"] == "over")
            if self.room["status"] == "over":
                return
            await self.move()


async def sit(manager, game, *seats, **request):
    """Opens a room from one device, and enters it."""
    token = new_token()
    request = {"game": game, "seats": [*seats], "token": token, **request}
    return await Guest(manager, (await api.answer(manager, "open", request))["room"], token).hello()


async def gather(managers, game, **options):
    """A room with a guest in each seat, each through the manager that is given for it."""
    if len(managers) > 2:
        options["players"] = len(managers)
    room = (await api.answer(managers[0], "open", {"game": game, "options": options}))["room"]
    guests = [await Guest(manager, room).hello() for manager in managers]
    for number, guest in enumerate(guests):
        await guest.do("join", name=f"Player {number + 1}")
    await until(lambda: all(guest.last("table") for guest in guests))
    return guests
