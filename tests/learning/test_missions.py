"""Every mission can be won by understanding, and seldom by luck. The children here are programs."""

from random import Random

import pytest

from saucer.api.learning import mark_task, pose_task
from saucer.api.missions import pose_mission, star_map, stars
from saucer.engine.errors import Refusal
from saucer.learning.missions import files
from saucer.learning.missions.mission import Ask, Play, Show
from tests.support.missions import play_game, solve

WORLDS = files.worlds()
MISSIONS = {mission.id: mission for world in WORLDS for mission in world.missions}
FIRST, SECOND, *_, LAST = ([mission.id for mission in world.missions] for world in WORLDS)


def test_six_worlds_rescue_six_aliens_on_six_planets():
    assert len(MISSIONS) >= 24
    assert [w.rescues for w in WORLDS] == ["comet", "halo", "luna", "truffle", "gem", "draco"]
    assert len({world.planet for world in WORLDS}) == 6
    for world in WORLDS:
        files.check(world)
    assert all(isinstance(mission.steps[0], Show) for mission in MISSIONS.values())


@pytest.mark.parametrize("name", MISSIONS)
def test_understanding_earns_three_stars(name):
    mission, scores = MISSIONS[name], []
    for number, step in enumerate(pose_mission({"mission": name, "seed": "a"})["steps"]):
        if step["kind"] == "task":
            marked = mark_task({"id": step["task"]["id"], "choice": solve(step["task"])})
            scores.append(int(marked["right"]))
        elif step["kind"] == "game":
            match = play_game(mission, number, "hard")
            scores.append(mission.steps[number].score(match, is_first_try=True))
        else:
            scores.append(0)
    assert scores == [int(not isinstance(step, Show)) for step in mission.steps]
    assert stars({"mission": name, "scores": scores}) == {"stars": 3}


def random_scores(mission, number):
    """Scores that tapping at random gets at this step, each as likely as the others."""
    step = mission.steps[number]
    if isinstance(step, Play):
        return [step.score(play_game(mission, number, "random", n), True) for n in range(12)]
    if isinstance(step, Ask):
        task = step.task(f"random/{number}")
        return [choice in task.answers for choice in task.choices]
    return [0]


@pytest.mark.parametrize("name", MISSIONS)
def test_tapping_at_random_earns_a_star_but_seldom_three_and_seldom_skips_a_world(name):
    mission, rng = MISSIONS[name], Random(1)
    chances = [random_scores(mission, number) for number in range(len(mission.steps))]
    earned = [mission.stars([*map(rng.choice, chances)]) for _ in range(1000)]
    assert min(earned) == 1
    assert earned.count(3) < 50
    if any(mission is world.missions[-1] for world in WORLDS):
        assert earned.count(1) > 800


def test_one_hint_still_earns_three_stars_and_two_mistakes_two():
    mission = MISSIONS[FIRST[0]]
    tried = ([1, 1, 1, 1, 1, 0.5], [1, 1, 1, 1, 1, 0], [1, 1, 1, 1, 0, 0], [1, 1, 1, 0, 0, 0])
    assert [mission.stars([0] * 4 + scores) for scores in tried] == [3, 2, 2, 1]


def test_a_seed_gives_the_same_tasks_again_and_none_twice():
    posed = pose_mission({"mission": FIRST[0]})
    assert posed == pose_mission({"mission": FIRST[0], "seed": posed["seed"]})
    tasks = [step["task"] for step in pose_mission({"mission": FIRST[0], "seed": 1})["steps"][4:]]
    assert len({str(task["shown"]) for task in tasks}) == len(tasks)
    assert pose_task({"id": tasks[0]["id"]}) == tasks[0]


def look(earned):
    seen = star_map({"stars": earned})
    opened = [m["id"] for world in seen["worlds"] for m in world["missions"] if m["open"]]
    return seen["next"], opened, [world["finished"] for world in seen["worlds"]].count(True)


def test_missions_open_one_by_one_and_each_worlds_last_is_always_open():
    lasts = [world.missions[-1].id for world in WORLDS]
    assert look({}) == (FIRST[0], [FIRST[0], *lasts], 0)
    assert look({FIRST[0]: 1}) == (FIRST[1], [*FIRST[:2], *lasts], 0)
    assert look(dict.fromkeys(FIRST, 1)) == (SECOND[0], [*FIRST, SECOND[0], *lasts[1:]], 1)
    assert look(dict.fromkeys(MISSIONS, 1)) == (None, [*MISSIONS], 6)


def test_two_stars_in_a_worlds_last_mission_skip_ahead_and_one_does_not():
    assert look({FIRST[-1]: 1}) == look({})
    assert look({FIRST[-1]: 2}) == look(dict.fromkeys(FIRST, 1))
    assert look({LAST[-1]: 2}) == (FIRST[0], [*MISSIONS], 1)


def test_what_is_no_number_of_stars_counts_for_nothing():
    odd = dict(zip(FIRST, ["3", True, -1, {}, 0], strict=False)) | {"chess/mate": 3}
    assert star_map({"stars": odd}) == star_map({})
    assert star_map({"stars": {FIRST[0]: 99}})["stars"] == 3


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        (pose_mission, {"mission": "hotshots/biger"}, "Did you mean 'hotshots/bigger'"),
        (pose_mission, {"mission": FIRST[0], "seed": []}, "'seed' must be"),
        (stars, {"mission": FIRST[0], "scores": [1]}, "for each of 10 steps"),
        (stars, {"mission": FIRST[0], "scores": [2] * 10}, "0, 0.5 or 1"),
        (pose_task, {"id": {"mission": FIRST[0], "step": 0, "seed": ""}}, "no task at step 0"),
        (pose_task, {"id": {"mission": FIRST[0], "step": -1, "seed": ""}}, "no task at step -1"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(route, body, cause):
    with pytest.raises(Refusal, match=cause):
        route(body)
