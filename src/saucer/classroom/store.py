"""What a store must do, beyond keeping rooms, to keep classes."""

from collections.abc import Sequence
from typing import Protocol

from saucer.rooms.store import Store


class ClassStore(Store, Protocol):
    async def last_times_of(self, prefix: str) -> dict[str, int]:
        """For each log whose id starts so, the time of its last entry."""

    async def erase(self, logs: Sequence[str]) -> None:
        """Deletes all of these logs or none, and leaves as little trace of them as it can."""
