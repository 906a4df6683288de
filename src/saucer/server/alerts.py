"""Message boxes, for someone who started the app with a double click and so has no terminal."""

import ctypes
import html
import locale
import os
import re
import subprocess
import sys
import tempfile
import webbrowser
from contextlib import suppress
from pathlib import Path

from saucer import i18n, registry

_WARNING_IN_FRONT = 0x30 | 0x10000  # MB_ICONWARNING | MB_SETFOREGROUND
_APPLESCRIPT = """on run {heading, body}
    activate
    display alert heading message body
end run"""
_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<title>{title}</title>
<body style="max-width: 36rem; margin: 10vh auto; padding: 1rem; font: 1.2rem/1.4 sans-serif">
<h1>{title}</h1>
<p style="white-space: pre-wrap; overflow-wrap: anywhere">{text}</p>
"""


def are_needed() -> bool:
    return getattr(sys, "frozen", False) and not (sys.stderr and sys.stderr.isatty())


def has_display() -> bool:
    return sys.platform != "linux" or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY")))


def say(key: str, **facts: object) -> str:
    return registry.catalog().say(key, facts, _language())


def show(title: str, text: str, *, may_use_browser: bool = False) -> None:
    """Waits until the box is closed. Linux has no box of its own, so this takes what it finds."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, title, _WARNING_IN_FRONT)
    elif sys.platform == "darwin":
        _run("osascript", "-e", _APPLESCRIPT, title, text)
    elif not (
        _run("zenity", "--warning", "--no-markup", "--width=480", "--title", title, "--text", text)
        or _run("kdialog", "--title", title, "--sorry", text)
        or (may_use_browser and _show_in_browser(title, text))
    ):
        _run("xmessage", "-center", f"{title}\n\n{text}")


def _run(*command: str) -> bool:
    """False if there is no such program, or no screen for it."""
    if has_display():
        with suppress(OSError):
            subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
            return True
    return False


def _show_in_browser(title: str, text: str) -> bool:
    """The file stays, since the browser reads it after this process has ended."""
    page = _PAGE.format(language=_language(), title=html.escape(title), text=html.escape(text))
    if has_display() or os.getenv("BROWSER"):
        with suppress(OSError):
            path = Path(tempfile.mkdtemp(prefix="saucer-"), "message.html")
            path.write_text(page, "utf-8", errors="replace")
            return webbrowser.open(path.as_uri())
    return False


def _language() -> str:
    """The first of the desktop's languages that Saucer has."""
    if sys.platform == "win32":
        wanted = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    elif sys.platform == "darwin":
        # The Finder sets no LANG.
        command = ["/usr/bin/defaults", "read", "-g", "AppleLanguages"]
        wanted = subprocess.run(command, capture_output=True, text=True).stdout
    else:
        names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
        wanted = next(filter(None, map(os.getenv, names)), "")
    codes = re.findall(r"(?<![\w.-])([a-z]{2})(?![a-z])", wanted)
    return next((code for code in codes if code in i18n.LANGUAGES), "en")
