"""A store that loses entries which a room has already applied, as in a failover."""

import json

import pytest

from saucer.rooms.manager import RoomManager
from saucer.store import open_store
from tests.store.damage import change_entry, delete_entries
from tests.support.guests import Guest, bot, gather, person, sit, until

pytestmark = pytest.mark.anyio


@pytest.fixture
async def manager(anyio_backend, db):
    """It hears of no change from outside, so only an append can find the loss."""
    async with await open_store(db) as store:
        manager = RoomManager(store)
        yield manager
        await manager.close()


def hidden(guest):
    return [zone for zone, _ in guest.view["seats"][0]["hidden"]]


@pytest.mark.parametrize("replaced", [False, True])
async def test_the_room_goes_back_to_its_log_and_everyone_is_told(manager, db, replaced):
    ana, ben = await gather([manager] * 2, "impact-zone")
    await ana.move("hide 1")
    await ana.move("hide 2")
    *kept, lost = await manager.store.read(ana.room_id)
    if replaced:
        change_entry(db, ana.room_id, len(kept), json.dumps({**lost, "actions": ["hide 9"]}))
    else:
        delete_entries(db, ana.room_id, f"= {len(kept)}")

    assert await ana.refusal("move", **ana.next_move("hide 3")) == "moves-lost"
    notice, room, table = ben.heard[-3:]
    assert (notice["code"], room["type"], table["fresh"]) == ("moves-lost", "room", True)
    assert [seat["connected"] for seat in room["seats"]] == [True, True]
    await ana.move("hide 4")
    assert hidden(ana) == ([1, 9, 4] if replaced else [1, 4])
    assert (await manager.load(ana.room_id)).match.view(0) == ana.view


async def test_a_bot_whose_move_was_lost_moves_again(manager, db):
    ana = await sit(manager, "hotshots", person(), bot(), options={"simple": True})
    await ana.move()
    await until(lambda: ana.turns)
    view, log = ana.view, await manager.store.read(ana.room_id)
    delete_entries(db, ana.room_id, f"= {len(log) - 1}")
    await Guest(manager, ana.room_id).hello()
    assert ana.last("refused")["code"] == "moves-lost"
    await until(lambda: ana.turns)
    assert (ana.view, len(await manager.store.read(ana.room_id))) == (view, len(log))


async def test_a_room_can_go_back_to_its_lobby_or_be_gone(manager, db):
    ana, ben = await gather([manager] * 2, "impact-zone")
    delete_entries(db, ana.room_id, ">= 2")
    assert await ana.refusal("move", **ana.next_move()) == "moves-lost"
    assert (ben.room["status"], ben.room["yours"]) == ("lobby", [])
    await ben.do("join", name="Ben")
    await ben.move()
    delete_entries(db, ana.room_id, ">= 0")
    assert await ana.refusal("move", **ana.next_move()) == "no-such-room"
