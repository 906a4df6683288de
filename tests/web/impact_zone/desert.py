"""Playing Impact Zone on a page, as a child would."""

from playwright.sync_api import expect

from saucer.games.impact_zone.rules.pieces import UFO
from tests.support.browser import sit_down
from tests.support.fingers import centre
from tests.support.pages import ANA, BOT, press
from tests.support.rooms import stored_room

OPEN_ZONE = ".search .zone[aria-disabled=false]"
LOOSE_PIECE = ".loose:enabled:not(.gone)"

HIDDEN = [(seat, f"hide {zone}") for seat in (0, 1) for zone in range(1, 14)]
"""Both hide in order, so pieces lie in zones 1 to 7, and two of each hazard in 8 to 13."""


def finds(seat, pieces=7):
    """The calls with which a seat finds that many pieces of a UFO that is `HIDDEN`."""
    return [(seat, f"call {zone}") for zone in range(1, pieces + 1)]


class Desert:
    def __init__(self, page, server, seats=(ANA, BOT), seed=1, played=(), **options):
        self.page = page
        self.server = server
        self.room = sit_down(page, server, "impact-zone", list(seats), options, seed, played)

    @property
    def match(self):
        return stored_room(self.server.db, self.room).match

    def hidden_by(self, seat):
        """Zone → piece, from the store."""
        return dict(self.match.view(seat)["seats"][seat]["hidden"])

    def ufo_of(self, seat):
        return [zone for zone, piece in self.hidden_by(1 - seat).items() if piece in UFO]

    def zone(self, number, seat=None):
        board = ".hiding" if seat is None else f".search .board[data-seat='{seat}']"
        return self.page.locator(f"{board} .zone[data-zone='{number}']")

    def scatter_and_start(self):
        press(self.page, "Scatter")
        press(self.page, "Ready!")
        self.page.locator(OPEN_ZONE).first.wait_for()

    def call(self, seat, *zones):
        for zone in zones:
            self.zone(zone, seat).click()
            expect(self.page.locator(f".board[data-seat='{seat}'] .aimed")).to_have_count(0)

    def arrangement(self):
        """Zone → the name of what the hiding board shows there."""
        labels = self.page.locator(".hiding .zone[data-state=secret]").evaluate_all(
            "(zones) => zones.map((zone) => [zone.dataset.zone, zone.ariaLabel])"
        )
        return {int(zone): label.split(": ")[1] for zone, label in labels}


def build_and_launch(page):
    for piece in UFO:
        page.locator(f".loose[data-piece={piece}]").click()
    page.locator(".module-button").click()


def play_to_the_end(page):
    """Calls the lowest open zone until the game is over."""
    while True:
        control = page.locator(f"{OPEN_ZONE}, {LOOSE_PIECE}, .end").first
        kind = control.get_attribute("class")
        if "end" in kind.split():
            return
        if "loose" in kind:
            build_and_launch(page)
            page.locator(".end").wait_for()
        else:
            control.click()


def drag(source, target):
    mouse = source.page.mouse
    mouse.move(*centre(source))
    mouse.down()
    mouse.move(*centre(target), steps=3)
    mouse.up()


def listen(page):
    """From now on, `heard` on the page lists every sound that reaches the speaker."""
    page.evaluate(LISTEN)


LISTEN = """async () => {
    const { SOUNDS } = await import("./games/impact-zone/web/sounds.js");
    window.heard = [];
    for (const [name, recipe] of Object.entries(SOUNDS)) {
        SOUNDS[name] = (synth) => { heard.push(name); recipe(synth); };
    }
}"""


def hear(page, sound):
    page.wait_for_function("(sound) => heard.includes(sound)", arg=sound)
