"""One seat's moves in a room, kept so that a move which is sent twice is recognised."""

import json
import zlib
from array import array


class MoveHistory:
    """The numbers run on through rematches. Of earlier matches, only checksums are kept."""

    __slots__ = ("_earlier", "current")

    def __init__(self) -> None:
        self.current: list[list[str]] = []
        self._earlier = array("I")

    def __len__(self) -> int:
        return len(self._earlier) + len(self.current)

    def add(self, actions: list[str]) -> None:
        self.current.append(actions)

    def start_match(self) -> None:
        self._earlier.extend(map(_checksum, self.current))
        self.current.clear()

    def has(self, number: int, actions: list[str]) -> bool:
        """Whether the move with this number was made, and had these actions."""
        earlier = self._earlier
        if not 0 <= number < len(self):
            return False
        if number >= len(earlier):
            return self.current[number - len(earlier)] == actions
        return all(type(each) is str for each in actions) and earlier[number] == _checksum(actions)


def _checksum(actions: list[str]) -> int:
    return zlib.crc32(json.dumps(actions).encode())
