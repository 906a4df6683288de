import pytest

from saucer.api.learning import mark_task, pose_task, standings
from saucer.engine.errors import Refusal

ID = {"game": None, "skill": "odd-even", "level": 8, "seed": "a"}


def test_a_task_is_made_again_from_its_id_and_marked():
    posed = pose_task({"id": ID})
    assert posed == pose_task({"id": posed["id"]})
    assert (posed["choices"], posed["cues"], "answers" in posed) == (["odd", "even"], [], False)
    marks = [mark_task({"id": ID, "choice": choice})["right"] for choice in posed["choices"]]
    assert marks == [posed["shown"]["number"] % 2 == 1, posed["shown"]["number"] % 2 == 0]


def test_the_next_task_follows_the_answers_in_its_own_skill():
    history = {"adding": [[level, 1] for level in range(1, 11)] + [[10, 1]] * 10}
    levels = {
        skill: pose_task({"history": history, "skills": [skill]})["level"]
        for skill in ("adding", "comparing")
    }
    assert levels == {"adding": 10, "comparing": 1}
    learned = {name: s["learned"] for name, s in standings({"history": history})["skills"].items()}
    assert learned == {"comparing": 0, "odd-even": 0, "adding": 3, "deducing": 0}


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        (pose_task, {"skills": ["flying"]}, "no skill called"),
        (pose_task, {"skills": [[]]}, "no skill called"),
        (pose_task, {"history": {"adding": [[1, 2]]}}, "a level and a score"),
        (standings, {"history": {"adding": [[11, 1]]}}, "from 1 to 10"),
        (pose_task, {"id": ID | {"level": 0}}, "from 1 to 10"),
        (pose_task, {"id": ID | {"skill": "deducing"}}, "no plain questions"),
        (pose_task, {"id": ID | {"game": "chess"}}, "no puzzles of 'chess'"),
        (mark_task, {"id": ID, "choice": "both"}, "no choice 'both'"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(route, body, cause):
    with pytest.raises(Refusal, match=cause):
        route(body)


def test_a_skill_is_met_in_plain_questions_before_any_games_puzzle():
    def games(answers):
        request = {"history": {"odd-even": [[1, 1]] * answers}, "skills": ["odd-even"]}
        return {pose_task(request | {"seed": seed})["game"] for seed in range(12)}

    assert (games(2), games(3)) == ({None}, {None, "hotshots"})
