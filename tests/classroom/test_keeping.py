"""A class in its store: after a crash, on several servers, in backups, and when it is deleted."""

import json
import shutil
import time
from pathlib import Path

import pytest

from saucer.classroom import limits, log
from saucer.engine.errors import Refusal
from saucer.rooms.entries import entry
from saucer.rooms.store import Damage
from saucer.server import admin
from saucer.store import backup, open_store
from tests.classroom.school import GAME, Teacher
from tests.support.guests import until

pytestmark = pytest.mark.anyio

FIXTURES = Path(__file__).parents[1] / "fixtures"
NAMES = [f"Quixby{letter}" for letter in "abcdefghijklmnopqrst"]


async def again(school, teacher):
    return await Teacher(school, teacher.class_id, teacher.token).hello()


async def test_what_a_crash_left_half_done_is_finished(new_school, db):
    school = await new_school(db)
    teacher = await school.start_class()
    device = await teacher.device("Ana")
    await teacher.do("activity", activity=GAME)
    room = (await device.sit()).room_id
    stored = await school.store.read(teacher.class_id)
    table = entry("table", number=2, room="f" * 24, pupils=[1, None], step=None)
    unfinished = [entry("pupil", name="Ben"), entry("claim", pupil=1, holder="b"), table]
    unfinished.append(entry("pause", paused=True))
    assert await school.store.append(teacher.class_id, len(stored), unfinished)
    await school.close()

    school = await new_school(db)
    teacher = await again(school, teacher)
    assert teacher.tables == {1: ["Ana", None], 2: ["Ben", None]}
    table = await (await teacher.device(token=device.token)).sit()
    assert (table.room_id, table.room["paused"], table.room["yours"]) == (room, True, [0])


async def test_a_class_works_across_two_servers(new_school, postgres):
    db = postgres.empty_database()
    here, there = await new_school(db), await new_school(db)
    teacher = await here.start_class()
    near, far = await teacher.device("Ana"), await teacher.device("Ben", school=there)
    await until(lambda: teacher.pupil("Ben")["connected"])
    await teacher.do("activity", activity=GAME)
    await teacher.sees_tables({1: ["Ana", "Ben"]})
    table = await far.sit()
    assert table.room_id == (await near.sit()).room_id
    await teacher.do("pause", paused=True)
    assert await table.refusal("move", seat=1, number=0, actions=["throw"]) == "paused"
    await until(lambda: far.state["paused"])

    await teacher.do("activity", activity={"kind": "check"})
    await far.take_check("Ben", wrong=2)
    await until(lambda: teacher.pupil("Ben")["right"] == 10)
    await teacher.do("delete")
    await until(lambda: far.heard[-1].get("code") == "no-such-class")
    assert await here.store.rooms(thorough=True) == {}


async def test_deleting_a_class_leaves_no_name_in_the_files(school, teacher, tmp_path):
    other = await school.start_class()
    await other.device("Keeper")
    devices = [await teacher.device(name) for name in NAMES]
    await teacher.do("settings", settings={"title": "Quixby's class"})
    await teacher.do("activity", activity=GAME)
    await teacher.do("new-partners")
    await teacher.do("remove", pupil=3)
    await teacher.do("activity", activity={"kind": "check"})
    await devices[0].take_check(NAMES[0], wrong=1)

    def on_disk():
        return b"".join(path.read_bytes() for path in tmp_path.iterdir() if path.suffix != ".lock")

    assert b"Quixby" in on_disk()
    await teacher.do("delete")
    assert (b"Quixby" in on_disk(), b"Keeper" in on_disk()) == (False, True)
    assert [*await school.store.rooms(thorough=True)] == [other.class_id]
    assert await devices[0].refusal("join", name="Ana") == "no-such-class"


async def test_a_class_is_deleted_after_ninety_idle_days_or_if_its_deletion_was_cut_off(
    school, teacher, monkeypatch
):
    await teacher.device("Ana")
    await teacher.do("activity", activity=GAME)
    cut_off = await school.start_class()
    assert await school.store.append(cut_off.class_id, 1, [entry("deleted")])
    clock = [time.time()]
    monkeypatch.setattr(time, "time", lambda: clock[0])
    for days, left in ((89, 2), (2, 0)):
        clock[0] += days * 86_400
        await school.classes.delete_idle()
        assert len(await school.store.rooms()) == left
    await until(lambda: teacher.heard[-1].get("code") == "no-such-class")


async def test_deleting_old_rooms_spares_a_class(school, teacher):
    await school.store.prune(time.time() + 60, ["hotshots"])
    assert [*await school.store.rooms()] == [teacher.class_id]


async def test_a_server_refuses_more_classes_than_it_keeps(school, teacher, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CLASSES", 1)
    with pytest.raises(Refusal, match="1 classes at most"):
        await school.start_class()


async def test_a_class_goes_through_a_backup_whole(school, teacher, new_school, db, tmp_path):
    device = await teacher.device("Ana")
    await teacher.do("activity", activity={"kind": "check"})
    await device.take_check("Ana", wrong=5)
    await teacher.do("activity", activity=GAME)
    file = tmp_path / "backup.jsonl"
    assert not (await backup.export(school.store, file)).problems

    restored = await new_school(db.replace("games.db", "restored.db"))
    assert (await backup.restore(restored.store, file)).rooms == {"added": 2}
    teacher = await again(restored, teacher)
    assert (await teacher.verdicts(), teacher.tables) == (
        {"Ana": ["needs-help"]},
        {1: ["Ana", None]},
    )


async def test_a_class_of_version_1_opens_whole(school):
    assert not (await backup.restore(school.store, FIXTURES / "class-1.jsonl")).problems
    [class_id] = await school.store.last_times_of(log.ID_PREFIX)
    teacher = await Teacher(school, class_id, "k" * 32).hello()
    assert await teacher.verdicts() == {"Ana": ["needs-help", "secure"], "Ana 2": [], "Benji": []}
    assert (teacher.tables, teacher.state["paused"]) == ({1: ["Ana", "Benji"]}, True)


async def test_a_database_of_release_1_takes_a_class_and_keeps_its_rooms(new_school, tmp_path):
    path = shutil.copy(FIXTURES / "stored" / "sqlite-1.sqlite", tmp_path / "old.db")
    before = (await admin.games(str(path))).games
    teacher = await (await new_school(path)).start_class()
    await teacher.device("Ana")
    listing = await admin.games(str(path))
    assert (listing.games, [found["pupils"] for found in listing.classes]) == (before, [1])


@pytest.mark.parametrize(
    ("spoil", "error"),
    [
        ({"type": "claim", "at": 1, "pupil": 7, "holder": None}, Damage),
        ({"type": "pupil", "at": 1}, Damage),
        ({"type": "activity", "at": 1, "activity": {}, "seed": ""}, Damage),
        ({"type": "field-trip", "at": 1}, Refusal),
    ],
)
async def test_a_damaged_or_newer_log_is_named_and_left_alone(tmp_path, spoil, error):
    class_id, stored = log.new_class_id(), [log.first_entry("k" * 32), spoil]
    with pytest.raises(error):
        log.rebuild(class_id, stored)
    async with await open_store(tmp_path / "games.db") as store:
        await store.create(class_id, stored[0]["code"], stored)
        problems = (await backup.export(store, tmp_path / "backup.jsonl")).problems
        assert problems[0].startswith(f"Class {stored[0]['code']}")
        assert await store.read(class_id) == json.loads(json.dumps(stored))
