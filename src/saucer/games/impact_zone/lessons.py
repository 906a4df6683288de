"""The guided games. The guides in `web/table/` rely on these zones."""

from collections.abc import Sequence

from saucer.engine.game import Lesson


def _rival(hides: Sequence[int], calls: Sequence[int]) -> dict[int, list[str]]:
    return {1: [*(f"hide {zone}" for zone in hides), *(f"call {zone}" for zone in calls)]}


LESSONS = {
    # The learner finds each kind of thing, and hides a coyote and a piece where the rival begins.
    "first": Lesson(
        options={"zones": 42, "first": 0, "gold": 0},
        script=_rival(
            hides=(19, 2, 7, 40, 34, 15, 25, 13, 29, 22, 5, 36, 32),
            calls=(17, 26, 42, 8, 35, 1, 21, 36),
        ),
    ),
    # One piece lies alone, to be reasoned out. Six lie in a clump, which one number gives away.
    "scanner": Lesson(
        options={"zones": 25, "first": 0, "gold": 0, "scanner": True},
        script=_rival(
            hides=(4, 18, 17, 19, 22, 23, 24, 1, 12, 15, 21, 10, 25),
            calls=(13, 8, 12, 18, 14, 16, 20, 6, 10, 4),
        ),
    ),
}
