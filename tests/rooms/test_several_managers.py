"""Two room managers on one PostgreSQL database. tests/cluster has real server processes."""

import asyncio

import pytest

from tests.support.guests import Guest, bot, gather, person, sit, until

pytestmark = pytest.mark.anyio


@pytest.fixture
async def managers(new_manager, postgres):
    db = postgres.empty_database()
    return [await new_manager(db) for _ in range(2)]


async def test_players_on_different_servers_see_the_same_game(managers):
    ana, ben = await gather(managers, "hotshots", rounds=10)
    await asyncio.gather(ana.play_to_the_end(), ben.play_to_the_end())
    told = [
        [event for message in guest.heard for event in message.get("events", ())]
        for guest in (ana, ben)
    ]
    assert told[0] == told[1] == (await managers[0].load(ana.room_id)).match.events(None)


async def test_presence_and_reactions_cross_servers(managers):
    ana, ben = await gather(managers, "hotshots")
    await Guest(managers[1], ana.room_id).hello()
    await until(lambda: ana.room["seats"][1]["connected"] and ana.room["spectators"] == 1)
    await ben.do("react", seat=1, reaction="hello")
    ben.go()
    await until(lambda: ana.last("reaction") and not ana.room["seats"][1]["connected"])
    assert ana.last("reaction")["seat"] == 1


async def test_the_last_seat_goes_to_one_person_across_servers(managers):
    ana = await sit(managers[0], "impact-zone", person(), {"kind": "open"})
    crowd = [await Guest(manager, ana.room_id).hello() for manager in managers * 10]
    codes = await asyncio.gather(*(guest.refusal("join", name="Ben") for guest in crowd))
    assert (codes.count(None), codes.count("no-free-seat")) == (1, 19)
    assert (await managers[1].load(ana.room_id)).number == 1


async def test_a_bot_that_both_servers_work_out_moves_once(managers):
    ana = await sit(managers[0], "impact-zone", person(), bot())
    watcher = await Guest(managers[1], ana.room_id).hello()
    await ana.play_to_the_end()
    await until(lambda: watcher.room["status"] == "over")
    log = await managers[0].store.read(ana.room_id)
    numbers = [entry["number"] for entry in log if entry["type"] == "move" and entry["seat"] == 1]
    assert numbers == list(range(len(numbers)))
    assert watcher.view["seats"] == ana.view["seats"]
