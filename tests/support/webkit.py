"""WebKit, the engine of every iPad's browser, driven through WebKitGTK's own WebDriver.

Tests get it as the fixture `webkit`.
"""

import base64
import json
import os
import signal
import subprocess
import tempfile
import urllib.error
import urllib.request
from contextlib import ExitStack, contextmanager, suppress

from tests.support.programs import need
from tests.support.server import PATIENCE, reserve_port, until

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
NOT_YET = {
    "no such element",
    "stale element reference",
    "element click intercepted",
    "element not interactable",
}
WATCH = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""
UNHURRIED = """
window.waited = 0;
const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
Object.defineProperty(Event.prototype, "timeStamp", { get() { return get.call(this) + waited; } });
"""
"""Adds `waited` to each event's time, since the app ignores clicks that come inhumanly fast."""

_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class DriverError(Exception):
    def __init__(self, answer):
        super().__init__(f"{answer['error']}: {answer['message']}")
        self.kind = answer["error"]


def _request(method, url, body=None):
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(url, data, {"Content-Type": "application/json"}, method=method)
    try:
        with _direct.open(request, timeout=PATIENCE) as response:
            return json.load(response)["value"]
    except urllib.error.HTTPError as error:
        raise DriverError(json.load(error)["value"]) from None


class WebKit:
    def __init__(self, session):
        self._session = session

    def open(self, url):
        """Loads the address afresh, even if only its hash differs from the last."""
        self._post("url", url="about:blank")
        self._post("url", url=url)
        self.run(WATCH + UNHURRIED)

    def run(self, script, *arguments):
        """Runs the body of a function, and returns its result; a promise is awaited."""
        return self._post("execute/sync", script=script, args=arguments)

    def wait(self, expression):
        """Waits for a JavaScript expression to be truthy, and returns it."""
        return until(lambda: self.run(f"return {expression}"), expression)

    def click(self, selector):
        """A real click on the first match of a CSS selector, as soon as it can take one."""
        until(lambda: self.try_click(selector), selector)

    def try_click(self, selector):
        try:
            element = self._post("element", using="css selector", value=selector)[ELEMENT]
            self.run("window.waited += 5000")
            self._post(f"element/{element}/click")
        except DriverError as error:
            if error.kind in NOT_YET:
                return False
            raise
        return True

    def faults(self):
        """Uncaught errors and breaches of the page's security policy since `open`."""
        return self.run("return window.faults")

    def screenshot(self):
        return base64.b64decode(_request("GET", f"{self._session}/screenshot"))

    def resize(self, width, height):
        self._post("window/rect", width=width, height=height)

    def _post(self, command, **body):
        return _request("POST", f"{self._session}/{command}", body)


@contextmanager
def _running(command, **options):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, start_new_session=True, **quiet | options) as process:
        try:
            yield process
        finally:
            # The whole group, because the driver starts the browser, and that its helpers.
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def _is_up(driver):
    with suppress(OSError):
        return _request("GET", f"{driver}/status")
    return False


@contextmanager
def start_webkit(size=(1024, 808)):
    """A browser with an empty profile, on a screen of its own. Its toolbar is part of `size`."""
    xvfb, program = need("Xvfb"), need("WebKitWebDriver")
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        screen = stack.enter_context(
            _running(
                [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"],
                stdout=subprocess.PIPE,
            )
        )
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": home,
            "LANG": "C.UTF-8",
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "NO_AT_BRIDGE": "1",
            # With no graphics card, OpenGL is emulated, which is far slower than plain drawing.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
        }
        port = stack.enter_context(reserve_port()).getsockname()[1]
        stack.enter_context(_running([program, f"--port={port}"], env=environment))
        driver = f"http://127.0.0.1:{port}"
        until(lambda: _is_up(driver), "its driver")
        opened = _request("POST", f"{driver}/session", {"capabilities": {}})
        session = f"{driver}/session/{opened['sessionId']}"
        stack.callback(_request, "DELETE", session)
        browser = WebKit(session)
        browser.resize(*size)
        yield browser
