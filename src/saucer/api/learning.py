"""The requests of puzzles and practice. The page keeps a child's answers, and sends them along."""

from saucer.engine.chance import check_seed
from saucer.engine.types import Json
from saucer.learning import skills, tasks
from saucer.learning.missions import files
from saucer.learning.missions.mission import Ask
from saucer.learning.skills import Answer
from saucer.learning.tasks import Task, TaskId
from saucer.rooms.fields import bad_message, field, optional


def pose_task(body: Json) -> Json:
    """The task with this `id`, or else the next one for this `history`, among these `skills`."""
    if body.get("id") is not None:
        return {"id": body["id"]} | _task(body).pose()
    among = [*map(tasks.check_skill, optional(body, "skills", list) or skills.SKILLS)]
    chosen = tasks.choose(_history(body), among, str(check_seed(body.get("seed"))))
    return {"id": chosen._asdict()} | tasks.make(chosen).pose()


def mark_task(body: Json) -> Json:
    return _task(body).mark(field(body, "choice", str))


def standings(body: Json) -> Json:
    history = _history(body)
    return {"skills": {skill: skills.standing(history[skill]) for skill in skills.SKILLS}}


def _task(body: Json) -> Task:
    """Its `id` is a `TaskId`, or names a step of a mission."""
    given = field(body, "id", dict)
    seed = field(given, "seed", str)
    if "mission" in given:
        _, mission = files.find(field(given, "mission", str))
        return mission.step(field(given, "step", int), Ask).task(str(check_seed(seed)))
    game, skill = optional(given, "game", str), field(given, "skill", str)
    return tasks.make(TaskId(game, skill, field(given, "level", int), seed))


def _history(body: Json) -> dict[str, list[Answer]]:
    """`history` has, for each skill, a list of [level, score], oldest first."""
    given = optional(body, "history", dict) or {}
    return {skill: [*map(_answer, optional(given, skill, list) or ())] for skill in skills.SKILLS}


def _answer(pair: object) -> Answer:
    if not (isinstance(pair, list) and len(pair) == 2 and pair[1] in skills.SCORES):
        raise bad_message("an answer in its 'history' must be a level and a score of 0, 0.5 or 1")
    return Answer(tasks.check_level(pair[0]), pair[1])
