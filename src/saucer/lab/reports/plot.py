"""A report as pictures: a panel for each thing that it tells."""

import io
from collections.abc import Callable, Iterator
from math import ceil, nan
from pathlib import Path

from saucer.engine.errors import Refusal, missing_extra, quote
from saucer.engine.types import Json
from saucer.lab.experiment import measures_of
from saucer.lab.reports.common import heading
from saucer.lab.reports.simulation import standings
from saucer.lab.reports.tournament import scores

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


def render(report: Json, suffix: str) -> bytes:
    """The contents of a file with this ending."""
    file = io.BytesIO()
    with rc_context(_STYLE):  # type: ignore[arg-type]
        drawers, heights = zip(*_panels(report), strict=True)
        figure = Figure((8, 1 + sum(0.8 + 0.24 * rows for rows in heights)), layout="constrained")
        figure.suptitle(heading(report), fontsize=14, fontweight="bold")
        panels = figure.subplots(len(heights), squeeze=False, height_ratios=heights)[:, 0]
        for draw, axes in zip(drawers, panels, strict=True):
            draw(axes, report)
        figure.savefig(file, format=suffix.lower().removeprefix("."), dpi=130)
    return file.getvalue()


def _panels(report: Json) -> Iterator[tuple[Callable[[Axes, Json], None], int]]:
    """What draws each panel, and its height in rows."""
    bots = len(report["bots"])
    if "ratings" in report:
        yield _ratings, bots + 2
        yield _scores, 2 * bots + 2
        return
    yield _results, bots + 2
    if report["length"]:
        yield _lengths, 7
    if report["decided_by"]:
        yield _deciders, len(report["decided_by"]) + 1


def _ratings(axes: Axes, report: Json) -> None:
    for place, (name, rating) in enumerate(report["ratings"].items()):
        low, high = report["intervals"][name]
        axes.plot([low, high], [place, place], "|-", color=_INK)
        axes.plot(rating, place, "o", color=_PURPLE)
        _label(axes, f"{round(rating):+}", high, place)
    axes.margins(0.1, 0.2)
    _name_rows(axes, "Ratings, with 95% intervals", [*report["ratings"]])


def _scores(axes: Axes, report: Json) -> None:
    names, shares = [*report["ratings"]], scores(report)
    grid = [[shares.get((one, other)) for other in names] for one in names]
    colours = [[nan if share is None else share for share in row] for row in grid]
    axes.imshow(colours, "PuOr_r", vmin=-0.4, vmax=1.4, aspect="auto")
    for down, row in enumerate(grid):
        for across, share in enumerate(row):
            if share is not None:
                axes.text(across, down, f"{share:.0%}", ha="center", va="center")
    axes.set_title("Each row's score against each column")
    axes.set_yticks(range(len(names)), names)
    axes.set_xticks(range(len(names)), names, rotation=30, ha="right")


def _results(axes: Axes, report: Json) -> None:
    rows = standings(report)
    for place, (_, _, rate) in enumerate(rows):
        share = rate["rate"] or 0
        axes.barh(place, share, color=_PURPLE if place < len(report["bots"]) else _GREY)
        axes.plot([rate["low"], rate["high"]], [place, place], "|-", color=_INK, clip_on=False)
        _label(axes, f"{share:.1%}", rate["high"], place)
    axes.set_xlim(0, 1)
    _name_bars(axes, "Who won, with 95% intervals", [name for name, _, _ in rows])


def _lengths(axes: Axes, report: Json) -> None:
    length = report["length"]
    lengths, counts = zip(*length["counts"], strict=True)
    # The width is a whole number, so that every bar covers as many lengths as the next.
    width = ceil((lengths[-1] - lengths[0] + 1) / _BARS)
    edges = [edge - 0.5 for edge in range(lengths[0], lengths[-1] + width + 1, width)]
    axes.hist(lengths, edges, weights=counts, color=_GREEN, edgecolor="white", linewidth=0.5)
    axes.axvline(length["median"], color=_INK, linestyle="--", label=f"median {length['median']:,}")
    axes.legend(frameon=False)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator("auto", integer=True, min_n_ticks=1))
    axes.set(title="How long the games were", xlabel=report["unit"], ylabel="games")


def _deciders(axes: Axes, report: Json) -> None:
    measures = measures_of(report["game"])
    shares = [how["share"] for how in report["decided_by"].values()]
    for place, (mark, share) in enumerate(zip(report["decided_by"], shares, strict=True)):
        axes.barh(place, share, color=_GREY if mark == measures.uneventful else _ORANGE)
        _label(axes, f"{share:.1%}", share, place)
    _name_bars(axes, measures.heading, [*measures.labels.values()])


def _label(axes: Axes, text: str, at: float, place: int) -> None:
    axes.annotate(text, (at, place), (6, 0), textcoords="offset points", va="center")


def _name_bars(axes: Axes, title: str, names: list[str]) -> None:
    _name_rows(axes, title, names)
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))


def _name_rows(axes: Axes, title: str, names: list[str]) -> None:
    axes.set_title(title)
    axes.set_yticks(range(len(names)), names)
    axes.invert_yaxis()
