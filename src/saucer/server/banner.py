"""What the host sees as the server starts."""

import os
import sys
import threading
import webbrowser

from saucer.server import qr

_WHITE_ON_BLACK = "\x1b[97;40m{}\x1b[0m"


def greet(url: str, lan: list[str], *, shared: bool, browser: bool, already: bool = False) -> None:
    lines = [f"Saucer is {'already running' if already else 'ready'} at {url}"]
    if lan:
        lines += ["", f"On other devices in this network, open {lan[0]} or scan:", ""]
        lines += [*_code(lan[0]), ""]
        if lan[1:]:
            lines.append(f"If that does not work, try {' or '.join(lan[1:])}")
    elif shared:
        lines.append("This computer is not on a network now, so other devices cannot join yet.")
    if not already:
        lines.append("Press Ctrl+C to stop. Every game is saved as it is played.")
    print("\n".join(lines), flush=True)
    if browser and _has_a_screen():
        # Some browsers' commands return only when the browser closes.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=not already).start()


def _has_a_screen() -> bool:
    """Without one, Linux would start a text browser over our own words."""
    return sys.platform != "linux" or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))


def _code(text: str) -> list[str]:
    lines = qr.drawing(text)
    # Colours make the code right on a light terminal too. Windows' own console is dark, and
    # prints escapes as they are.
    if sys.stdout.isatty() and sys.platform != "win32":
        lines = [_WHITE_ON_BLACK.format(line) for line in lines]
    return [f"  {line}" for line in lines]
