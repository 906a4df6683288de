"""Players with a past, and tasks on the page."""

from saucer.learning import tasks
from saucer.learning.tasks import TaskId
from tests.support.browser import preset

STAGE_ONE = [1, 2, *[3] * 10]
STAGE_TWO = [1, 2, 3, 4, *[5] * 4, *[6] * 6]
"""The levels of right answers that show these stages, and no more."""


def add_player(page, name, **progress):
    """Their id is their name in lower case."""
    key = f"player.{name.lower()}"
    preset(page.context, key, {"version": 1, "name": name, "face": "luna", "added": ord(name[0])})
    for section, value in progress.items():
        preset(page.context, f"{key}.progress.{section}", value)


def right_at(levels):
    return [[at, level, 1, f"task-{at}"] for at, level in enumerate(levels)]


def stored(page, section, player="ana"):
    key = f"saucer.v1.player.{player}.progress.{section}"
    return page.evaluate("(key) => JSON.parse(localStorage[key] ?? '{}')", key)


def scores(page, skill):
    return [score for _, _, score, _ in stored(page, "skills").get(skill, [])]


def question(skill, level, **shown):
    """The id of a plain question that shows these facts."""
    for seed in range(10_000):
        found = TaskId(None, skill, level, str(seed))
        if shown.items() <= tasks.make(found).pose()["shown"].items():
            return found._asdict()
    raise LookupError(shown)


def choice(page, name):
    return page.locator(f'[data-choice="{name}"]')


def caption(page):
    return page.locator(".task-caption")
