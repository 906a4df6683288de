"""A report as tables for a terminal."""

from collections.abc import Iterator

from rich import box
from rich.console import Console, RenderableType
from rich.table import Column, Table

from saucer.engine.types import Json
from saucer.lab.experiment import measures_of
from saucer.lab.reports.common import heading
from saucer.lab.reports.simulation import standings


def show(report: Json) -> None:
    # A seed is a user's text, and must not be read as markup.
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(heading(report), style="bold")
    if not report["games"]:
        return
    for part in _tournament(report) if "ratings" in report else _games(report):
        console.print()
        console.print(part)


def _tournament(report: Json) -> Iterator[RenderableType]:
    ratings = _table("Bot", "Rating", "95% interval")
    for name, rating in report["ratings"].items():
        low, high = map(round, report["intervals"][name])
        ratings.add_row(name, f"{round(rating):+}", f"{low:+} to {high:+}")
    yield ratings
    yield "Bradley–Terry ratings, with a mean of 0. A lead of 400 is odds of ten to one."
    pairs = _table("Pair", "Won", "Lost", "Drawn", "Score", "95% interval")
    for pair in report["pairs"]:
        counts = (f"{count:,}" for count in (*pair["wins"], pair["draws"]))
        score = pair["score"]
        shares = () if score["rate"] is None else (f"{score['rate']:.1%}", _interval(score))
        pairs.add_row(" v ".join(pair["bots"]), *counts, *shares)
    yield pairs
    notes = ["Each row is as the first bot saw it. A draw is half a point."]
    if unfinished := sum(pair["unfinished"] for pair in report["pairs"]):
        limit = f"{report['cap']:,} actions (--cap)"
        notes.append(f"Games not over after {limit} are left out. There were {unfinished:,}.")
    yield "\n".join(notes)


def _interval(rate: Json) -> str:
    return f"{rate['low']:.1%} to {rate['high']:.1%}"


def _games(report: Json) -> Iterator[RenderableType]:
    results = _table("Result", "Games", "Share", "95% interval")
    for name, count, rate in standings(report):
        results.add_row(name, f"{count:,}", f"{rate['rate']:.1%}", _interval(rate))
    yield results
    notes = [f"A game is unfinished if it is not over after {report['cap']:,} actions (--cap)."]
    if report["shared"]:
        notes.append(f"Shared wins count for each winner. There were {report['shared']:,}.")
    yield "\n".join(notes)
    if report["length"]:
        yield _length(report["length"], report["unit"])
    if report["per_game"]:
        yield _totals(report)
    if report["decided_by"]:
        yield _deciders(report)


def _length(length: Json, unit: str) -> Table:
    table = _table("Length of finished games", unit.capitalize(), "95% interval")
    interval = "" if length["low"] is None else f"{length['low']:,.1f} to {length['high']:,.1f}"
    table.add_row("Mean", f"{length['mean']:,.1f}", interval)
    table.add_row("Median", f"{length['median']:,}")
    table.add_row("Nine in ten", f"{length['p5']:,} to {length['p95']:,}")
    table.add_row("All", f"{length['shortest']:,} to {length['longest']:,}")
    return table


def _totals(report: Json) -> Table:
    totals, table = measures_of(report["game"]).totals, _table("In a finished game", "Mean")
    for name, mean in report["per_game"].items():
        table.add_row(totals[name].label, f"{mean:,.1f}")
    return table


def _deciders(report: Json) -> Table:
    measures, unit = measures_of(report["game"]), report["unit"]
    table = _table(measures.heading, f"Share of {unit}", "Times a game", f"Share of last {unit}")
    for mark, how in report["decided_by"].items():
        cells = f"{how['share']:.1%}", f"{how['per_game']:,.1f}", f"{how['last']:.1%}"
        table.add_row(measures.labels[mark], *cells)
    return table


def _table(first: str, *others: str) -> Table:
    columns = (Column(name, justify="right") for name in others)
    return Table(Column(first, overflow="fold"), *columns, box=box.SIMPLE_HEAD, show_edge=False)
