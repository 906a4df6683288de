"""The edition with no server: the same manager and desk, in a browser's worker under Pyodide.

Only JSON text crosses between the languages. `web/offline/workers/python.js` is the other side.
"""

import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from saucer import api
from saucer.engine.errors import Refusal
from saucer.rooms import messages
from saucer.rooms.entries import Entry
from saucer.rooms.manager import RoomManager
from saucer.rooms.session import Session
from saucer.rooms.store import Store, StoreFailure, Watcher

Shelf = Callable[[str], Awaitable[str]]
"""IndexedDB: takes `[method, *arguments]`, and gives `{"result": …}` or `{"failure": name}`."""


class BrowserStore(Store):
    """Each tab has a manager of its own, and they share this store as servers share PostgreSQL."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self.watcher: Watcher = lambda room: None

    async def create(self, room: str, code: str, entries: Sequence[Entry]) -> bool:
        return bool(await self._call("create", room, code, entries))

    async def append(self, room: str, number: int, entries: Sequence[Entry]) -> bool:
        return bool(await self._call("append", room, number, entries))

    async def read(self, room: str, since: int = 0) -> list[Entry]:
        return list(await self._call("read", room, since))

    async def find(self, code: str) -> str | None:
        room: str | None = await self._call("find", code)
        return room

    def watch(self, watcher: Watcher) -> None:
        self.watcher = watcher

    async def _call(self, *request: object) -> Any:
        reply = json.loads(await self._shelf(json.dumps(request)))
        if failure := reply.get("failure"):
            message = f"The browser's storage failed, so nothing changed: {failure}."
            raise StoreFailure("browser-storage", message, failure=failure)
        return reply["result"]


class Edition:
    def __init__(self, shelf: Shelf, send: Callable[[int, str], None]) -> None:
        self._store = BrowserStore(shelf)
        self._manager = RoomManager(self._store)
        self._send = send
        self._sessions: dict[int, Session] = {}

    async def answer(self, name: str, body: str) -> str:
        try:
            reply = {"ok": True, "answer": await api.answer(self._manager, name, json.loads(body))}
        except Refusal as refusal:
            reply = {"ok": False, "answer": messages.refused(refusal)}
        return json.dumps(reply)

    async def receive(self, line: int, text: str) -> None:
        if line not in self._sessions:
            self._sessions[line] = Session(
                self._manager, lambda told: self._send(line, json.dumps(told))
            )
        await self._sessions[line].receive(json.loads(text))

    def hang_up(self, line: int) -> None:
        if session := self._sessions.pop(line, None):
            session.close()

    def changed(self, room: str) -> None:
        """Another tab has written to this room."""
        self._store.watcher(room)
