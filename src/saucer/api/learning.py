"""The requests of puzzles and practice. The page keeps a child's answers, and sends them along."""

from saucer.engine.chance import check_seed
from saucer.engine.types import Json
from saucer.learning import skills, tasks
from saucer.learning.skills import Answer
from saucer.learning.tasks import TaskId
from saucer.rooms.fields import bad_message, field, optional

_SCORES = (skills.RIGHT, skills.HELPED, skills.WRONG)


def pose_task(body: Json) -> Json:
    """The task with this `id`, or else the next one for this `history`, among these `skills`."""
    if body.get("id") is None:
        among = optional(body, "skills", list) or [*skills.SKILLS]
        if not all(skill in skills.SKILLS for skill in among):
            raise bad_message(f"its 'skills' must be among {', '.join(skills.SKILLS)}")
        chosen = tasks.choose(_history(body), among, str(check_seed(body.get("seed"))))
    else:
        chosen = _task_id(body)
    return {"id": chosen._asdict()} | tasks.make(chosen).pose()


def mark_task(body: Json) -> Json:
    return tasks.make(_task_id(body)).mark(field(body, "choice", str))


def standings(body: Json) -> Json:
    history = _history(body)
    return {"skills": {skill: skills.standing(history[skill]) for skill in skills.SKILLS}}


def _task_id(body: Json) -> TaskId:
    given = field(body, "id", dict)
    game, skill = optional(given, "game", str), field(given, "skill", str)
    return TaskId(game, skill, field(given, "level", int), field(given, "seed", str))


def _history(body: Json) -> dict[str, list[Answer]]:
    """`history` has, for each skill, a list of [level, score], oldest first."""
    given = optional(body, "history", dict) or {}
    return {skill: [*map(_answer, optional(given, skill, list) or ())] for skill in skills.SKILLS}


def _answer(pair: object) -> Answer:
    if not (isinstance(pair, list) and len(pair) == 2 and pair[1] in _SCORES):
        raise bad_message("an answer in its 'history' must be a level and a score of 0, 0.5 or 1")
    return Answer(tasks.check_level(pair[0]), pair[1])
