"""How much one client may ask of the server. docs/hosting.md states these figures."""

import math
import time
from collections import Counter, OrderedDict
from collections.abc import Callable
from typing import NamedTuple

from saucer.engine.errors import Refusal

MESSAGE_BYTES = 64 * 1024
LARGE_BODY_BYTES = 2 * 1024 * 1024
HEADER_BYTES = 32 * 1024
NESTING = 16
UNREAD_BYTES = 256 * 1024
REQUEST_SECONDS = 60
CONNECTIONS_AN_ADDRESS = 1_000
CONNECTIONS = 20_000
ADDRESSES_REMEMBERED = 10_000


class Rate(NamedTuple):
    what: str
    burst: int
    per_second: float


# For each socket. Messages beyond the first rate are refused; frames beyond the second close it.
MESSAGES = Rate("messages", 200, 50)
FRAMES = Rate("frames", 2_000, 200)

# For each address.
TRAFFIC = Rate("requests and messages", 20_000, 1_000)
NEW_ROOMS = Rate("new rooms", 400, 1)
WRONG_CODES = Rate("wrong codes", 200, 0.5)
COSTLY = Rate("replays, decks and downloads", 200, 4)
HINTS = Rate("hints", 200, 15)


class Allowance:
    """A token bucket, kept as the one moment at which it will be full again."""

    __slots__ = ("_rate", "full_at")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self.full_at = -math.inf

    def spend(self, now: float, count: int = 1) -> None:
        """Takes `count` tokens, or takes none and refuses. A negative count gives some back."""
        what, burst, per_second = self._rate
        full_at = max(self.full_at, now) + count / per_second
        wait = full_at - now - burst / per_second
        if wait > 1e-6:
            retry = math.ceil(wait * 100) / 100
            raise Refusal("too-fast", f"Too many {what}: try again in {retry} s.", retry=retry)
        self.full_at = full_at


class Limiter:
    """The allowances of recent addresses, in bounded memory."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._tables: dict[Rate, OrderedDict[str, Allowance]] = {}

    def spend(self, rate: Rate, address: str, count: int = 1) -> None:
        now = self._clock()
        table = self._tables.setdefault(rate, OrderedDict())
        allowance = table.get(address)
        if allowance is None:
            _make_room(table, now)
            allowance = table[address] = Allowance(rate)
        table.move_to_end(address)
        allowance.spend(now, count)

    def __len__(self) -> int:
        return sum(map(len, self._tables.values()))


def _make_room(table: OrderedDict[str, Allowance], now: float) -> None:
    """Forgets the quietest addresses: a full allowance is the same as none."""
    while table and (
        len(table) >= ADDRESSES_REMEMBERED or next(iter(table.values())).full_at <= now
    ):
        table.popitem(last=False)


class Crowd:
    """Counts open connections. Those without an address count only toward the total."""

    def __init__(self, capacity: int = CONNECTIONS) -> None:
        self._capacity = capacity
        self._total = 0
        self._from: Counter[str] = Counter()

    def enter(self, address: str | None) -> None:
        if self._total >= self._capacity:
            raise Refusal("too-crowded", f"This server is full, with {self._total} connections.")
        if address is not None:
            if self._from[address] >= CONNECTIONS_AN_ADDRESS:
                message = f"One address may have {CONNECTIONS_AN_ADDRESS} connections at most."
                raise Refusal("too-crowded", message)
            self._from[address] += 1
        self._total += 1

    def leave(self, address: str | None) -> None:
        self._total -= 1
        if address is not None:
            self._from[address] -= 1
            if not self._from[address]:
                del self._from[address]
