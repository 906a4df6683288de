"""How often simulated learners are right, when the ratings choose their questions.

These are simulations, and no child took part. A learner knows a level's answer with a chance that
falls along a logistic curve, guesses otherwise, and slips now and then. The curve is not the one
that the ratings assume, and its steepness differs from learner to learner.
"""

from math import exp
from random import Random
from statistics import fmean

from saucer.engine.puzzles import LEVELS
from saucer.learning import questions, skills

LEARNERS = 300
SLIP = 0.03
BAND = (0.70, 0.85)
SPANS = {"1–10": slice(0, 10), "11–20": slice(10, 20), "21–60": slice(20, 60)}


def chances(skill: str, ability: float, rng: Random, fixed_level: int | None = None) -> list[float]:
    """One learner's chance of being right at each question. At `ability`, half are known."""
    steepness = rng.uniform(0.6, 1.4)
    answers: list[skills.Answer] = []
    found = []
    for _ in range(60):
        level = fixed_level or skills.next_level(answers, rng)
        guess = 1 / len(questions.make(skill, level, rng).choices)
        knows = 1 / (1 + exp(steepness * (level - ability)))
        found.append(knows * (1 - SLIP) + (1 - knows) * guess)
        answers.append(skills.Answer(level, float(rng.random() < found[-1])))
    return found


def main() -> None:
    rng = Random(1)
    print(f"Share right, by question. {LEARNERS} simulated learners a row, over three skills.\n")
    print("ability", *SPANS, "in band, 21–60", "always level 5", sep="\t")
    for ability in LEVELS[1:]:
        chosen = [questions.SKILLS[number % 3] for number in range(LEARNERS)]
        runs = [chances(skill, ability, rng) for skill in chosen]
        fixed = fmean(fmean(chances(skill, ability, rng, fixed_level=5)) for skill in chosen[:30])
        means = [fmean(fmean(run[span]) for run in runs) for span in SPANS.values()]
        in_band = fmean(BAND[0] <= fmean(run[20:]) <= BAND[1] for run in runs)
        print(ability, *(f"{share:.0%}" for share in (*means, in_band, fixed)), sep="\t")


if __name__ == "__main__":
    main()
