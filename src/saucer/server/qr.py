"""QR codes, for the page and for the terminal."""

import segno

from saucer.engine.errors import Refusal

MAX_BYTES = 300


def rows(text: object) -> list[str]:
    """The code's modules, "1" for dark, without the quiet zone."""
    if not isinstance(text, str) or not 0 < len(text.encode()) <= MAX_BYTES:
        raise Refusal("bad-message", f"A QR code needs a text of 1 to {MAX_BYTES} bytes.")
    return ["".join(map(str, row)) for row in segno.make_qr(text, error="m").matrix]


def drawing(text: str) -> list[str]:
    """Lines of half blocks, for white text on black: the blocks draw the code's light modules."""
    code = rows(text)
    blank = ["0" * len(code)] * 2
    grid = [f"00{row}00" for row in (*blank, *code, *blank, blank[0])]
    return [
        "".join(
            "█▀▄ "[2 * int(above) + int(below)] for above, below in zip(upper, lower, strict=True)
        )
        for upper, lower in zip(grid[::2], grid[1::2], strict=True)
    ]
