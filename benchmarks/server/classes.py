"""Live classes on loopback: how quickly pupils join, and answers and pauses arrive.

Every pupil comes from one address, with the rate limits on, as in a school behind one router. The
baseline is a ping on a pupil's socket in the same run.
"""

import asyncio
import itertools
import json
import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from websockets.asyncio.client import connect

from benchmarks.server.harness import our_server
from tests.support.server import Server
from tests.support.wire import new_token

PUPILS = 35
PAUSES = 10
SECONDS_TO_THINK = 1.0
# The server spares loopback some of its limits, so it is told that a proxy forwards a school.
SCHOOL = {"X-Forwarded-For": "192.0.2.1"}
GAME = {"kind": "game", "game": "hotshots"}

Times = dict[str, list[float]]


class Member:
    """A teacher or a device. Any refusal, such as a rate limit's, stops the benchmark."""

    def __init__(self) -> None:
        self.state: Any = None
        self._refs = itertools.count(1)
        self._replies: dict[int, Any] = {}
        self._changed = asyncio.Condition()

    async def enter(self, server: Server, hello: dict[str, str]) -> "Member":
        url = f"ws{server.url.removeprefix('http')}socket?class"
        self.socket = await connect(url, additional_headers=SCHOOL, proxy=None)
        self._reading = asyncio.create_task(self._read())
        await self.ask("hello", **hello)
        return self

    async def ask(self, kind: str, **fields: Any) -> Any:
        ref = next(self._refs)
        await self.socket.send(json.dumps({"type": kind, "ref": ref, **fields}))
        await self.until(lambda: ref in self._replies)
        if (reply := self._replies.pop(ref))["type"] == "refused":
            raise RuntimeError(reply["message"])
        return reply

    async def until(self, condition: Callable[[], object]) -> None:
        async with asyncio.timeout(60), self._changed:
            await self._changed.wait_for(condition)

    async def _read(self) -> None:
        async for text in self.socket:
            message = json.loads(text)
            if "ref" in message:
                self._replies[message["ref"]] = message
            elif message["type"] == "class":
                self.state = message
            async with self._changed:
                self._changed.notify_all()


async def timed(times: list[float], began: float, work: Any) -> None:
    await work
    times.append(time.perf_counter() - began)


async def take_check(pupil: Member, teacher: Member, times: Times) -> None:
    await pupil.until(lambda: pupil.state["activity"]["kind"] == "check")
    number, activity = pupil.state["pupils"][0]["pupil"], pupil.state["activity"]["number"]
    await asyncio.sleep(SECONDS_TO_THINK * number / PUPILS)
    for step in range(12):
        at = {"pupil": number, "activity": activity, "step": step}
        await pupil.ask("pose", **at)
        await asyncio.sleep(SECONDS_TO_THINK)
        began = time.perf_counter()
        await pupil.ask("answer", **at, choice="odd")
        seen = teacher.until(lambda step=step: teacher.state["pupils"][number]["answers"] > step)
        await timed(times["an answer reaches the teacher"], began, seen)
        await timed(times["a ping (baseline)"], time.perf_counter(), pupil.ask("ping"))


async def pause(teacher: Member, pupils: list[Member], paused: bool, times: Times) -> None:
    began, told = time.perf_counter(), times["a pause reaches a pupil"]
    heard = (p.until(lambda p=p: p.state["paused"] == paused) for p in pupils)
    held = timed(times["a pause holds every table"], began, teacher.ask("pause", paused=paused))
    await asyncio.gather(held, *(timed(told, began, each) for each in heard))


async def lesson(server: Server, times: Times) -> None:
    key = new_token()
    started = await asyncio.to_thread(server.ask, "start-class", {"key": key})
    teacher = await Member().enter(server, {"class": started["class"], "key": key})

    async def join(number: int) -> Member:
        await asyncio.to_thread(server.ask, "find", {"code": started["code"], "classes": True})
        pupil = await Member().enter(server, {"class": started["class"], "token": new_token()})
        await pupil.ask("join", name=f"Pupil {number}")
        return pupil

    began = time.perf_counter()
    pupils = await asyncio.gather(*map(join, range(PUPILS)))
    times[f"all {PUPILS} have joined"].append(time.perf_counter() - began)
    await teacher.ask("activity", activity={"kind": "check"})
    await asyncio.gather(*(take_check(pupil, teacher, times) for pupil in pupils))
    await teacher.ask("activity", activity=GAME)
    for paused in [True, False] * PAUSES:
        await asyncio.sleep(0.3)
        await pause(teacher, pupils, paused, times)
    await asyncio.gather(*(member.socket.close() for member in (teacher, *pupils)))


async def measure(server: Server, classes: int) -> None:
    times: Times = defaultdict(list)
    await asyncio.gather(*(lesson(server, times) for _ in range(classes)))
    print(f"\nClasses at once: {classes}. Milliseconds:")
    for what, taken in times.items():
        median, p99 = (sorted(taken)[int(len(taken) * share)] * 1000 for share in (0.5, 0.99))
        print(f"  {what:32} median {median:5.0f}   p99 {p99:5.0f}   of {len(taken)}")


def main() -> None:
    with our_server(["--proxy", "127.0.0.1", "--classes"]) as server:
        for classes in (1, 10):
            asyncio.run(measure(server, classes))


if __name__ == "__main__":
    main()
