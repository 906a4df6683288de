"""What every store must do."""

import asyncio

import pytest

from saucer.rooms.store import Damage
from saucer.store import open_store
from tests.store.damage import change_entry, delete_entries

pytestmark = pytest.mark.anyio

OPENING = {"at": 100, "game": "chess"}


@pytest.fixture
async def store(anyio_backend, db):
    async with await open_store(db) as opened:
        await opened.create("a", "CODE", [OPENING])
        yield opened


async def test_entries_come_back_in_order_and_unchanged_after_reopening(store, db):
    entries = [
        {"at": n, "text": "ñ\"'\\ 🛸", "deep": [{"big": 2**53 - 1}, None]} for n in range(12)
    ]
    assert await store.append("a", 1, entries)
    async with await open_store(db) as again:
        assert await again.read("a", 1) == entries
        assert await again.read("a", 13) == await again.read("nobody") == []


async def test_a_room_is_found_by_its_code_and_shares_neither_that_nor_its_id(store):
    assert not await store.create("b", "CODE", [{"at": 1}])
    assert not await store.create("a", "OTHER", [{"at": 1}])
    assert [await store.find(code) for code in ("CODE", "OTHER")] == ["a", None]
    assert [room async for room in store.all_logs()] == [("a", [OPENING])]


async def test_of_appends_that_name_one_number_exactly_one_is_taken_whole(store):
    rivals = [[{"at": n}, {"at": n}] for n in range(8)]
    taken = await asyncio.gather(*(store.append("a", 1, entries) for entries in rivals))
    assert taken.count(True) == 1
    assert await store.read("a", 1) == rivals[taken.index(True)]


async def test_a_conflict_does_not_fail_the_appends_that_share_its_commit(store):
    await store.create("b", "B", [{"at": 1}])
    places = [("a", 0), ("b", 1), ("gone", 1), ("a", 1)]
    taken = await asyncio.gather(*(store.append(*place, [{"at": 2}]) for place in places))
    assert taken == [False, True, False, True]


async def test_an_append_that_conflicts_at_its_first_entry_leaves_none_of_its_entries(store):
    await store.create("b", "B", [{"at": 1}])
    await store.append("a", 1, [{"at": 2}])
    entries = [{"at": 3}, {"at": 4}, {"at": 5}]
    assert await asyncio.gather(*(store.append(room, 1, entries) for room in "ab")) == [False, True]
    reads = [("b", 0), ("a", 1), ("nobody", 0), ("b", 3)]
    found = await asyncio.gather(*(store.read(*read) for read in reads))
    assert found == [[{"at": 1}, *entries], [{"at": 2}], [], [{"at": 5}]]


async def test_pruning_goes_by_the_last_entry_and_frees_the_code(store):
    await store.create("b", "B", [OPENING, {"at": 300}])
    assert await store.prune(200, ["chess"]) == 1
    assert [room async for room, _ in store.all_logs()] == ["b"]
    assert await store.create("a", "CODE", [{"at": 400}])
    assert await store.read("a") == [{"at": 400}]


async def test_pruning_spares_the_rooms_of_other_games(store):
    await store.create("b", "B", [{"at": 100, "game": "go"}])
    assert await store.prune(200, []) == 0
    assert await store.prune(200, ["go", "draughts"]) == 1
    assert [room async for room, _ in store.all_logs()] == ["a"]


async def test_an_append_must_follow_the_entry_that_its_writer_saw(store):
    for room in "bcd":
        await store.create(room, room, [OPENING])
    new = [{"at": 7}, {"at": 8}]
    taken = await asyncio.gather(
        store.append("a", 2, new),
        store.append("b", 2, new, OPENING),
        store.append("c", 1, new, {**OPENING, "game": "go"}),
        store.append("d", 1, new, OPENING),
    )
    assert taken == [False, False, False, True]
    assert [len(log) async for _, log in store.all_logs()] == [1, 1, 1, 3]


async def test_the_entry_before_is_compared_as_json_and_not_as_text(store, db):
    change_entry(db, "a", 0, '{ "seats": [1, 2], "by": {"3": "ñ"}, "at": 100 }')
    assert await store.append("a", 1, [{"at": 2}], {"at": 100, "seats": (1, 2), "by": {3: "ñ"}})


async def test_a_gap_fails_the_reading_of_its_room_alone(store, db):
    await store.create("b", "B", [{"at": n} for n in range(4)])
    delete_entries(db, "b", "= 2")
    whole, gapped = await asyncio.gather(store.read("a"), store.read("b"), return_exceptions=True)
    assert whole == [OPENING]
    assert (type(gapped), gapped.problem) == (Damage, "entry 2 is missing")


async def test_pruning_spares_a_room_whose_age_cannot_be_read(store, db):
    await store.create("b", "B", [OPENING, {"at": "noon"}])
    await store.create("c", "C", [OPENING])
    assert await store.last_times([*"abc"]) == {"a": 100, "c": 100}
    assert await store.prune(200, ["chess"]) == 2
    assert await store.rooms() == {"b": "B"}
