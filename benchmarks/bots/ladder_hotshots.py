"""How often each level of bot beats each kind of simulated child in Alien Hotshots.

    python -m benchmarks.bots.ladder_hotshots [--seed S] [--scale 1.0]

Its tables are in docs/program/bots.md. It exits with 1 if a whole 95% interval lies outside its
target, or below that of the level beneath.
"""

import sys
from typing import Any, NamedTuple

import saucer
from benchmarks.bots.win_rates import Targets, misses, seed_and_scale, win_rate
from benchmarks.matches import play_out
from benchmarks.players.hotshots_children import Child

LEVELS = {"gentle": 1, "easy": 1, "hard": 0.3}
"""Level → its part of a row's games. Hard thinks for longer, so it plays fewer."""

SURE = "the cheapest sure winner"
HAND = {"hand": 3, "rounds": 20}


class Row(NamedTuple):
    throws: str | None
    spends: str
    games: int
    options: dict[str, Any]
    label: str = ""
    targets: Targets | None = None

    def name(self) -> str:
        habits = [f"throws {self.throws}"] * bool(self.throws) + [f"spends {self.spends}"]
        return f"{self.label}: " * bool(self.label) + "; ".join(habits)


TABLES = {
    "Classic": [
        Row(None, "never", 2000, {}, targets={"gentle": (0.35, 0.45), "hard": (0.87, 1)}),
        Row(None, "to win", 2000, {}, targets={"gentle": (0, 0.3), "hard": (0.84, 1)}),
        Row(None, "now and then", 1000, {}),
        Row(None, "at once", 600, {}),
        Row(None, "at random", 600, {}),
        Row(None, "never", 600, {"rounds": 20}, "20 rounds"),
        Row(None, "never", 600, {"players": 4}, "three children"),
    ],
    "Hand of 3, 20 rounds": [
        Row(
            SURE,
            "to win",
            1000,
            HAND,
            targets={"gentle": (0, 0.25), "easy": (0.45, 0.55), "hard": (0.7, 1)},
        ),
        Row(SURE, "never", 600, HAND, targets={"gentle": (0, 0.25), "hard": (0.7, 1)}),
        Row("the highest", "at once", 400, HAND),
        Row("the lowest", "to win", 400, HAND),
        Row("the first", "never", 400, HAND),
        Row("at random", "now and then", 400, HAND),
        Row(SURE, "to win", 400, {**HAND, "players": 3}, "two children"),
        Row(SURE, "to win", 400, {**HAND, "players": 4}, "three children"),
        Row(SURE, "to win", 300, {**HAND, "hand": 5}, "hand of 5"),
        Row(SURE, "to win", 200, {"hand": 3}, "no limit of rounds"),
    ],
}


def bot_wins(level: str, row: Row, seed: str, number: int) -> bool:
    """Plays one game. The bot is new, as in a room, and takes each seat in turn."""
    match = saucer.new("hotshots", f"{seed}/{number}", **row.options)
    own, seeds = number % match.players, [f"{seed}/{number}/{n}" for n in range(match.players)]
    players: list[saucer.Bot] = [Child(row.throws or SURE, row.spends, each) for each in seeds]
    players[own] = saucer.bot("hotshots", level, seeds[own])
    return own in play_out(match, players).winners


def measure(row: Row, seed: str, scale: float) -> bool:
    """Prints the row, and returns whether it misses."""
    results = {}
    for level, part in LEVELS.items():
        games = max(1, round(row.games * part * scale))
        results[level] = sum(bot_wins(level, row, seed, number) for number in range(games)), games
    missed = any(misses(results, row.targets or {}))
    cells = [win_rate(*result) for result in results.values()]
    line = [row.name(), f"{round(row.games * scale):,}", *cells]
    print(f"| {' | '.join(line)} |{' MISSED' * missed}", flush=True)
    return missed


def main() -> None:
    seed, scale = seed_and_scale(__doc__)
    missed = False
    for title, rows in TABLES.items():
        print(f"\n| {title} | Games | Gentle | Easy | Hard |\n| --- | ---: | --- | --- | --- |")
        for row in rows:
            missed |= measure(row, seed, scale)
    sys.exit(missed)


if __name__ == "__main__":
    main()
