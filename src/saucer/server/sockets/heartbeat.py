"""Pings, which reveal a dead client and keep a proxy from closing an idle socket."""

import asyncio

from saucer.server.sockets.inbox import Inbox
from saucer.server.sockets.outbox import Outbox

_MAX_UNANSWERED_PINGS = 2


class Heartbeat:
    __slots__ = ("_inbox", "_outbox", "_seconds", "_timer", "_unanswered")

    def __init__(self, seconds: float, inbox: Inbox, outbox: Outbox) -> None:
        self._seconds = seconds
        self._inbox = inbox
        self._outbox = outbox
        self._unanswered = 0
        self._schedule()

    def reset(self) -> None:
        """Call this when any data arrives, since that shows that the client is alive."""
        self._unanswered = 0

    def stop(self) -> None:
        self._timer.cancel()

    def _schedule(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(self._seconds, self._ping)

    def _ping(self) -> None:
        # While reading is paused, the client's answers cannot reach us.
        if not self._inbox.paused:
            self._unanswered += 1
        if self._unanswered > _MAX_UNANSWERED_PINGS or not self._outbox.is_open:
            self._outbox.abort()
        else:
            self._outbox.ping()
            self._schedule()
