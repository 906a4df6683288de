"""A report as pictures: who won, how long the games were, and what decided them."""

import io
from math import ceil
from pathlib import Path

from saucer.engine.errors import Refusal, missing_extra, quote
from saucer.engine.types import Json
from saucer.lab.experiment import measures_of
from saucer.lab.report import heading, standings

try:
    from matplotlib import rc_context
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator, PercentFormatter
except ImportError:
    raise missing_extra("plot") from None

_KINDS = (".png", ".svg", ".pdf")
_BARS = 45
_PURPLE, _GREEN, _ORANGE, _GREY, _INK = "#7b61c9", "#3a9d7c", "#e08a2e", "#b4b4bd", "#24213a"
_STYLE = {
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.titleweight": "bold",
    "axes.titlesize": 11,
    "text.parse_math": False,  # A seed is a user's text, and may hold a $.
}


def check(path: Path) -> None:
    if path.suffix.lower() not in _KINDS:
        message = f"A plot's name must end in .png, .svg or .pdf, and {quote(path.name)} does not."
        raise Refusal("bad-plot", message)


def render(found: Json, suffix: str) -> bytes:
    """The contents of a file with this ending."""
    file = io.BytesIO()
    with rc_context(_STYLE):  # type: ignore[arg-type]
        heights = [len(found["bots"]) + 2, 7, len(found["decided_by"]) + 1]
        heights = heights[: 3 if found["decided_by"] else 2 if found["length"] else 1]
        figure = Figure((8, 1 + sum(0.8 + 0.24 * rows for rows in heights)), layout="constrained")
        figure.suptitle(heading(found), fontsize=14, fontweight="bold")
        panels = figure.subplots(len(heights), squeeze=False, height_ratios=heights)[:, 0]
        for draw, axes in zip((_results, _lengths, _deciders), panels, strict=False):
            draw(axes, found)
        figure.savefig(file, format=suffix.lower().removeprefix("."), dpi=130)
    return file.getvalue()


def _results(axes: Axes, found: Json) -> None:
    rows = standings(found)
    for place, (_, _, rate) in enumerate(rows):
        share = rate["rate"] or 0
        axes.barh(place, share, color=_PURPLE if place < len(found["bots"]) else _GREY)
        axes.plot([rate["low"], rate["high"]], [place, place], "|-", color=_INK, clip_on=False)
        _label(axes, share, rate["high"], place)
    axes.set_xlim(0, 1)
    _name_bars(axes, "Who won, with 95% intervals", [name for name, _, _ in rows])


def _lengths(axes: Axes, found: Json) -> None:
    length = found["length"]
    lengths, counts = zip(*length["counts"], strict=True)
    # The width is a whole number, so that every bar covers as many lengths as the next.
    width = ceil((lengths[-1] - lengths[0] + 1) / _BARS)
    edges = [edge - 0.5 for edge in range(lengths[0], lengths[-1] + width + 1, width)]
    axes.hist(lengths, edges, weights=counts, color=_GREEN, edgecolor="white", linewidth=0.5)
    axes.axvline(length["median"], color=_INK, linestyle="--", label=f"median {length['median']:,}")
    axes.legend(frameon=False)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator("auto", integer=True, min_n_ticks=1))
    axes.set(title="How long the games were", xlabel=found["unit"], ylabel="games")


def _deciders(axes: Axes, found: Json) -> None:
    measures = measures_of(found["game"])
    shares = [how["share"] for how in found["decided_by"].values()]
    for place, (mark, share) in enumerate(zip(found["decided_by"], shares, strict=True)):
        axes.barh(place, share, color=_GREY if mark == measures.uneventful else _ORANGE)
        _label(axes, share, share, place)
    _name_bars(axes, measures.heading, [*measures.labels.values()])


def _label(axes: Axes, share: float, at: float, place: int) -> None:
    axes.annotate(f"{share:.1%}", (at, place), (6, 0), textcoords="offset points", va="center")


def _name_bars(axes: Axes, title: str, names: list[str]) -> None:
    axes.set_title(title)
    axes.set_yticks(range(len(names)), names)
    axes.invert_yaxis()
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
