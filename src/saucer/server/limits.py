"""Size, rate and connection limits. docs/host/hosting.md states these figures."""

import math
from collections import Counter, OrderedDict
from typing import NamedTuple

from saucer.engine.errors import Refusal

MESSAGE_BYTES = 64 * 1024
LARGE_BODY_BYTES = 2 * 1024 * 1024
HEADER_BYTES = 32 * 1024
NESTING = 16
UNREAD_BYTES = 256 * 1024
REQUEST_SECONDS = 60
CONNECTIONS_PER_ADDRESS = 1_000
CONNECTIONS = 20_000
TRACKED_ADDRESSES = 10_000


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


class TokenBucket:
    """Its only state is the time at which it will be full again."""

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


class RateLimiter:
    """A token bucket for each rate and recent address, in bounded memory."""

    def __init__(self) -> None:
        self._buckets: dict[Rate, OrderedDict[str, TokenBucket]] = {}

    def spend(self, rate: Rate, address: str, now: float, count: int = 1) -> None:
        buckets = self._buckets.setdefault(rate, OrderedDict())
        bucket = buckets.get(address)
        if bucket is None:
            _evict(buckets, now)
            bucket = buckets[address] = TokenBucket(rate)
        buckets.move_to_end(address)
        bucket.spend(now, count)


def _evict(buckets: OrderedDict[str, TokenBucket], now: float) -> None:
    """Drops the least recently used buckets while they are full, or while there are too many."""
    while buckets and (
        len(buckets) >= TRACKED_ADDRESSES or next(iter(buckets.values())).full_at <= now
    ):
        buckets.popitem(last=False)


class ConnectionCounter:
    """Counts open connections. Those without an address count only toward the total."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._total = 0
        self._by_address: Counter[str] = Counter()

    def add(self, address: str | None) -> None:
        if self._total >= self._capacity:
            raise Refusal("too-crowded", f"This server is full, with {self._total} connections.")
        if address is not None:
            if self._by_address[address] >= CONNECTIONS_PER_ADDRESS:
                message = f"One address may have {CONNECTIONS_PER_ADDRESS} connections at most."
                raise Refusal("too-crowded", message)
            self._by_address[address] += 1
        self._total += 1

    def remove(self, address: str | None) -> None:
        self._total -= 1
        if address is not None:
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]
