import json

import pytest

from saucer import api
from saucer.engine.errors import Refusal
from saucer.rooms.create import Plan
from tests.support.guests import Guest, gather, person, sit

pytestmark = pytest.mark.anyio

TOKEN = "t" * 32


def anonymous(guest):
    """Every message that the guest received, without the room's id and code."""
    return json.dumps(guest.heard).replace(guest.room_id, "").replace(guest.room["code"], "")


async def test_where_a_player_hid_changes_nothing_that_the_others_hear(manager):
    heard = []
    for zones in (range(1, 14), range(30, 43)):
        ana, ben = await gather([manager] * 2, "impact-zone")
        watcher = await Guest(manager, ana.room_id).hello()
        await ben.move(*(f"hide {zone}" for zone in zones))
        await ana.move(*(f"hide {zone}" for zone in range(1, 14)))
        await ana.move("call 20")
        late = await Guest(manager, ana.room_id).hello()
        heard.append([anonymous(guest) for guest in (ana, watcher, late)])
    assert heard[0] == heard[1]


async def test_the_seed_and_the_piles_change_nothing_that_is_heard_until_a_card_shows(manager):
    heard = []
    for seed, below in [("one", ["7", "8"]), ("two", ["8", "7"])]:
        piles = [["5", *below], ["4", *below]]
        room = await manager.open(
            Plan("hotshots", {"piles": piles}, [person()] * 2, TOKEN, seed=seed)
        )
        guest = await Guest(manager, room.id, TOKEN).hello()
        await guest.move()
        await guest.move()
        heard.append(anonymous(guest))
    assert heard[0] == heard[1]


async def test_a_shared_screen_is_told_only_what_both_may_know(manager):
    both = await sit(manager, "impact-zone", person(), person("Ben"))
    await both.move(*(f"hide {zone}" for zone in range(1, 14)))
    assert both.view["seats"][0]["ready"]
    assert "piece-1" not in json.dumps(both.heard)


@pytest.mark.parametrize("route", ["saved", "replay"])
async def test_a_record_leaves_the_room_only_once_its_game_is_over(manager, route):
    ana, ben = await gather([manager] * 2, "hotshots")
    with pytest.raises(Refusal, match="not over"):
        await api.answer(manager, route, {"room": ana.room_id})
    await ana.do("resign", seat=0)
    await ana.do("again")
    await ben.do("again")
    assert (await api.answer(manager, route, {"room": ana.room_id, "match": 1}))["resigned"] == 0
    with pytest.raises(Refusal, match="not over"):
        await api.answer(manager, route, {"room": ana.room_id, "match": 2})


async def test_tokens_and_keys_are_stored_only_as_digests(manager):
    ana, ben = await gather([manager] * 2, "hotshots")
    key = (await ana.do("hand-over", seat=0))["key"]
    stored = json.dumps(await manager.store.read(ana.room_id))
    assert '"holder"' in stored
    assert not any(secret in stored + json.dumps(ben.heard) for secret in (ana.token, key))
