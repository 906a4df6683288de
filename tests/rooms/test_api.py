import asyncio
import json
import time

import pytest

import saucer
from saucer import api
from saucer.engine.errors import Refusal
from saucer.rooms import limits, tokens
from tests.support.guests import Guest, bot, gather, person, sit

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "chess"}, "no game called 'chess'"),
        ({"seed": 1}, "'seed' is not for a room"),
        ({"options": {"seed": 1}}, "'seed' is not for a room"),
        ({"options": {"piles": [["7"], ["5"]]}}, "'piles' is not for a room"),
        ({"options": {"players": 5}}, "'players' must be"),
        ({"options": {"players": 3}, "seats": [bot(), bot()]}, "3 seats, not 2"),
        ({"game": "impact-zone", "seats": [bot()] * 3}, "2 seats, not 3"),
        ({"seats": [person(), bot()]}, "A token or key is"),
        ({"seats": [bot("wizard"), bot()]}, "no bot called 'wizard'"),
        ({"seats": [bot(memory={"version": 99}), bot()]}, "version 99"),
        ({"seats": [{"kind": "cat"}, bot()]}, "not 'cat'"),
        ({"lesson": "last", "seats": [person()]}, "no lesson called 'last'"),
    ],
)
async def test_a_bad_request_for_a_room_names_its_cause(manager, body, cause):
    with pytest.raises(Refusal, match=cause):
        await api.answer(manager, "open", {"game": "hotshots", **body})
    assert [room async for room in manager.store.all_logs()] == []


async def test_a_class_gets_its_tables_at_once(new_manager, db):
    manager = await new_manager(db)
    asked = {"game": "hotshots", "options": {"players": 4, "simple": True}, "tables": 9}
    rooms = (await api.answer(manager, "class", asked))["rooms"]
    assert len({room["code"] for room in rooms}) == 9
    lobby = (await Guest(manager, rooms[-1]["room"]).hello()).room
    assert lobby["options"]["simple"]
    assert [seat["kind"] for seat in lobby["seats"]] == ["open"] * 4


async def test_a_code_is_found_however_typed_until_it_expires(new_manager, db, monkeypatch):
    manager = await new_manager(db)
    waiting = await sit(manager, "hotshots", person(), {"kind": "open"})
    playing = await sit(manager, "hotshots", person(), bot())
    code = playing.room["code"]
    assert await manager.find(f" {code[:3].lower()}-{code[3:]} ") == playing.room_id
    later = time.time() + limits.CODE_SECONDS
    monkeypatch.setattr(time, "time", lambda: later)
    assert await manager.find(code) == playing.room_id
    for guest in (waiting, playing):
        guest.go()
    assert await manager.find(waiting.room["code"]) == waiting.room_id
    with pytest.raises(Refusal, match="No open room"):
        await manager.find(code)


async def test_a_code_that_is_taken_is_drawn_again(new_manager, db, monkeypatch):
    manager = await new_manager(db)
    codes = iter(["BBBBBB", "BBBBBB", "CCCCCC"])
    monkeypatch.setattr(tokens, "new_code", lambda: next(codes))
    opened = [await api.answer(manager, "open", {"game": "hotshots"}) for _ in range(2)]
    assert [room["code"] for room in opened] == ["BBBBBB", "CCCCCC"]


async def test_a_browser_is_told_only_about_the_rooms_that_it_names(manager):
    ana = await sit(manager, "hotshots", bot(), person())
    await sit(manager, "hotshots", person("Ben"), bot())
    asked = [{"room": "0" * 24, "token": ana.token}, {"room": ana.room_id, "token": ana.token}]
    [room] = (await api.answer(manager, "mine", {"rooms": asked}))["rooms"]
    assert (room["room"], room["yours"], room["status"]) == (ana.room_id, [1], "playing")


async def test_a_finished_game_is_saved_and_replayed_from_its_file(manager):
    ana = await sit(manager, "hotshots", person(), bot(), options={"rounds": 4})
    await ana.play_to_the_end()
    file = await api.answer(manager, "saved", {"room": ana.room_id})
    replay = await api.answer(manager, "replay", {"file": json.dumps(file)})
    match = saucer.load(file)
    assert (replay["names"], replay["bots"]) == (["Ana", None], [None, "easy"])
    assert [event for frame in replay["frames"] for event in frame["events"]] == match.events(None)
    assert replay["frames"][-1]["view"] == match.view(None)
    assert replay == await api.answer(manager, "replay", {"room": ana.room_id})


async def test_a_room_that_is_gone_says_so(new_manager, db):
    manager = await new_manager(db)
    ana, _ = await gather([manager] * 2, "hotshots")
    assert await manager.store.prune(time.time() + 1, ["hotshots"]) == 1
    assert await ana.refusal("move", **ana.next_move()) == "no-such-room"
    for room in ("0" * 24, "nonsense\0"):
        assert await Guest(manager, room).refusal("hello", protocol=1, room=room) == "no-such-room"


async def test_the_last_to_leave_takes_the_room_out_of_memory(manager):
    tasks = asyncio.all_tasks()
    guests = [await sit(manager, "hotshots", bot(), bot()) for _ in range(20)]
    assert len(asyncio.all_tasks() - tasks) >= 20
    for guest in guests:
        guest.go()
    await asyncio.wait(asyncio.all_tasks() - tasks, timeout=30)
    assert (manager._live, asyncio.all_tasks() - tasks) == ({}, set())


async def test_a_chosen_face_is_shown_in_the_room_and_its_replay(manager):
    ana = await sit(manager, "hotshots", person() | {"face": "jelly"}, bot(), options={"rounds": 1})
    await ana.play_to_the_end()
    replay = await api.answer(manager, "replay", {"room": ana.room_id})
    shown = [[one["face"] for one in ana.room[key]] for key in ("seats", "players")]
    assert [*shown, replay["faces"]] == [["jelly", None]] * 3


@pytest.mark.parametrize("face", ["", "Call me on 555", "jelly\n", "x" * 21, 7])
async def test_a_face_is_no_place_for_text(manager, face):
    with pytest.raises(Refusal, match="face"):
        await sit(manager, "hotshots", person() | {"face": face}, bot())
