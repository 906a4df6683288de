import pytest

from tests.classroom.school import GAME
from tests.support.guests import until

pytestmark = pytest.mark.anyio


async def throw(guest):
    await until(lambda: guest.turns)
    turn = guest.turns[0]
    return await guest.ask("move", seat=turn["seat"], number=turn["number"], actions=["throw"])


def seated(guest):
    return [seat["name"] or seat["level"] for seat in guest.room["seats"]]


async def test_tables_fill_by_themselves_and_a_latecomer_takes_the_robots_seat(teacher):
    await teacher.do("add", names=["Absent"])
    await teacher.device("Ana")
    await teacher.device("Ben", "Cleo")
    await teacher.device("Dev")
    eli = await teacher.device("Eli")
    await teacher.do("activity", activity=GAME)
    assert teacher.tables == {1: ["Ben", "Cleo"], 2: ["Ana", "Dev"], 3: ["Eli", None]}
    at_table = await eli.sit()
    assert (seated(at_table), at_table.room["table"]) == (["Eli", "gentle"], 3)
    assert (at_table.room["spectators"], at_table.room["host"]) == (0, False)
    await throw(at_table)

    late = await (await teacher.device("Fay")).sit()
    assert (late.room_id, late.room["yours"], late.room["match"]) == (at_table.room_id, [1], 1)
    assert seated(at_table) == ["Eli", "Fay"]
    assert await late.refusal("leave", seat=1) == "not-host"


async def test_a_second_pupil_at_a_device_gets_a_table_with_the_first(teacher):
    await teacher.do("activity", activity=GAME)
    await teacher.device("Ana")
    shared = await teacher.device("Ben")
    await teacher.sees_tables({1: ["Ana", "Ben"]})
    await shared.do("join", name="Cleo")
    await teacher.sees_tables({1: ["Ana", None], 2: ["Ben", "Cleo"]})
    assert (await shared.sit()).room["yours"] == [0, 1]


async def test_a_seat_follows_its_pupil_to_another_device_and_through_a_new_name(teacher):
    old, _ = await teacher.device("Ana"), await teacher.device("Ben")
    await teacher.do("activity", activity=GAME)
    before, new = await old.sit(), await teacher.device()
    await new.do("join", name="Ana", same=True)
    await teacher.do("allow", pupil=0, allowed=True)
    await teacher.do("rename", pupil=0, name="Anna")
    await until(lambda: new.names)
    after = await new.sit()
    assert (after.room_id, after.room["yours"], before.room["yours"]) == (before.room_id, [0], [])
    await teacher.do("remove", pupil=1)
    assert seated(after) == ["Anna", "gentle"]


async def test_the_server_holds_a_pause_for_pupils_and_robots(teacher, school):
    device = await teacher.device("Ana")
    await teacher.do("pause", paused=True)
    await teacher.do("activity", activity={"kind": "game", "game": "impact-zone"})
    table = await device.sit()
    await teacher.do("pause", paused=True)
    hides = [f"hide {zone}" for zone in range(1, 14)]
    assert await table.refusal("move", seat=0, number=0, actions=hides) == "paused"
    await teacher.do("pause", paused=False)

    # The robot may hide once she has. It is paused before its turn can be stored.
    await table.do("move", seat=0, number=0, actions=hides)
    await teacher.do("pause", paused=True)
    kinds = [entry["type"] for entry in await school.store.read(table.room_id)]
    assert (kinds[-1], table.room["paused"]) == ("arrange", True)
    await until(lambda: device.state["paused"])
    await teacher.do("pause", paused=False)
    await until(lambda: table.view["phase"] == "call")


async def test_a_robot_does_not_move_while_the_class_is_paused(teacher, school):
    device, _ = await teacher.device("Ana"), await teacher.device("Ben")
    await teacher.do("activity", activity=GAME)
    table = await device.sit()
    await throw(table)
    await teacher.do("pause", paused=True)
    await teacher.do("remove", pupil=1)
    await table.do("ping")
    live = await school.rooms.hold(table.room_id, print)
    assert (live.room.match.to_act, live._auto_task) == ((1,), None)
    await teacher.do("pause", paused=False)
    await until(lambda: live.room.played[1])


async def test_ending_lets_the_round_finish_and_begins_no_other(teacher):
    device = await teacher.device("Ana", "Ben")
    await teacher.do("activity", activity=GAME)
    table = await device.sit()
    await throw(table)
    await teacher.do("ending", ending=True)
    while table.view["round"] == 1:
        assert (await throw(table))["type"] == "table"
    await until(lambda: table.room["status"] == "over")
    await table.do("again")
    assert (table.room["status"], table.view["round"]) == ("over", 2)
    await teacher.do("ending", ending=False)
    await until(lambda: table.room["match"] == 2)


async def test_new_partners_are_new_and_one_of_each_pair_walks_to_the_next_device(teacher):
    first, second = await teacher.device("A", "B"), await teacher.device("C", "D")
    for name in "EFGHI":
        await teacher.device(name)
    await teacher.do("activity", activity=GAME)
    before, old_table = teacher.tables, await first.sit()
    after = teacher.state["activity"]["number"]
    for _ in range(2):  # The second tap is late, and changes nothing.
        await teacher.do("new-partners", after=after)
    assert (teacher.tables[1], teacher.tables[2]) == (["A", "D"], ["C", "B"])
    assert not {*map(frozenset, before.values())} & {*map(frozenset, teacher.tables.values())}
    await until(lambda: (first.names, second.names) == (["A", "D"], ["B", "C"]))
    assert old_table.room["paused"]


async def test_a_moved_pupil_changes_places_and_devices_where_they_are_shared(teacher):
    shared, alone = await teacher.device("Ana", "Ben"), await teacher.device("Cleo")
    await teacher.do("activity", activity=GAME)
    await teacher.do("move", pupil=0, table=2, seat=0)
    assert teacher.tables == {1: ["Cleo", "Ben"], 2: ["Ana", None]}
    await until(lambda: (shared.names, alone.names) == (["Ben", "Cleo"], ["Ana"]))
    await teacher.do("move", pupil=1, table=2, seat=1)
    assert teacher.tables == {1: ["Cleo", None], 2: ["Ana", "Ben"]}
    await until(lambda: alone.names == ["Ana", "Ben"])
    assert await teacher.refusal("move", pupil=0, table=9, seat=0) == "no-such-seat"


@pytest.mark.parametrize(
    ("activity", "code"),
    [
        ({"kind": "nap"}, "bad-message"),
        (GAME | {"options": {"piles": [["5"], ["7"]]}}, "bad-option"),
        (GAME | {"robot": "wizard"}, "unknown-bot"),
        ({"kind": "mission", "mission": "none"}, "no-such-mission"),
    ],
)
async def test_an_activity_that_cannot_be_is_refused(teacher, activity, code):
    assert await teacher.refusal("activity", activity=activity) == code
