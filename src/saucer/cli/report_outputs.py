"""Where a report of the laboratory goes: the terminal, a CSV file and a picture."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from saucer import atomic
from saucer.cli.common import print_json
from saucer.engine.errors import Refusal
from saucer.engine.types import Json
from saucer.lab.reports.csv import as_csv


class Outputs(NamedTuple):
    as_json: bool
    csv: Path | None
    """A dash prints it."""
    plot: Path | None

    def check(self, inputs: Sequence[Path]) -> None:
        """Refuses a bad output file before the games are played, not after."""
        if self.as_json and self._prints_csv:
            raise Refusal("bad-flags", "--json and --csv - cannot both print. Give --csv a file.")
        if self.plot:
            from saucer.lab.reports.plot import check

            check(self.plot)
        taken = [*inputs]
        for path, _ in self._files():
            if problem := _problem(path, taken):
                raise Refusal("bad-file", f"Cannot write {path}: {problem}.")
            taken.append(path)

    def publish(self, report: Json) -> None:
        """Files come first, since printing fails if the reader of a pipe has gone."""
        unsaved = []
        for path, render in self._files():
            try:
                atomic.write(path, render(report))
            except OSError as error:
                unsaved.append(f"The results were not saved in {path}: {error.strerror}.")
        try:
            self._print(report)
        finally:
            if unsaved:
                raise OSError(f"{' '.join(unsaved)} --seed {report['seed']} gives them again.")

    @property
    def _prints_csv(self) -> bool:
        return str(self.csv) == "-"

    def _files(self) -> list[tuple[Path, Callable[[Json], bytes]]]:
        files: list[tuple[Path, Callable[[Json], bytes]]] = []
        if self.csv and not self._prints_csv:
            files.append((self.csv, lambda report: as_csv(report).encode()))
        if plot := self.plot:
            from saucer.lab.reports.plot import render

            files.append((plot, lambda report: render(report, plot.suffix)))
        return files

    def _print(self, report: Json) -> None:
        if self.as_json:
            print_json(report)
        elif self._prints_csv:
            print(as_csv(report), end="")
        else:
            from saucer.lab.reports.text import show

            show(report)


def _problem(path: Path, taken: Sequence[Path]) -> str | None:
    if not path.parent.is_dir():
        return f"there is no folder {path.parent}"
    if path.is_dir():
        return "it is a folder"
    if any(_is_same(path, other) for other in taken):
        return "this command already reads or writes that file. Choose another name"
    # A file is replaced by way of a draft beside it, so its folder must be writable too.
    needed = [path] if path.exists() else []
    if path.is_file() or not path.exists():
        needed.append(path.resolve().parent)
    return None if all(os.access(each, os.W_OK) for each in needed) else "permission denied"


def _is_same(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    return one.resolve() == other.resolve()
