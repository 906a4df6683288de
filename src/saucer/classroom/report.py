"""For each pupil and skill: secure, needs help, or too few answers to say."""

from collections.abc import Sequence
from typing import Literal

from saucer.classroom.state import Answer, Classroom, Pupil
from saucer.engine.types import Json
from saucer.learning import check, skills

Verdict = Literal["secure", "needs-help", "too-few"]

_FEWEST, _LATEST = 8, 12
"""A verdict outside the check needs this many answers, and looks at no more than that many."""
_SECURE_SHARE, _HELP_SHARE = 0.75, 2 / 3
_MOST_LISTED = 400
_MISTAKES_SHOWN = 3


def report(classroom: Classroom) -> Json:
    """Each pupil has, for every meeting in which they answered, its skills by name."""
    pupils = [
        {"pupil": pupil.number, "name": pupil.label, "meetings": _by_meeting(pupil)}
        for pupil in classroom.pupils.values()
    ]
    return {"meetings": classroom.meetings, "skills": [*skills.SKILLS], "pupils": pupils}


def answers_of(pupil: Pupil, meeting: int) -> list[Json]:
    """The answers behind a pupil's verdicts, oldest first. Meetings count from 1."""
    return [describe(a) for a in pupil.answers if a.meeting == meeting][-_MOST_LISTED:]


def describe(answer: Answer) -> Json:
    shown = ("kind", "at", "skill", "level", "score", "asked", "choice", "answers")
    return {key: getattr(answer, key) for key in shown}


def judge(answers: Sequence[Answer]) -> Json:
    """For the answers of one pupil, skill and meeting. The latest conclusive check decides."""
    checks: dict[int, list[bool]] = {}
    for answer in answers:
        if answer.kind == "check":
            checks.setdefault(answer.activity, []).append(answer.score == skills.RIGHT)
    conclusive = [marks for marks in checks.values() if check.has_passed(marks) is not None]
    found: Json = {"answers": len(answers), "right": _right(answers), "check": None}
    if not conclusive:
        return found | {"verdict": _verdict(answers)}
    verdict = "secure" if check.has_passed(conclusive[-1]) else "needs-help"
    return found | {
        "verdict": verdict,
        "check": {"answers": len(conclusive[-1]), "right": sum(conclusive[-1])},
    }


def _verdict(answers: Sequence[Answer]) -> Verdict:
    """Practice keeps every pupil near three in four, so the level must count as well."""
    rating = skills.rating([skills.Answer(answer.level, answer.score) for answer in answers])
    with_every_cue, *_, without_cues = skills.STAGES
    uncued = [answer for answer in answers if answer.level in without_cues][-_LATEST:]
    latest = answers[-_LATEST:]
    if len(uncued) >= _FEWEST and _right(uncued) >= _SECURE_SHARE * len(uncued):
        return "secure"
    if len(latest) < _FEWEST or rating >= without_cues[0]:
        return "too-few"
    is_often_wrong = _right(latest) <= _HELP_SHARE * len(latest)
    leans_on_cues = len(answers) >= 2 * _FEWEST and rating <= with_every_cue[-1]
    return "needs-help" if is_often_wrong or leans_on_cues else "too-few"


def _right(answers: Sequence[Answer]) -> int:
    return sum(answer.score == skills.RIGHT for answer in answers)


def _by_meeting(pupil: Pupil) -> list[Json]:
    groups: dict[int, dict[str, list[Answer]]] = {}
    for answer in pupil.answers:
        groups.setdefault(answer.meeting, {}).setdefault(answer.skill, []).append(answer)
    return [
        {"meeting": meeting, "skills": {skill: _finding(of) for skill, of in by_skill.items()}}
        for meeting, by_skill in groups.items()
    ]


def _finding(answers: Sequence[Answer]) -> Json:
    """A verdict of "needs help" comes with the latest mistakes, so that they print with it."""
    found = judge(answers)
    if found["verdict"] != "needs-help":
        return found
    wrong = [answer for answer in answers if answer.score == skills.WRONG]
    return found | {"mistakes": [*map(describe, wrong[-_MISTAKES_SHOWN:])]}
