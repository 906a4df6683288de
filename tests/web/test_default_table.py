"""The default table, with a game whose secrets are told only by events."""

import pytest
from playwright.sync_api import expect

from tests.support import plugins
from tests.support.browser import check_axe, preset
from tests.support.geometry import SMALL_SCREENS, check_fit
from tests.support.pages import ANA, BEN, BOT, CLEO, DEV, button, heading, link, press
from tests.support.server import Server

WHISPER = """
from saucer.engine import Game, State

class Whisper(State):
    def setup(self):
        self.told = 0

    def legal(self, seat):
        return [f"tell {other} {word}" for other in range(self.players) for word in ("hi", 7)
                if other != seat] + [f"stop {seat}"]

    def apply(self, seat, action):
        if action.startswith("stop"):
            self.to_act, self.winners = (), (seat,)
            return [{"type": "stopped", "seat": seat}]
        self.told += 1
        self.to_act = [(seat + 1) % self.players]
        _, other, word = action.split()
        ticks = [{"type": "tick", "turn": self.told, "nth": nth} for nth in range(5)]
        return [{"type": "heard", "to": int(other), "word": word}, *ticks]

    def describe(self, seat):
        return {"told": self.told, "seats": [{"cards": 3}] * self.players}

GAME = Game(name="whisper", state=Whisper, seats=[2, 3, 4], package=__name__)
"""
WORDS = """
[whisper]
name = "Whisper"
status = "Whispers: {told}.\\nA second line."
seat = "{cards} cards"

[whisper.action]
by = "verb"
tell = "{arguments[0]:player}: {arguments[1]}"
stop = "Stop, {argument:player}"

[whisper.event]
by = "type"
heard = "You hear {word}."
tick = "Tick {turn}.{nth}"
stopped = "{seat:player} stops."
"""
WHOLE = [".plain-seats > li", ".plain-story", ".plain-status", ".plain-news", ".hand-over"]
LAST_LINE = ".plain-story > :last-child"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("whisper")
    package = folder / "whisper_game"
    (package / "locales").mkdir(parents=True)
    (package / "__init__.py").write_text(WHISPER)
    (package / "locales" / "en.toml").write_text(WORDS)
    with Server(folder, env=plugins.installed(folder, {"whisper": package})) as running:
        yield running


def sit(page, server, seats):
    token = "5" * 32
    room = server.ask("open", {"game": "whisper", "seats": seats, "token": token})["room"]
    preset(page.context, "rooms", [{"room": room, "token": token, "seated": True}])
    page.goto(f"{server.url}#/room/{room}")


def test_four_on_a_phone_miss_no_event_and_no_secret(new_page, server):
    page = new_page(size=SMALL_SCREENS[0], reduced_motion="reduce")
    sit(page, server, [ANA, BEN, CLEO, DEV])
    story, news = page.locator(".plain-story"), page.locator(".plain-news")
    page.locator(".hand-over").wait_for()
    check_fit(page, whole=WHOLE)
    for move in ("Cleo: hi", "Ana: 7"):
        press(page, "Only I can see")
        expect(news).to_be_hidden()
        press(page, move)

    expect(page.locator(".hand-over")).to_contain_text("Cleo, your turn")
    assert "You hear" not in page.content()
    press(page, "Only I can see")
    expect(news).to_have_text("Only for you: You hear hi.")
    expect(story.locator("li").first).to_have_text("You hear hi.")
    assert page.locator(".plain-status").inner_text() == "Whispers: 2.\nA second line."
    check_fit(page, ".plain-turn > header", whole=[*WHOLE, ".plain-actions"])
    expect(page.locator(LAST_LINE)).to_be_in_viewport(ratio=0.9)
    check_axe(page)
    press(page, "Ben: hi")
    for move in ("Ben: hi", "Ben: hi", "Ana: hi"):
        press(page, "Only I can see")
        press(page, move)
    press(page, "Only I can see")
    expect(news).to_be_hidden()
    expect(story).to_contain_text("You hear hi.")

    page.reload()
    ticks = [f"Tick {turn}.{nth}" for turn in range(1, 7) for nth in range(5)]
    expect(story.locator("li")).to_have_text(ticks)
    press(page, "Only I can see")
    press(page, "Stop, Cleo")
    expect(heading(page, "Cleo wins!")).to_be_visible()
    check_fit(page, ".end > header, .end-next", whole=[".end", ".plain-seats", ".plain-story"])
    expect(page.locator(LAST_LINE)).to_be_in_viewport(ratio=0.9)

    link(page, "Replay").click()
    expect(heading(page, "To play: Ana")).to_be_visible()
    press(page, "Go to the end")
    expect(story.locator("li")).to_have_text([*ticks, "Cleo stops."])
    expect(heading(page, "The game is over.")).to_be_visible()
    check_fit(page, whole=WHOLE)


def test_it_says_whom_it_waits_for_while_a_robot_plays(new_page, server):
    page = new_page(settings={"speed": "slow"})
    page.clock.install()
    sit(page, server, [ANA, BOT, BEN])
    press(page, "Only I can see")
    button(page, "Ben: hi").hover()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)
    press(page, "Ben: hi")
    expect(heading(page, "Waiting for Bleep…")).to_be_visible()
