"""The limits by themselves, with no server and no real clock."""

import pytest

from saucer.engine.errors import Refusal
from saucer.rooms import limits as room_limits
from saucer.server import limits, payload
from saucer.server.limits import ConnectionCounter, Rate, RateLimiter, TokenBucket
from tests.support.nginx import HOSTING

RATE = Rate("things", burst=3, per_second=2)


def test_a_burst_is_allowed_and_then_a_steady_pace():
    bucket = TokenBucket(RATE)
    bucket.spend(100, 3)
    with pytest.raises(Refusal, match=r"Too many things: try again in 0\.5 s") as refusal:
        bucket.spend(100)
    bucket.spend(100 + refusal.value.facts["retry"])
    with pytest.raises(Refusal):
        bucket.spend(100.9)


def test_a_long_rest_earns_no_more_than_one_burst():
    bucket = TokenBucket(RATE)
    bucket.spend(0)
    with pytest.raises(Refusal):
        bucket.spend(1e6, 4)


def test_memory_stays_bounded_under_a_flood_of_addresses_and_is_given_back():
    limiter = RateLimiter()
    for address in range(3 * limits.TRACKED_ADDRESSES):
        limiter.spend(RATE, str(address), now=0)
    assert len(limiter._buckets[RATE]) == limits.TRACKED_ADDRESSES
    limiter.spend(RATE, "a latecomer", now=10)
    assert len(limiter._buckets[RATE]) == 1


def test_an_address_that_keeps_trying_is_not_forgotten():
    limiter = RateLimiter()
    limiter.spend(RATE, "guesser", now=0, count=3)
    for address in range(2 * limits.TRACKED_ADDRESSES):
        limiter.spend(RATE, str(address), now=0)
        if address % 1000 == 0:
            with pytest.raises(Refusal):
                limiter.spend(RATE, "guesser", now=0)


def test_connections_are_counted_by_address_and_in_all():
    counter = ConnectionCounter(limits.CONNECTIONS_PER_ADDRESS + 1)
    for _ in range(limits.CONNECTIONS_PER_ADDRESS):
        counter.add("school")
    with pytest.raises(Refusal, match="One address"):
        counter.add("school")
    counter.add("home")
    with pytest.raises(Refusal, match="full"):
        counter.add(None)
    counter.remove("school")
    counter.add("school")


def test_nesting_is_allowed_exactly_to_the_limit():
    def nested(levels):
        return b'{"a":' + b"[" * (levels - 1) + b"]" * (levels - 1) + b',"b":{}}'

    assert payload.decode(nested(limits.NESTING), 1000)
    assert payload.decode(b'{"name":"' + b"[" * 99 + b'"}', 1000)
    with pytest.raises(Refusal, match="16 levels"):
        payload.decode(nested(limits.NESTING + 1), 1000)


def test_the_hosting_page_states_the_limits_that_hold():
    page = HOSTING.read_text(encoding="utf-8")
    rows = {line.split(" | ")[0][2:]: line for line in page.splitlines() if line.startswith("| ")}
    for rate in (value for value in vars(limits).values() if isinstance(value, Rate)):
        assert rows[rate.what].endswith(f"| {rate.burst:,} | {rate.per_second:,} |")
    for what, figure in {
        "a message or request": limits.MESSAGE_BYTES // 1024,
        "an uploaded game or deck": limits.LARGE_BODY_BYTES // 1024,
        "a request's headers": limits.HEADER_BYTES // 1024,
        "nesting of JSON": limits.NESTING,
        "one HTTP request, with its answer": limits.REQUEST_SECONDS,
        "messages that a client has not read": limits.UNREAD_BYTES // 1024,
        "connections of an address, other than loopback": limits.CONNECTIONS_PER_ADDRESS,
        "connections in all": limits.CONNECTIONS,
        "a name": room_limits.LONGEST_NAME,
        "spectators of a room": room_limits.MOST_SPECTATORS,
        "entries in a room's log": room_limits.MOST_ENTRIES,
        "actions in a game": room_limits.MOST_ACTIONS_IN_A_MATCH,
    }.items():
        assert rows[what].split(" | ")[1].split()[0].rstrip(",") == f"{figure:,}"
