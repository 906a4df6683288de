from random import Random

import pytest

from benchmarks.learning.class_report import rates
from saucer.classroom import activities, limits, report
from saucer.classroom.state import Answer
from saucer.learning import skills
from saucer.learning.missions import files
from saucer.learning.missions.mission import Play
from tests.classroom.school import GAME
from tests.support.guests import until

pytestmark = pytest.mark.anyio


async def begin(teacher, device, **activity):
    await teacher.do("activity", activity=activity)
    await until(lambda: device.state["activity"] == teacher.state["activity"])


async def test_the_check_has_twelve_questions_half_odd_and_eight_right_needs_help(teacher):
    device, _ = await teacher.device("Ana", "Ben"), await teacher.device("Cleo")
    await begin(teacher, device, kind="check")
    asked = await device.take_check("Ana", wrong=4)
    other = await device.take_check("Ben", wrong=3)
    numbers = [task["shown"]["number"] for task in asked]
    assert (len({*numbers} & {*range(1, 21)}), sum(number % 2 for number in numbers)) == (12, 6)
    assert (asked != other, {cue for task in asked for cue in task["cues"]}) == (True, set())
    assert await device.refusal("pose", **device.step_of("Ana")) == "stale-question"
    assert await teacher.verdicts() == {"Ana": ["needs-help"], "Ben": ["secure"], "Cleo": []}
    behind = (await teacher.do("answers", pupil=0, meeting=1))["answers"]
    assert [(a["asked"]["number"], a["score"]) for a in behind] == [
        (number, step >= 4) for step, number in enumerate(numbers)
    ]


async def test_a_class_that_meets_again_shows_the_change(teacher):
    for wrong in (6, 1):
        device = await teacher.device("Ana")
        await begin(teacher, device, kind="check")
        await device.take_check("Ana", wrong)
        await teacher.do("meet")
    assert await teacher.verdicts() == {"Ana": ["needs-help", "secure"]}


async def test_an_answer_is_stored_once_and_the_teacher_sees_what_was_wrong(teacher):
    device = await teacher.device("Ana")
    await begin(teacher, device, kind="practice", skills=["odd-even"])
    at = device.step_of("Ana")
    task = (await device.do("pose", **at))["task"]
    marks = [await device.do("answer", **at, choice=choice) for choice in task["choices"]]
    assert (await device.do("pose", **at))["task"] == task
    assert any(mark["marked"]["right"] for mark in marks)
    [stored] = (await teacher.do("answers", pupil=0, meeting=1))["answers"]
    assert (stored["choice"], stored["score"]) == (task["choices"][0], marks[0]["marked"]["right"])

    await teacher.do("pause", paused=True)
    at = device.step_of("Ana")
    choice = (await device.do("pose", **at))["task"]["choices"][0]
    assert await device.refusal("answer", **at, choice=choice) == "paused"
    await teacher.do("pause", paused=False)
    await teacher.do("ending", ending=True)
    await device.do("answer", **at, choice=choice)
    assert device.pupil("Ana")["step"] == device.pupil("Ana")["steps"] == 2

    await begin(teacher, device, kind="check")
    assert await device.refusal("answer", **at, choice=choice) == "stale-question"
    asked = await device.take_check("Ana", wrong=12)
    await until(lambda: teacher.pupil("Ana")["wrong_in_a_row"] == 12)
    assert teacher.pupil("Ana")["last_wrong"]["asked"]["number"] == asked[-1]["shown"]["number"]


async def test_past_the_most_answers_a_pupil_is_told_why(teacher, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ANSWERS", 0)
    device = await teacher.device("Ana")
    await begin(teacher, device, kind="check")
    at = device.step_of("Ana")
    assert await device.refusal("answer", **at, choice="odd") == "too-many-answers"


async def test_a_tables_questions_are_marked_by_the_rules_for_one_pupil_once(teacher):
    device = await teacher.device("Ana", "Ben")
    await begin(teacher, device, **GAME)
    eaten = {"showing": ["odd-eater", "7"], "numbers": [None, 7]}
    calls = [(0, eaten, "1"), (0, eaten, "0"), (1, {"before": 7, "card": "-3"}, "4")]
    marks = [
        (await device.do("call", pupil=pupil, match=1, round=1, question=question, choice=choice))
        for pupil, question, choice in calls
    ]
    assert [mark["right"] for mark in marks] == [False, True, True]
    stored = [(await teacher.do("answers", pupil=pupil, meeting=1))["answers"] for pupil in (0, 1)]
    assert [[(a["skill"], a["score"]) for a in each] for each in stored] == [
        [("odd-even", 0)], [("adding", 1)]
    ]  # fmt: skip
    hole = {"showing": ["black-hole", "7"], "numbers": [None, 7]}
    facts = {"pupil": 0, "match": 1, "round": 1, "choice": "0"}
    assert await device.refusal("call", **facts, question=hole) == "bad-message"


async def test_a_mission_is_marked_step_by_step_with_its_game_at_a_table(teacher, school):
    missions = (mission for world in files.worlds() for mission in world.missions)
    mission = next(m for m in missions if any(isinstance(step, Play) for step in m.steps))
    device = await teacher.device("Ana")
    await begin(teacher, device, kind="mission", mission=mission.id)
    for step in range(len(mission.steps)):
        at = device.step_of("Ana")
        kind = (await device.do("pose", **at))["kind"]
        if kind == "task":
            assert await device.refusal("advance", **at) == "bad-message"
            classroom = await school.classes.load(teacher.class_id)
            task = activities.task(activities.question(classroom, classroom.pupils[0], step))
            await device.do("answer", **at, choice=task.answers[0])
            continue
        if kind == "game":
            table = await device.sit()
            assert await device.refusal("advance", **at) == "not-over"
            await table.do("forfeit", seat=0, match=1)
            await until(lambda table=table: table.room["status"] == "over")
        await device.do("advance", **at)
    assert (device.pupil("Ana")["stars"] in (1, 2), device.pupil("Ana")["room"]) == (True, None)


def practice(is_right, count):
    rng, answers = Random(1), []
    for _ in range(count):
        level = skills.next_level([skills.Answer(a.level, a.score) for a in answers], rng)
        score = float(is_right(level, rng))
        answers.append(Answer(1, 1, "practice", 0, "", "adding", level, score, {}, "", []))
    return report.judge(answers)["verdict"]


def test_practice_tells_only_once_it_has_shown_enough():
    assert practice(lambda level, rng: True, 7) == "too-few"
    assert practice(lambda level, rng: True, 20) == "secure"
    assert practice(lambda level, rng: False, 7) == "too-few"
    assert practice(lambda level, rng: rng.random() < 0.3, 12) == "needs-help"
    assert practice(lambda level, rng: level < 3, 30) == "needs-help"


def test_the_report_finds_simulated_guessers_and_spares_those_who_know():
    found = rates(classes=60, seed=1)
    assert found[0.5] >= 0.9
    assert found[0.9] <= 0.05
