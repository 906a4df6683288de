"""Driving the app in a real Chromium."""

import json
import re
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import expect

from tests.support.programs import need
from tests.support.rooms import stacked_room
from tests.support.wire import new_token

PHONE, SIDEWAYS, TABLET, LAPTOP = SIZES = [(360, 740), (740, 360), (1024, 768), (1440, 900)]
MADE_UP_HOST = "saucer.test"
"""Reaches loopback, but to the browser it is plain http on some other machine."""
SHARED_HOST = "shared.test"
"""Reaches 127.0.0.2, where a server answers only while it lets other devices join."""

PATIENCE_MS = 45_000
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_CONTRAST_OF_TEXT = {
    "id": "color-contrast",
    "selector": ":not(g, path, circle, ellipse, rect, line, polygon, use, stop)",
}
"""Shapes hold no text. Axe would spend half of its time on finding that out for each one."""

_HANDLED = re.compile(r"\w+://(127\.0\.0\.1|localhost|\w+\.test)(:\d+)?/(.*/)?(api/|socket)")
_SERVER_IS_GONE = re.compile("net::ERR_(?!NAME_NOT_RESOLVED|BLOCKED)")
"""A cut connection has many names. Another host, a forbidden one or a 404 is still a fault."""

UNHURRIED = """{
    let waited = 0;
    const begins = ({ type, key, repeat }) =>
        type === "pointerdown" || (type === "keydown" && !repeat && ["Enter", " "].includes(key));
    const types = "pointerdown pointerup touchstart touchend keydown keyup scroll".split(" ");
    for (const type of types) {
        addEventListener(type, (event) => {
            if (begins(event) && event.isPrimary !== false) waited += 5000;
            Object.defineProperty(event, "timeStamp", { value: event.timeStamp + waited });
        }, { capture: true, passive: true });
    }
}"""
"""Stamps each press as five seconds later than the last, as if the player had stopped to look.

The app ignores presses that come faster than a person can mean them, and a test's all do.
"""

expect.set_options(timeout=PATIENCE_MS)


def launch(playwright, *flags, env=None):
    """The Chromium on PATH. It can find no host but this machine."""
    ours = f"MAP {MADE_UP_HOST} 127.0.0.1, MAP {SHARED_HOST} 127.0.0.2"
    hosts = f"{ours}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    return playwright.chromium.launch(
        executable_path=need("chromium"),
        env=env,
        args=[
            "--disable-background-networking",
            "--disable-component-update",
            "--no-proxy-server",
            f"--host-resolver-rules={hosts}",
            *flags,
        ],
    )


def context_options(settings, **options):
    # Without reduced motion, a dialog that is still growing can move a control from under a click.
    motion = "no-preference" if "speed" in (settings or {}) else "reduce"
    return {"locale": "en-US", "reduced_motion": motion} | options


class Device:
    """A browser with its own storage, which notes everything that goes wrong on its pages."""

    def __init__(self, browser, size=TABLET, settings=None, hasty=False, **options):
        viewport = {"width": size[0], "height": size[1]}
        options = context_options(settings, **options)
        self.context = browser.new_context(viewport=viewport, **options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.faults = []
        self._scripts = ExitStack()
        self.set_up(settings, hasty)
        self.context.on("console", self._note_error)
        self.context.on("weberror", lambda seen: self.faults.append(seen.error.stack or seen.error))

    def set_up(self, settings, hasty):
        """For the pages loaded from now on. `hasty` presses keep their times: see `UNHURRIED`."""
        self._scripts.close()
        if not hasty:
            self._scripts.enter_context(self.context.add_init_script(UNHURRIED))
        settings = {"speed": "instant", "muted": True, **(settings or {})}
        self._scripts.enter_context(preset(self.context, "settings", settings))

    def _note_error(self, message):
        """A request to another host is among these errors, since no such host can be found."""
        # Chromium also logs our API's refusals and broken sockets, which the app handles.
        handled = _HANDLED.match(_subject(message)) or message.text.startswith("WebSocket is ")
        # A test that kills its server may do so while a picture is on its way.
        cut_off = _subject(message).endswith(".svg") and _SERVER_IS_GONE.search(message.text)
        if message.type == "error" and not (handled or cut_off):
            self.faults.append(f"{message.text} ({message.location['url']})")


def _subject(message):
    """The address that a console message is about."""
    socket = re.match(r"WebSocket connection to '(.*?)'", message.text)
    return socket[1] if socket else message.location["url"]


def preset(context, key, value):
    """Has the browser hold a value from the first page on, until the app changes it."""
    name, text = json.dumps(f"saucer.v1.{key}"), json.dumps(json.dumps(value))
    return context.add_init_script(f"try {{ localStorage[{name}] ??= {text}; }} catch {{}}")


def check_axe(page):
    if not page.evaluate("'axe' in window"):
        # Evaluated, since the page's own policy rightly refuses an added script tag.
        page.evaluate(f"() => {{ {AXE.read_text(encoding='utf-8')} }}")
        page.evaluate("(rule) => axe.configure({ rules: [rule] })", _CONTRAST_OF_TEXT)
    options = {"runOnly": WCAG_22_AA, "resultTypes": ["violations"], "preload": False}
    found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    faults = [
        f"{rule['id']}: {node['html'][:200]}\n{node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
    ]
    assert not faults, "\n".join(faults)


def no_sideways_scroll(page):
    too_wide = page.evaluate(
        """() => [document.documentElement, ...document.querySelectorAll("dialog")]
            .filter((box) => box.scrollWidth > box.clientWidth)
            .map((box) => `${box.tagName}: ${box.scrollWidth} px in ${box.clientWidth}`)"""
    )
    assert not too_wide, too_wide


def sit_down(page, server, game, seats, options=None, seed=None, played=()):
    """Opens a stacked room on the page, which holds its people's seats. Returns the room's id."""
    token = new_token()
    room = stacked_room(server.db, game, options, seats, token, seed, played)
    if not page.url.startswith(server.url):
        page.goto(f"{server.url}healthz")  # The lightest page from which to reach the storage.
    page.evaluate(
        """(key) => {
            const kept = JSON.parse(localStorage["saucer.v1.rooms"] ?? "[]");
            localStorage["saucer.v1.rooms"] = JSON.stringify([key, ...kept]);
        }""",
        {"room": room, "token": token, "seated": True},
    )
    page.goto(f"{server.url}#/room/{room}")
    page.locator(".table-box > *, .lobby").first.wait_for(state="attached")
    return room
