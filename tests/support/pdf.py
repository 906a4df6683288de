"""Measuring the lines in a PDF from Chromium, in millimetres on the paper."""

import io
import subprocess
from typing import NamedTuple

from PIL import Image, ImageOps

from tests.support.programs import need

MM = 25.4 / 72


class Outline(NamedTuple):
    points: list

    @property
    def size(self):
        return tuple(max(axis) - min(axis) for axis in zip(*self.points, strict=True))

    @property
    def centre(self):
        return tuple((max(axis) + min(axis)) / 2 for axis in zip(*self.points, strict=True))


def outlines(page):
    """Every stroked path. Chromium writes one operator a line; pypdf's own parser is far slower."""
    found, points, frames = [], [], [(1, 0, 0, 1, 0, 0)]
    for line in page.get_contents().get_data().splitlines():
        *operands, operator = line.split() or [b""]
        if operator == b"q":
            frames.append(frames[-1])
        elif operator == b"Q":
            frames.pop()
        elif operator == b"cm":
            frames[-1] = _within(frames[-1], *map(float, operands))
        elif operator in (b"m", b"l", b"c"):
            x, y = _placed(frames[-1], float(operands[-2]), float(operands[-1]))
            points.append((x * MM, y * MM))
        elif operator in (b"S", b"f", b"f*", b"n"):
            if operator == b"S" and points:
                found.append(Outline(points))
            points = []
    return found


def _placed(frame, x, y):
    """Where a point lies on the paper. A frame is PDF's matrix of six numbers."""
    a, b, c, d, e, f = frame
    return a * x + c * y + e, b * x + d * y + f


def _within(frame, a, b, c, d, e, f):
    """The frame that this matrix makes inside another."""
    unmoved = (*frame[:4], 0, 0)
    return (*_placed(unmoved, a, b), *_placed(unmoved, c, d), *_placed(frame, e, f))


def ink_size(pdf):
    """The width and height of all that is printed on the first page."""
    command = [need("pdftoppm"), "-l", "1", "-r", "100", "-gray"]
    picture = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
    left, top, right, bottom = ImageOps.invert(Image.open(io.BytesIO(picture))).getbbox()
    return (right - left) * 0.254, (bottom - top) * 0.254
