import saucer
from saucer.games.impact_zone.lessons import LESSONS


def test_the_rivals_script_is_legal_whatever_the_learner_calls():
    lesson = LESSONS["first"]
    match = saucer.new("impact-zone", seed=lesson.seed, **lesson.options)
    script = list(lesson.script[1])
    while script:
        seat = match.to_act[-1]
        match.play(seat, script.pop(0) if seat == 1 else match.legal(0)[0])
    assert match.view(None)["phase"] == "call"
    assert len(match.view(None)["seats"][1]["called"]) == len(lesson.script[1]) - 13
