"""Hands one test's page on to the next, wiped. A new one would fetch and compile the app again.

A page is handed on only if the wipe undoes all that the test did to it: it has been on one server
alone, and was used for nothing but `_WIPEABLE`. Any other is closed.
"""

from playwright.sync_api import Page

from tests.support.browser import TABLET, Device, context_options

_WIPEABLE = (
    *("goto", "reload", "go_back", "url", "title", "content", "evaluate", "locator", "get_by_"),
    *("wait_for_", "expect_download", "expect_file_chooser", "keyboard", "pdf"),
    *("viewport_size", "set_viewport_size"),
)
"""The beginnings of names. Routes, listeners, scripts, the clock and the context are not here."""

_MOST_SPARES = 8


class _WatchedPage(Page):
    """Notes the use of anything that a wipe would not undo."""

    def __getattribute__(self, name):
        if not name.startswith(("_", *_WIPEABLE)):
            self._is_wipeable = False
        return super().__getattribute__(name)


class SparePage:
    """A device with one page, for tests of the server at `home`."""

    def __init__(self, browser, home, options):
        self.kind = home, options
        self.device = Device(browser, **options)
        self.page = self.device.context.new_page()
        self._home = home
        self._visited = []
        self._devtools = self.device.context.new_cdp_session(self.page)
        self.page.on("framenavigated", lambda frame: self._visited.append(frame.url))
        self.page.__class__ = _WatchedPage
        self.page._is_wipeable = True

    def is_wipeable(self):
        stayed_home = all(url.startswith(self._home) for url in self._visited)
        return self.page._is_wipeable and stayed_home and self.device.context.pages == [self.page]

    def wipe(self):
        self.page.evaluate("0")  # Brings in the last of the test's faults.
        faults = [*self.device.faults]
        # The app is left first, since it may store something as it goes.
        self.page.goto(f"{self._home}healthz")
        self.page.evaluate("localStorage.clear(); sessionStorage.clear(); name = ''")
        everything = {"origin": self._home.rstrip("/"), "storageTypes": "all"}
        self._devtools.send("Storage.clearDataForOrigin", everything)
        self._devtools.send("Page.resetNavigationHistory")
        self.device.faults[:] = faults  # Requests that were cut off by leaving are none.


class SparePages:
    def __init__(self, browser):
        self._browser = browser
        self._spares = []

    def take(self, home, size=TABLET, settings=None, hasty=False, **options):
        """Takes the choices of a `Device`."""
        options = context_options(settings, **options)
        if alike := [spare for spare in self._spares if spare.kind == (home, options)]:
            self._spares.remove(spare := alike[-1])
        else:
            spare = SparePage(self._browser, home, options)
        spare.device.faults.clear()
        spare.device.set_up(settings, hasty)
        spare.page.set_viewport_size({"width": size[0], "height": size[1]})
        return spare

    def give_back(self, spare):
        if not spare.is_wipeable():
            spare.device.context.close()
            return
        spare.wipe()
        self._spares.append(spare)
        if len(self._spares) > _MOST_SPARES:
            self._spares.pop(0).device.context.close()
