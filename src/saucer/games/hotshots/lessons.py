"""The guided games."""

from saucer.engine.game import Lesson

LESSONS: dict[str, Lesson] = {}
