"""Keeps rooms in the browser's IndexedDB, through a JavaScript function."""

import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from saucer.rooms.entries import Entry
from saucer.rooms.store import Store, StoreFailure, Watcher

IndexedDB = Callable[[str], Awaitable[str]]
"""Takes `[method, *arguments]`, and returns `{"result": …}` or `{"failure": name}`."""


class BrowserStore(Store):
    """Each tab has its own room manager, and they share this store as servers share PostgreSQL."""

    def __init__(self, database: IndexedDB) -> None:
        self._database = database
        self.watcher: Watcher = lambda room: None

    async def create(self, room: str, code: str, entries: Sequence[Entry]) -> bool:
        return bool(await self._call("create", room, code, entries))

    async def append(
        self, room: str, number: int, entries: Sequence[Entry], previous: Entry | None = None
    ) -> bool:
        return bool(await self._call("append", room, number, entries, previous))

    async def read(self, room: str, since: int = 0) -> list[Entry]:
        return list(await self._call("read", room, since))

    async def find(self, code: str) -> str | None:
        room: str | None = await self._call("find", code)
        return room

    def watch(self, watcher: Watcher) -> None:
        self.watcher = watcher

    async def _call(self, *request: object) -> Any:
        reply = json.loads(await self._database(json.dumps(request)))
        if failure := reply.get("failure"):
            message = f"The browser's storage failed, so nothing changed: {failure}."
            raise StoreFailure("browser-storage", message, failure=failure)
        return reply["result"]
