"""What a class can do: wait, play a game, go on a mission, practise, or take the check."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from saucer import registry
from saucer.classroom import seating
from saucer.classroom.state import Classroom, Pupil, Table
from saucer.engine.errors import Refusal, unknown
from saucer.engine.types import Json
from saucer.learning import check, skills, tasks
from saucer.learning.missions import files
from saucer.learning.missions.mission import Ask, Mission, Play
from saucer.learning.tasks import Task, TaskId
from saucer.rooms.create import Plan, plan_from_request
from saucer.rooms.entries import Entry
from saucer.rooms.fields import field, optional

KINDS = ("wait", "game", "mission", "practice", "check")

_USUAL_ROBOT = "gentle"
_TASKS_KEPT = 2048


class CheckQuestion(NamedTuple):
    seed: str
    step: int


class MissionQuestion(NamedTuple):
    mission: str
    seed: str
    step: int


Question = TaskId | CheckQuestion | MissionQuestion


def check_activity(asked: Json) -> Json:
    """The activity that a teacher asks for, as it is stored."""
    match kind := field(asked, "kind", str):
        case "wait" | "check":
            return {"kind": kind}
        case "game":
            plan = plan_from_request({"game": asked.get("game"), "options": asked.get("options")})
            options = registry.get(plan.game).check_options(plan.options)
            robot = optional(asked, "robot", str) or _USUAL_ROBOT
            registry.bot(plan.game, robot)
            facts = {"options": options.record(), "players": options.players, "robot": robot}
            return {"kind": kind, "game": plan.game, **facts}
        case "mission":
            return {"kind": kind, "mission": files.find(field(asked, "mission", str))[1].id}
        case "practice":
            among = [*map(tasks.check_skill, optional(asked, "skills", list) or skills.SKILLS)]
            return {"kind": kind, "skills": [skill for skill in skills.SKILLS if skill in among]}
    raise Refusal("bad-message", unknown("activity", kind, KINDS))


def mission_of(classroom: Classroom) -> Mission:
    return files.find(classroom.activity["mission"])[1]


def length(classroom: Classroom, pupil: Pupil) -> int | None:
    """How many steps the activity has for this pupil. None if it goes on until it is ended."""
    match classroom.activity["kind"]:
        case "check":
            return check.QUESTIONS
        case "mission":
            return len(mission_of(classroom).steps)
        case "practice" if classroom.ending:
            return 0 if pupil.last_step is None else pupil.last_step + 1
        case "practice":
            return None
    return 0


def is_done(classroom: Classroom, pupil: Pupil) -> bool:
    steps = length(classroom, pupil)
    return steps is not None and len(pupil.steps) >= steps


def question_name(classroom: Classroom, step: int) -> str:
    return f"{classroom.activity_number}/{step}"


def question(classroom: Classroom, pupil: Pupil, step: int) -> Question | None:
    """What this pupil is asked at this step, however often that is looked up. None if nothing."""
    activity, seed = classroom.activity, f"{classroom.seed}/{pupil.number}"
    if activity["kind"] == "check":
        return CheckQuestion(seed, step)
    if activity["kind"] == "mission":
        is_task = isinstance(mission_of(classroom).steps[step], Ask)
        return MissionQuestion(activity["mission"], seed, step) if is_task else None
    history: dict[str, list[skills.Answer]] = {}
    for answer in pupil.answers:
        if answer.question == question_name(classroom, step):
            break
        history.setdefault(answer.skill, []).append(skills.Answer(answer.level, answer.score))
    return tasks.choose(history, activity["skills"], f"{seed}/{step}")


@lru_cache(maxsize=_TASKS_KEPT)
def task(asked: Question) -> Task:
    """It may take 50 ms, so call it off the event loop."""
    if isinstance(asked, CheckQuestion):
        return check.task(asked.seed, asked.step)
    if isinstance(asked, MissionQuestion):
        mission = files.find(asked.mission)[1]
        seed = _posed_mission(asked.mission, asked.seed)[asked.step]["task"]["id"]["seed"]
        return mission.step(asked.step, Ask).task(seed)
    return tasks.make(asked)


@lru_cache(maxsize=_TASKS_KEPT)
def _posed_mission(mission: str, seed: str) -> list[Json]:
    """All steps are posed together, so that no task comes twice."""
    return files.find(mission)[1].pose(seed)


def due_entries(classroom: Classroom, present: Collection[int]) -> list[Entry]:
    """The tables that the activity needs, for the pupils who are here."""
    if classroom.activity["kind"] == "game" and not classroom.ending:
        return seating.fill(classroom, present)
    if classroom.activity["kind"] != "mission":
        return []
    mission, tables = mission_of(classroom), classroom.tables.copy()
    for pupil in classroom.pupils.values():
        step = len(pupil.steps)
        plays = step < len(mission.steps) and isinstance(mission.steps[step], Play)
        if plays and pupil.holder and pupil.number in present and not classroom.table_of(pupil):
            seats = (
                registry.get(mission.game).check_options(mission.step(step, Play).options).players
            )
            table = seating.new_table(tables, [pupil.number, *[None] * (seats - 1)], step)
            tables[table.number] = table
    return [seating.table_entry(tables[number]) for number in tables.keys() - classroom.tables]


def room_plan(classroom: Classroom, table: Table) -> Plan:
    """For a table's room, with a robot in every seat. The class then seats its pupils."""
    activity = classroom.activity
    if table.step is None:
        robots = [{"kind": "bot", "level": activity["robot"]}] * len(table.pupils)
        return Plan(activity["game"], activity["options"], robots, table=table.number)
    mission = mission_of(classroom)
    seat = {"kind": "bot", "level": mission.step(table.step, Play).rival}
    asked = {"game": mission.game, "mission": mission.id, "step": table.step, "seats": [seat]}
    return plan_from_request(asked)._replace(table=table.number)
