"""Whom the report says needs help, in simulated classes that take the check. No child took part."""

from collections import Counter
from random import Random

from saucer.classroom import activities, report
from saucer.classroom.log import first_entry
from saucer.classroom.state import Classroom
from saucer.learning import check
from saucer.rooms.entries import entry

CHANCES = (0.5, 0.7, 0.9)
"""Of a right answer. A pupil who guesses has the first."""
PUPILS = 28


def simulate(rng: Random) -> list[tuple[float, str]]:
    """Each pupil's chance, and the report's verdict."""
    classroom = Classroom("", first_entry("k" * 32))
    classroom.apply(entry("activity", activity={"kind": "check"}, seed=""))
    chances = rng.choices(CHANCES, k=PUPILS)
    for pupil, chance in enumerate(chances):
        classroom.apply(entry("pupil", name=f"Pupil {pupil}"))
        for step in range(check.QUESTIONS):
            asked = {"question": activities.question_name(classroom, step), "asked": {}}
            marks = {"score": float(rng.random() < chance), "choice": "", "answers": []}
            classroom.apply(
                entry("answer", pupil=pupil, skill="odd-even", level=8, **asked, **marks)
            )
    pupils = report.report(classroom)["pupils"]
    verdicts = [pupil["meetings"][0]["skills"]["odd-even"]["verdict"] for pupil in pupils]
    return [*zip(chances, verdicts, strict=True)]


def rates(classes: int, seed: int) -> dict[float, float]:
    """For each chance, the share of its pupils who are said to need help."""
    rng = Random(seed)
    found = Counter(pupil for _ in range(classes) for pupil in simulate(rng))
    return {
        chance: found[chance, "needs-help"] / sum(n for (c, _), n in found.items() if c == chance)
        for chance in CHANCES
    }


if __name__ == "__main__":
    print(f"1,000 simulated classes of {PUPILS}.")
    for chance, share in rates(1000, seed=1).items():
        print(f"Right {chance:.0%} of the time: {share:.1%} are said to need help.")
