"""The guided games."""

from saucer.engine.game import Lesson

# The guide in web/table/lesson.js relies on these zones. It has the learner find each kind of
# thing, and hide a coyote and a piece in the zones that the rival calls first.
_HIDES = (19, 2, 7, 40, 34, 15, 25, 13, 29, 22, 5, 36, 32)
_CALLS = (17, 26, 42, 8, 35, 1, 21, 36)

LESSONS = {
    "first": Lesson(
        options={"zones": 42, "first": 0, "gold": 0},
        script={1: [*(f"hide {zone}" for zone in _HIDES), *(f"call {zone}" for zone in _CALLS)]},
    )
}
