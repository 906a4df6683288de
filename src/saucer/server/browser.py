"""Opens the page at launch. If no browser will, the person is given the link some other way."""

import os
import sys
import threading
import time
import webbrowser
from collections.abc import Callable

from saucer.server import alerts

_ARRIVAL_SECONDS = 30


def open_page(link: str, has_arrived: Callable[[], bool] | None = None) -> None:
    """Returns at once, since some browsers' commands return only when the browser closes.

    A server passes `has_arrived`. Without it, the process does not end before the page is opened.
    """
    threading.Thread(target=_open, args=(link, has_arrived), daemon=has_arrived is not None).start()


def print_link(link: str) -> None:
    """Only to a terminal: a pipe may lead to a log, and the link holds the owner's ticket."""
    if "#" in link and sys.stdout.isatty():
        print(f"To let other devices join from the page, open this link. It works once.\n  {link}")


def _open(link: str, has_arrived: Callable[[], bool] | None) -> None:
    # Without a display, Linux would start a text browser that hides what we printed.
    opened = bool(alerts.has_display() or os.getenv("BROWSER")) and webbrowser.open(link)
    if has_arrived is not None:
        if opened and alerts.are_needed():
            time.sleep(_ARRIVAL_SECONDS)  # A command such as xdg-open may fail after it has begun.
            opened = False
        opened = opened or has_arrived()
    if opened:
        return
    if alerts.are_needed():
        alerts.show(alerts.say("desktop.running"), alerts.say("desktop.no-browser", link=link))
    else:
        print_link(link)
