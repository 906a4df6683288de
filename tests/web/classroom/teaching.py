"""Pupils' devices as raw sockets, for tests of the teacher's page."""

from tests.support.pages import press
from tests.support.wire import Wire, new_token


class Pupil(Wire):
    """A device in a class. With a `name`, it asks for that name."""

    def __init__(self, server, class_id, name=None, token=None, **joining):
        super().__init__(server.url, token=token or new_token(), path="socket?class")
        self.do("hello", token=self.token, **{"class": class_id})
        if name:
            self.do("join", name=name, **joining)

    def do(self, kind, **fields):
        answer = self.ask(kind, **fields)
        assert answer["type"] == "done", answer
        return answer

    @property
    def state(self):
        return next(message for message in reversed(self.heard) if message["type"] == "class")

    def await_activity(self, kind):
        self.read_until(lambda: self.state["activity"]["kind"] == kind)

    def answer_check(self, marks):
        """Answers as many questions as there are marks. Returns the last number and choice."""
        self.await_activity("check")
        for is_right in marks:
            [own], activity = self.state["pupils"], self.state["activity"]["number"]
            at = {"pupil": own["pupil"], "activity": activity, "step": own["step"]}
            number = self.do("pose", **at)["task"]["shown"]["number"]
            choice = "odd" if (number % 2 == 1) == is_right else "even"
            self.do("answer", **at, choice=choice)
        return number, choice


def start_class(page, url):
    """Returns the class's id."""
    page.goto(f"{url}#/class")
    press(page, "Start a class")
    page.locator("[data-class-code]").wait_for()
    return page.url.rpartition("/")[2]


def begin(page, kind):
    press(page, "Choose an activity")
    page.get_by_role("radio", name=kind, exact=True).check()
    press(page, "Start for everyone")
    page.get_by_role("dialog").wait_for(state="detached")


def card(page, name):
    return page.locator(".overview-card", has=page.get_by_role("button", name=name, exact=True))
