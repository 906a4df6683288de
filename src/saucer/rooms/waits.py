"""Times how long a room has waited for each of its players."""

import asyncio
from collections.abc import Callable
from typing import Literal

Wait = tuple[Literal["connection", "rematch"], int]
"""What is awaited, and from which seat."""


class Waits:
    def __init__(self, patience: float, on_overdue: Callable[[], None]) -> None:
        self.began: dict[Wait, float] = {}
        self._patience = patience
        self._on_overdue = on_overdue
        self._timer: asyncio.TimerHandle | None = None

    def update(self, waits: set[Wait]) -> set[Wait]:
        """Takes all that is awaited now, and returns what is overdue."""
        loop = asyncio.get_running_loop()
        now = loop.time()
        self.began = {wait: self.began.get(wait, now) for wait in waits}
        left = {wait: began + self._patience - now for wait, began in self.began.items()}
        self.stop()
        if running := [seconds for seconds in left.values() if seconds > 0]:
            self._timer = loop.call_later(min(running), self._on_overdue)
        return {wait for wait, seconds in left.items() if seconds <= 0}

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
