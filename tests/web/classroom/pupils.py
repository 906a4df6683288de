"""A pupil's page, and a teacher who speaks the protocol."""

from playwright.sync_api import expect

from tests.support.pages import press
from tests.support.wire import Wire, new_token


class WireTeacher(Wire):
    def __init__(self, server):
        key = new_token()
        started = server.ask("start-class", {"key": key})
        self.code = started["code"]
        super().__init__(server.url, path="socket?class")
        self.do("hello", key=key, **{"class": started["class"]})

    def do(self, kind, **fields):
        answer = self.ask(kind, **fields)
        assert answer["type"] == "done", answer
        return answer

    def answers(self, pupil):
        return self.do("answers", pupil=pupil, meeting=1)["answers"]


def type_name(page, name):
    page.get_by_role("textbox").fill(name)
    page.keyboard.press("Enter")


def take_check(page, wrong, ready=None):
    """With the first few answers wrong."""
    if ready:
        press(page, ready)
    for step in range(12):
        expect(page.locator(".pupil-place")).to_contain_text(f"{step + 1} ")
        prompt = page.locator(".task[data-state=asking] .task-prompt").inner_text()
        is_odd = int("".join(filter(str.isdigit, prompt))) % 2 == 1
        page.locator(f"[data-choice={'odd' if is_odd != (step < wrong) else 'even'}]").click()
