import asyncio

import pytest

from saucer.rooms import limits
from saucer.rooms.store import not_stored
from tests.support.guests import Guest, bot, gather, person, sit, until

pytestmark = pytest.mark.anyio

HIDE = [f"hide {zone}" for zone in range(1, 14)]


async def test_a_move_sent_twice_plays_once(manager):
    ana, _ = await gather([manager] * 2, "impact-zone")
    move = ana.next_move("hide 1")
    first, second = await asyncio.gather(ana.do("move", **move), ana.do("move", **move))
    assert [len(first["events"]), len(second["events"])] == [1, 0]
    assert ana.view["seats"][0]["hidden"] == [[1, "piece-1"]]


async def test_two_seats_that_move_at_once_both_count(new_manager, db):
    manager = await new_manager(db)
    ana, ben = await gather([manager] * 2, "impact-zone")
    await asyncio.gather(ana.move(*HIDE), ben.move(*HIDE))
    assert ana.view["phase"] == ben.view["phase"] == "call"


async def test_of_two_tabs_on_one_seat_the_first_wins_and_both_see_it(manager):
    ana, _ = await gather([manager] * 2, "impact-zone")
    tab = await Guest(manager, ana.room_id, ana.token).hello()
    late = tab.next_move("hide 2")
    await ana.move("hide 1")
    assert await tab.refusal("move", **late) == "stale-move"
    await tab.move("hide 3")
    assert ana.view["seats"][0]["hidden"] == [[1, "piece-1"], [3, "piece-2"]]


async def test_a_move_of_several_actions_is_all_or_nothing(manager):
    ana, _ = await gather([manager] * 2, "impact-zone")
    assert await ana.refusal("move", **ana.next_move("hide 1", "hide 2", "hide 1")) == "zone-taken"
    assert (await manager.load(ana.room_id)).match.record()["actions"] == []


async def test_a_refused_move_cannot_be_used_to_peek(manager):
    ana, ben = await gather([manager] * 2, "impact-zone")
    await ana.move(*HIDE)
    await ben.move(*HIDE)
    piece, hazard, empty = [
        await ana.ask("move", **ana.next_move(f"call {zone}", "nonsense")) for zone in (1, 13, 42)
    ]
    assert piece["code"] == "bad-message"
    assert piece["message"] == hazard["message"] == empty["message"]


async def test_nobody_moves_for_a_seat_that_is_not_theirs(manager):
    ana, ben = await gather([manager] * 2, "hotshots")
    watcher = await Guest(manager, ana.room_id).hello()
    for other in (ben, watcher):
        assert await other.refusal("move", **ana.next_move()) == "not-your-seat"
        for kind in ("resign", "leave", "hand-over", "hint"):
            assert await other.refusal(kind, seat=0) == "not-your-seat"


async def test_a_move_that_is_not_stored_is_neither_played_nor_sent(new_manager, db, monkeypatch):
    manager = await new_manager(db)
    ana, ben = await gather([manager] * 2, "impact-zone")
    heard = len(ben.heard)

    async def fail(appends):
        raise not_stored("disk full")

    with monkeypatch.context() as patch:
        patch.setattr(manager.store, "_commit", fail)
        assert await ana.refusal("move", **ana.next_move(*HIDE)) == "not-stored"
    assert len(ben.heard) == heard
    await ana.move(*HIDE)
    assert ben.view["seats"][0]["ready"]


async def test_a_late_move_does_not_land_in_the_rematch(manager):
    ana = await sit(manager, "impact-zone", person(), bot())
    late = ana.next_move("hide 1")
    await ana.do("move", **late)
    await ana.do("resign", seat=0)
    await ana.do("again")
    await ana.do("move", **late)
    assert ana.room["match"] == 2
    assert ana.view["seats"][0]["hidden"] == []


async def test_a_game_that_grows_too_long_is_stopped(manager, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ACTIONS_IN_A_MATCH", 2)
    ana, _ = await gather([manager] * 2, "impact-zone")
    await ana.move("hide 1", "hide 2")
    move = {"seat": 0, "number": 1, "actions": ["hide 3"]}
    await until(lambda: ana.room["stopped"])
    assert await ana.refusal("move", **move) == "too-long"
    assert (ana.room["status"], ana.room["winners"], ana.turns) == ("over", [], [])


async def test_a_hint_is_a_legal_move_and_plays_nothing(manager):
    ana = await sit(manager, "impact-zone", person(), bot())
    hint = await ana.do("hint", seat=0)
    assert hint["action"] in ana.turns[0]["legal"]
    assert (await manager.load(ana.room_id)).played == [0, 0]
