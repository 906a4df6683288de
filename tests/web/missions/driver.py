"""Playing missions on a page, as a child would."""

from playwright.sync_api import expect

from tests.support.missions import solve
from tests.web.hotshots import driver as hotshots

BEST_CARD = """(picks) => picks
    .map((pick) => +pick.closest(".hs-spot").querySelector(".hs-card").dataset.card)
    .reduce((best, number, nth, all) => (number > all[best] ? nth : best), 0)"""


def stop(page, mission):
    return page.locator(f'.stop[data-key="{mission}"]')


def track(page):
    return page.locator(".mission-track")


class Child:
    """Knows a mission's tasks from what the page was sent, which holds no answers."""

    def __init__(self, page):
        self.page = page
        self.steps = []

    def open(self, action):
        """Does something that brings a mission to the screen."""
        with self.page.expect_response("**/api/mission") as sent:
            action()
        self.steps = sent.value.json()["steps"]
        self.page.locator(".task").wait_for()

    @property
    def place(self):
        return int(track(self.page).get_attribute("aria-valuenow"))

    def choose(self, place, right=True):
        task = self.steps[place]["task"]
        answer = solve(task)
        choice = answer if right else next(c for c in task["choices"] if c != answer)
        self.page.locator(f'.task[data-state=asking] [data-choice="{choice}"]').click()

    def play(self, until=None):
        """Gets every step right, up to that one or to the stars."""
        for place in range(self.place, until or len(self.steps)):
            if self.steps[place]["kind"] == "game":
                self.page.locator(".mission-play").click()
                self.finish_game()
            else:
                if self.steps[place]["kind"] == "task":
                    self.choose(place)
                self.page.locator(".task-next").click()
            expect(track(self.page)).to_have_attribute("aria-valuenow", str(place + 1))
        if until is None:
            self.page.locator(".result").wait_for()

    def finish_game(self):
        """Throws its highest card each time, and goes back to the mission."""
        page, controls = self.page, (hotshots.END, hotshots.PICK, hotshots.ARMED)
        while (found := hotshots.whichever(page, *controls)) != hotshots.END:
            offered = page.locator(found)
            offered.nth(offered.evaluate_all(BEST_CARD) if found == hotshots.PICK else 0).click()
        self.open(page.locator(".end .primary").click)
