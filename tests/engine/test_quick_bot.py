import pytest

import saucer
from saucer.engine.quick_bot import quick_chooser

BIG_ORBITS = {"5": 6, "9": 6, "odd-eater": 2, "germ": 1, "+1": 9, "-2": 9}


@pytest.mark.parametrize(
    ("game", "level", "options"),
    [
        ("hotshots", "easy", {}),
        ("hotshots", "easy", {"players": 4, "powers": "number"}),
        ("hotshots", "easy", {"hand": 3}),
        ("hotshots", "easy", {"deck": BIG_ORBITS, "rounds": 8}),
        ("impact-zone", "easy", {}),
        ("impact-zone", "gentle", {"scanner": True}),
    ],
)
def test_a_bot_chooses_the_same_without_a_view_as_with_one(game, level, options):
    without_view = 0
    for seed in range(8):
        match = saucer.new(game, seed=seed, **options)
        usual, quick = (saucer.bot(game, level, seed=seed) for _ in range(2))
        choose = quick_chooser(quick, match)
        while not match.over:
            seat = match.to_act[0]
            view, legal = match.view(seat), match.legal(seat)
            action = choose(seat, legal) if len(legal) > 1 else None
            without_view += action is not None
            action = action or quick.choose(view, legal)
            assert action == usual.choose(view, legal)
            match.play(seat, action)
    assert without_view > 20
