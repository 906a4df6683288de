"""Runs the room manager and the API in a Web Worker, under Pyodide, for the static edition.

`web/offline/workers/python.js` calls it, and the two exchange only JSON text.
"""

import json
from collections.abc import Callable

from saucer import api
from saucer.engine.errors import Refusal
from saucer.offline.store import BrowserStore, IndexedDB
from saucer.rooms import messages
from saucer.rooms.manager import RoomManager
from saucer.rooms.session import Session


class Edition:
    """Takes the server's place: answers API requests, and messages on numbered sockets."""

    def __init__(self, database: IndexedDB, send: Callable[[int, str], None]) -> None:
        self._store = BrowserStore(database)
        self._manager = RoomManager(self._store)
        self._send = send
        self._sessions: dict[int, Session] = {}

    async def answer(self, name: str, body: str) -> str:
        try:
            reply = {"ok": True, "answer": await api.answer(self._manager, name, json.loads(body))}
        except Refusal as refusal:
            reply = {"ok": False, "answer": messages.refused(refusal)}
        return json.dumps(reply)

    async def receive(self, socket: int, text: str) -> None:
        if socket not in self._sessions:
            self._sessions[socket] = Session(
                self._manager, lambda sent: self._send(socket, json.dumps(sent))
            )
        await self._sessions[socket].receive(json.loads(text))

    def disconnect(self, socket: int) -> None:
        if session := self._sessions.pop(socket, None):
            session.close()

    def changed(self, room: str) -> None:
        """Another tab has written to this room."""
        self._store.watcher(room)
