"""A teacher and pupils' devices at a class manager in this process, with no socket between."""

import json

from saucer.classroom.session import ClassSession
from tests.support.guests import Guest, until
from tests.support.wire import new_token

GAME = {"kind": "game", "game": "hotshots", "options": {"simple": True}}


class Member(Guest):
    def __init__(self, school, class_id, secret=None):
        super().__init__(school.rooms, class_id, secret)
        self.school = school
        self.class_id = class_id
        self._session = ClassSession(
            school.classes, lambda message: self.heard.append(json.loads(json.dumps(message)))
        )

    @property
    def state(self):
        return self.last("class")

    def pupil(self, name):
        return next((pupil for pupil in self.state["pupils"] if pupil["name"] == name), None)

    @property
    def names(self):
        return [pupil["name"] for pupil in self.state["pupils"]]


class Teacher(Member):
    async def hello(self):
        await self.do("hello", key=self.token, **{"class": self.class_id})
        return self

    async def device(self, *names, token=None, school=None):
        device = await Device(school or self.school, self.class_id, token).hello()
        for name in names:
            await device.do("join", name=name)
        await until(lambda: all(map(self.pupil, names)))
        return device

    @property
    def tables(self):
        names = {pupil["pupil"]: pupil["name"] for pupil in self.state["pupils"]}
        return {t["table"]: [*map(names.get, t["pupils"])] for t in self.state["tables"]}

    async def sees_tables(self, tables):
        await until(lambda: self.tables == tables)

    async def verdicts(self, skill="odd-even"):
        """By name: the verdict of each meeting."""
        pupils = (await self.do("report"))["report"]["pupils"]
        return {p["name"]: [m["skills"][skill]["verdict"] for m in p["meetings"]] for p in pupils}


class Device(Member):
    async def hello(self):
        await self.do("hello", token=self.token, **{"class": self.class_id})
        return self

    async def sit(self):
        """Goes to the room that the class names."""
        await until(lambda: self.state["pupils"][0]["room"])
        return await Guest(self.school.rooms, self.state["pupils"][0]["room"], self.token).hello()

    def step_of(self, name):
        pupil, activity = self.pupil(name), self.state["activity"]["number"]
        return {"pupil": pupil["pupil"], "activity": activity, "step": pupil["step"]}

    async def take_check(self, name, wrong):
        await until(lambda: self.state["activity"]["kind"] == "check")
        asked = []
        for step in range(12):
            at = self.step_of(name)
            asked.append((await self.do("pose", **at))["task"])
            is_odd = asked[-1]["shown"]["number"] % 2 == 1
            await self.do("answer", **at, choice="odd" if is_odd != (step < wrong) else "even")
        return asked


class School:
    def __init__(self, classes, rooms):
        self.classes, self.rooms, self.store = classes, rooms, rooms.store
        self._is_open = True

    async def start_class(self):
        key = new_token()
        return await Teacher(self, (await self.classes.start(key)).id, key).hello()

    async def close(self):
        if self._is_open:
            self._is_open = False
            await self.classes.close()
            await self.rooms.close()
            await self.store.close()
