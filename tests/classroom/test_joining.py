import json
import time

import pytest

from saucer.classroom import limits, teacher_requests
from tests.classroom.school import Device, Teacher
from tests.support.guests import until

pytestmark = pytest.mark.anyio


def free(device):
    return [pupil["name"] for pupil in device.state["free"]]


async def test_the_list_shows_only_unclaimed_names_and_only_while_the_door_is_open(teacher):
    await teacher.do("add", names=["Ana", "Ben", "José"])
    first, second = await teacher.device(), await teacher.device()
    await first.do("join", pupil=first.state["free"][0]["pupil"])
    await first.do("join", name="jose")
    await until(lambda: free(second) == ["Ben"])
    assert (first.names, free(first)) == (["Ana", "José"], [])
    assert await first.refusal("join", name="Cleo") == "device-full"

    await teacher.do("door", open=False)
    await until(lambda: free(second) == [])
    assert "Ben" not in json.dumps(second.state)
    assert await second.refusal("join", name="Ben") == "door-closed"
    assert await second.refusal("join", name="Cleo") == "door-closed"


async def test_a_door_that_was_left_open_closes_by_itself(teacher, monkeypatch):
    await teacher.do("add", names=["Ana"])
    later = time.time() + limits.DOOR_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert free(await teacher.device()) == []


async def test_equal_names_are_told_apart(teacher):
    await teacher.device("Ana")
    other = await teacher.device()
    assert await other.refusal("join", name="ana") == "name-taken"
    await other.do("join", name="Ana", same=False)
    await teacher.do("add", names=["Ana", "Ana", "Ana", "W" * 20, "W" * 20])
    assert other.names == ["Ana 2"]
    assert teacher.names == ["Ana", "Ana 2", "Ana 3", "W" * 20, "W" * 18 + " 2"]


async def test_a_claimed_name_moves_to_another_device_only_at_the_teachers_tap(teacher):
    old, new = await teacher.device("Ana"), await teacher.device()
    await teacher.do("door", open=False)
    for allowed in (False, True):
        await new.do("join", name="Ana", same=True)
        assert (new.names, len(new.state["wishes"])) == ([], 1)
        await until(lambda: teacher.pupil("Ana")["wish"])
        await teacher.do("allow", pupil=0, allowed=allowed)
        await until(lambda: not new.state["wishes"])
    await until(lambda: (old.names, new.names) == ([], ["Ana"]))


async def test_a_device_that_comes_back_has_its_pupils_and_the_teacher_sees_who_is_away(teacher):
    device = await teacher.device("Ana", "Ben")
    await device.do("join", name="Ana")
    device.go()
    await until(lambda: not teacher.pupil("Ana")["connected"])
    await teacher.do("rename", pupil=1, name="Benji")
    assert (await teacher.device(token=device.token)).names == ["Ana", "Benji"]
    await until(lambda: teacher.pupil("Ana")["connected"])


async def test_a_device_with_no_pupil_shows_that_the_network_works(teacher):
    assert teacher.state["visitors"] == 0
    await teacher.device()
    await until(lambda: teacher.state["visitors"] == 1)


async def test_a_full_class_says_so(teacher):
    names = [f"Pupil {number}" for number in range(limits.MOST_PUPILS + 1)]
    assert await teacher.refusal("add", names=names) == "class-full"
    await teacher.do("add", names=names[1:])
    assert await (await teacher.device()).refusal("join", name="Ana") == "class-full"


async def test_only_the_key_commands_the_class_or_reads_its_marks(teacher, school):
    device, other = await teacher.device("Ana"), await teacher.device("Ben")
    await teacher.do("activity", activity={"kind": "check"})
    await device.take_check("Ana", wrong=5)
    for kind in (*teacher_requests.REQUESTS, "new-partners", "report", "answers", "delete"):
        assert await device.refusal(kind, key=teacher.token, pupil=0) == "not-teacher"
    assert await other.refusal("pose", **device.step_of("Ana")) == "not-your-seat"
    for told in (device.heard, other.heard):
        assert not {'"right"', '"score"', '"answers"'} & {
            *json.dumps(told).replace(":", " ").split()
        }
    assert "Ana" not in json.dumps(other.heard[-1])

    for secret in (device.token, teacher.state["code"] * 4):
        pretender = Teacher(school, teacher.class_id, secret)
        hello = {"key": secret, "class": teacher.class_id}
        assert await pretender.refusal("hello", **hello) == "not-teacher"
        assert await pretender.refusal("report") == "bad-message"
    assert (await Device(school, teacher.class_id, teacher.token).hello()).names == []


async def test_a_key_that_the_host_replaces_stops_working(teacher, school):
    key = await school.classes.replace_key(teacher.class_id)
    assert await teacher.refusal("report") == "not-teacher"
    await (await Teacher(school, teacher.class_id, key).hello()).do("report")


NONSENSE = [None, True, -1, 0, 10**30, 1.5, "", "x", "\0", [], [[]], {}, {"kind": "game"}]
FIELDS = "pupil name names same table seat open paused ending settings activity after text "
FIELDS += "meeting allowed step choice helped match round question"


async def test_nonsense_is_refused_and_the_class_stays_whole(teacher, school):
    device = await teacher.device("Ana")
    kinds = [*teacher_requests.REQUESTS, "new-partners", "read-list", "answers", "hello", "fly"]
    kinds += ["join", "leave", "pose", "answer", "advance", "call"]
    for value in NONSENSE:
        for kind in kinds:
            for member in (teacher, device):
                answer = await member.ask(kind, **dict.fromkeys(FIELDS.split(), value))
                assert answer["type"] in ("done", "refused")
    assert (await school.classes.load(teacher.class_id)).code == teacher.state["code"]
