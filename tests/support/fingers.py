"""Real touches, keys and mouse presses, stamped with a clock that the test moves.

The app judges a press by its time stamp, so a busy machine cannot turn a double tap into two taps.
Use them on a page from `new_page(hasty=True, has_touch=True)`.
"""

import time


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Hands:
    def __init__(self, page):
        self._screen = page.context.new_cdp_session(page)
        self._fingers = {}
        self._now = time.time()

    def wait(self, ms):
        self._now += ms / 1000

    def set_clock(self, ms):
        """Sets the time, as `Date.now()` gives it."""
        self._now = ms / 1000

    def look(self):
        """Lets enough time pass to take in all that is on the screen."""
        self._now = max(self._now, time.time()) + 4

    def down(self, spot, finger=0, radius=8):
        """A spot is a point, or a locator for its centre."""
        x, y = spot if isinstance(spot, tuple) else centre(spot)
        self._fingers[finger] = {"id": finger, "x": x, "y": y, "radiusX": radius, "radiusY": radius}
        self._touch("touchStart", self._fingers.values())

    def slide(self, across, down, finger=0, steps=4):
        for _ in range(steps):
            self._fingers[finger]["x"] += across / steps
            self._fingers[finger]["y"] += down / steps
            self.wait(20)
            self._touch("touchMove", self._fingers.values())

    def up(self, finger=0):
        self._touch("touchEnd", [self._fingers.pop(finger)])

    def tap(self, spot, times=1, gap=200, finger=0):
        """Looks, then taps one place, whatever comes to lie there."""
        point = spot if isinstance(spot, tuple) else centre(spot)
        self.look()
        for nth in range(times):
            self.tap_after(gap if nth else 0, point, finger)

    def tap_after(self, ms, spot, finger=0):
        self.wait(ms)
        self.down(spot, finger)
        self.wait(60)
        self.up(finger)

    def click_after(self, ms, point):
        self.wait(ms)
        mouse = {"x": point[0], "y": point[1], "button": "left", "clickCount": 1}
        for kind in ("mousePressed", "mouseReleased"):
            self._send("Input.dispatchMouseEvent", type=kind, **mouse)

    def key_after(self, ms, key="Enter", repeats=0):
        """Presses Enter or Space, and holds it until it has repeated that often."""
        code, text = {"Enter": (13, "\r"), " ": (32, " ")}[key]
        named = {"key": key, "windowsVirtualKeyCode": code}
        self.wait(ms)
        for nth in range(1 + repeats):
            self.wait({0: 0, 1: 700}.get(nth, 30))
            held = {"text": text, "autoRepeat": nth > 0}
            self._send("Input.dispatchKeyEvent", type="keyDown", **named, **held)
        self._send("Input.dispatchKeyEvent", type="keyUp", **named)

    def _touch(self, kind, points):
        self._send("Input.dispatchTouchEvent", type=kind, touchPoints=[*points])

    def _send(self, method, **facts):
        self._screen.send(method, {**facts, "timestamp": self._now})
