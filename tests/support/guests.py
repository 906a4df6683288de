"""Visitors to a hall in this process, with no socket between."""

import asyncio
import itertools
import json
import secrets

from saucer import desk
from saucer.rooms.visit import Visit


def person(name="Ana"):
    return {"kind": "person", "name": name}


def bot(level="easy", **more):
    return {"kind": "bot", "level": level, **more}


async def until(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.002)


class Guest:
    def __init__(self, hall, room_id, token=None):
        self.room_id = room_id
        self.token = token or secrets.token_hex(16)
        self.heard = []
        self._refs = itertools.count(1)
        self._visit = Visit(
            hall, lambda message: self.heard.append(json.loads(json.dumps(message)))
        )

    async def ask(self, kind, **fields):
        """Sends a message, and returns its one answer."""
        ref = next(self._refs)
        await self._visit.receive({"type": kind, "ref": ref, **fields})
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
        self._visit.close()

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


async def sit(hall, game, *seats, **request):
    """Opens a room from one device, and enters it."""
    token = secrets.token_hex(16)
    request = {"game": game, "seats": [*seats], "token": token, **request}
    return await Guest(hall, (await desk.answer(hall, "open", request))["room"], token).hello()


async def gather(halls, game, **options):
    """A room with a guest in each seat, each through the hall that is given for it."""
    if len(halls) > 2:
        options["players"] = len(halls)
    room = (await desk.answer(halls[0], "open", {"game": game, "options": options}))["room"]
    guests = [await Guest(hall, room).hello() for hall in halls]
    for number, guest in enumerate(guests):
        await guest.do("join", name=f"Player {number + 1}")
    await until(lambda: all(guest.last("table") for guest in guests))
    return guests
