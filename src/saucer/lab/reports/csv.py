"""A report as one CSV table, with one figure in each row."""

import csv
import io
from collections.abc import Iterator
from itertools import chain

from saucer.engine.types import Json
from saucer.lab.experiment import measures_of
from saucer.lab.reports.simulation import standings

COLUMNS = ("part", "item", "value", "share", "low", "high")

Row = tuple[object, ...]


def as_csv(report: Json) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(COLUMNS)
    for row in chain(
        _settings(report), _tournament(report) if "ratings" in report else _games(report)
    ):
        writer.writerow([*map(_escape_formula, row), *[None] * (len(COLUMNS) - len(row))])
    return text.getvalue()


def _settings(report: Json) -> Iterator[Row]:
    for name in ("version", "game", "seed", "cap", "asked", "games"):
        yield "setting", name, report[name]
    table_keys = measures_of(report["game"]).table_keys
    for name, value in report["options"].items():
        if name not in table_keys:
            yield "option", name, value
    for name, kind in table_keys.items():
        for key, value in report["options"][name].items():
            yield name, f"{kind} {key}", value


def _tournament(report: Json) -> Iterator[Row]:
    for name, rating in report["ratings"].items():
        yield "rating", name, rating, None, *report["intervals"][name]
    for pair in report["pairs"]:
        (one, other), score = pair["bots"], pair["score"]
        item = f"{one} v {other}"
        yield "games", item, pair["games"]
        yield "wins", item, pair["wins"][0]
        yield "losses", item, pair["wins"][1]
        yield "draws", item, pair["draws"]
        yield "unfinished", item, pair["unfinished"]
        yield "score", item, None, score["rate"], score["low"], score["high"]


def _games(report: Json) -> Iterator[Row]:
    for name, count, rate in standings(report):
        yield "result", name, count, rate["rate"], rate["low"], rate["high"]
    yield "result", "Shared wins", report["shared"]
    if length := report["length"]:
        unit, finished = report["unit"], report["games"] - report["unfinished"]
        yield "length", "mean", length["mean"], None, length["low"], length["high"]
        for name in ("shortest", "p5", "median", "p95", "longest"):
            yield "length", name, length[name]
        for name, mean in report["per_game"].items():
            yield "per game", name, mean
        for mark, how in report["decided_by"].items():
            yield f"{unit} decided by", mark, how["count"], how["share"]
        for size, count in length["counts"]:
            yield f"games by {unit}", size, count, count / finished


def _escape_formula(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{cell}"
    return cell
