from random import Random
from statistics import fmean

import pytest

from benchmarks.learning.ratings import chances
from saucer.learning import skills
from saucer.learning.skills import HELPED, RIGHT, WRONG, Answer


def play(score_at, count, seed=0):
    rng, answers = Random(seed), []
    for _ in range(count):
        level = skills.next_level(answers, rng)
        answers.append(Answer(level, score_at(level)))
    return answers


def test_a_newcomer_starts_at_the_first_level_with_every_cue():
    assert skills.next_level([], Random(0)) == 1
    assert skills.standing([]) == {
        "answers": 0, "right": 0, "helped": 0, "enough": False,
        "level": 1, "learned": 0, "cues": ["colour", "dots"],
    }  # fmt: skip


def test_the_cues_fade_as_the_levels_rise():
    assert [skills.cues(level) for level in (3, 4, 6, 7)] == [
        ("colour", "dots"), ("dots",), ("dots",), ()
    ]  # fmt: skip


def test_a_child_who_is_always_right_reaches_the_top_and_loses_the_cues():
    answers = play(lambda level: RIGHT, 20)
    assert answers[-1].level == 10
    assert (skills.standing(answers)["learned"], skills.standing(answers)["cues"]) == (3, [])


@pytest.mark.parametrize("score", [WRONG, HELPED])
def test_wrong_answers_and_hints_keep_a_child_at_the_first_level(score):
    answers = play(lambda level: score, 30)
    assert ({answer.level for answer in answers}, skills.stages_learned(answers)) == ({1}, 0)


def test_a_child_who_only_matches_colours_has_learned_only_the_first_stage():
    rng = Random(1)

    def score_at(level):
        return RIGHT if "colour" in skills.cues(level) or rng.random() < 0.5 else WRONG

    standings = [skills.standing(play(score_at, 60, seed)) for seed in range(40)]
    assert sum((s["learned"], s["cues"]) == (1, ["colour", "dots"]) for s in standings) >= 38


def test_easy_questions_do_not_lift_a_child_to_hard_ones():
    answers = [Answer(3, RIGHT)] * 100
    assert (skills.rating(answers), skills.stages_learned(answers)) == (4.5, 1)


def test_mistakes_at_harder_levels_do_not_undo_a_stage_but_a_long_fall_does():
    answers = [Answer(level, RIGHT) for level in (1, 2, 3, 4, 5, 5, 6, 6, 6, 7, 7, 8)]
    answers += [Answer(8, WRONG), Answer(7, RIGHT), Answer(7, RIGHT)] * 3
    assert (skills.stages_learned(answers), skills.standing(answers)["cues"]) == (2, ["dots"])
    answers += [Answer(4, WRONG)] * 5
    assert skills.stages_learned(answers) < 2


@pytest.mark.parametrize("ability", [2, 6, 10])
def test_simulated_learners_settle_near_three_in_four(ability):
    rng = Random(ability)
    runs = [chances("odd-even", ability, rng) for _ in range(30)]
    assert 0.70 <= fmean(fmean(run[20:30]) for run in runs) <= 0.85
