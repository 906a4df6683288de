from collections import Counter
from random import Random

import pytest

from saucer.engine.puzzles import LEVELS
from saucer.learning import questions


def is_right(kind, facts, choice):
    if kind == "odd-or-even":
        return (choice == "even") == (facts["number"] in range(0, 21, 2))
    number = int(choice)
    if kind == "find-parity":
        return (facts["parity"] == "even") == (number in range(0, 21, 2))
    if kind in ("biggest", "smallest"):
        return number == sorted(facts["numbers"])[-1 if kind == "biggest" else 0]
    whole = {"change": number, "result": number} | facts
    return whole["start"] + whole["change"] * (1 if whole["adds"] else -1) == whole["result"]


@pytest.mark.parametrize("skill", questions.SKILLS)
def test_each_question_has_one_right_choice_within_twenty_at_no_favourite_place(skill):
    for level in LEVELS:
        rng = Random(level)
        made = [questions.make(skill, level, rng) for _ in range(200)]
        for kind, facts, choices, answer in made:
            assert [choice for choice in choices if is_right(kind, facts, choice)] == [answer]
            numbers = [*facts.values(), *(int(c) for c in choices if c.isdigit())]
            assert all(0 <= number <= 20 for number in numbers if type(number) is int)
        places = Counter(question.choices.index(question.answer) for question in made)
        assert max(places.values()) < 120, level


def test_odd_and_even_is_asked_of_every_number_to_twenty():
    rng = Random(0)
    asked = [questions.make("odd-even", level, rng) for level in range(1, 9) for _ in range(100)]
    assert {question.facts["number"] for question in asked} == set(range(1, 21))
