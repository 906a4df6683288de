"""The guided games."""

from saucer.engine.game import Lesson

# The guide (web/table/lesson.js) knows these zones. It leads the learner past one of
# each kind of find, and starts them off with a coyote and a piece under the rival's first calls.
_HIDES = (19, 2, 7, 40, 34, 15, 25, 13, 29, 22, 5, 36, 32)
_CALLS = (17, 26, 42, 8, 35, 1, 21, 36)

LESSONS = {
    "first": Lesson(
        options={"zones": 42, "first": 0, "gold": 0},
        script={1: [*(f"hide {zone}" for zone in _HIDES), *(f"call {zone}" for zone in _CALLS)]},
    )
}
