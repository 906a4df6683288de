"""Prints the server's address when it starts."""

import sys

from saucer.server import qr

_WHITE_ON_BLACK = "\x1b[97;40m{}\x1b[0m"


def show(url: str, lan: list[str], *, shared: bool, running: bool = False) -> None:
    lines = [f"Saucer is {'already running' if running else 'ready'} at {url}"]
    if lan:
        invitation = f"On other devices in this network, open {lan[0]}"
        if _can_draw():
            lines += ["", f"{invitation} or scan:", "", *_qr_lines(lan[0]), ""]
        else:
            lines += ["", invitation]
        if lan[1:]:
            lines.append(f"If that does not work, try {' or '.join(lan[1:])}")
    elif shared:
        lines.append("This computer is not on a network now, so other devices cannot join yet.")
    if not running:
        lines.append("Press Ctrl+C to stop. Every game is saved as it is played.")
    print("\n".join(lines), flush=True)


def _can_draw() -> bool:
    """A pipe on Windows has no block characters, and would get rows of question marks."""
    return b"?" not in "█▀▄".encode(sys.stdout.encoding, "replace")


def _qr_lines(text: str) -> list[str]:
    lines = qr.drawing(text)
    # Set the colours, or a light terminal would invert the code. The Windows console is dark
    # already, and would print the escape sequences as text.
    if sys.stdout.isatty() and sys.platform != "win32":
        lines = [_WHITE_ON_BLACK.format(line) for line in lines]
    return [f"  {line}" for line in lines]
