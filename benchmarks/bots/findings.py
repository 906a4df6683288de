"""The Hotshots tables of docs/program/laboratory.md. A cell is one `saucer simulate --seed 1`.

python -m benchmarks.bots.findings
"""

from functools import partial
from typing import Any

from benchmarks.matches import simulate
from saucer.engine.types import Json
from saucer.games.hotshots.rules.cards import ALIENS, DECK, EATERS, ORBIT_CARDS

NEVER = "benchmarks.players.hotshots_rivals:never"
NO_ORBIT = {card: count for card, count in DECK.items() if card not in ORBIT_CARDS}
NUMBERS = [card for card in DECK if card in ALIENS]

# Each has the 38 aliens and 16 power cards that the rulebook gives.
DECKS = {
    "Ours": DECK,
    "Orbit cards all ±1": {**NO_ORBIT, "+1": 3, "-1": 3},
    "Orbit cards all ±5": {**NO_ORBIT, "+5": 3, "-5": 3},
    "2 orbit cards (±2), 10 Eaters": {**NO_ORBIT, "+2": 1, "-2": 1, **dict.fromkeys(EATERS, 5)},
    "10 orbit cards, 2 Eaters": {
        **DECK,
        **dict.fromkeys(["+1", "-1", "+2", "-2"], 2),
        **dict.fromkeys(EATERS, 1),
    },
    "1 Black Hole, 3 Germs": {**DECK, "black-hole": 1, "germ": 3},
    "4 Black Holes, 4 Eaters": {**DECK, "black-hole": 4, **dict.fromkeys(EATERS, 2)},
    "Many low aliens, few high": {
        **DECK,
        **dict(zip(NUMBERS, (8, 8, 6, 5, 4, 3, 2, 2), strict=True)),
    },
}
GAMES: dict[str, tuple[int, dict[str, Any]]] = {
    "2 players": (2, {}),
    "3 players": (3, {}),
    "4 players": (4, {}),
    "2 players, `--simple`": (2, {"simple": True}),
    "2 players, `--powers number`": (2, {"powers": "number"}),
}


hotshots = partial(simulate, "hotshots", seed=1)


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def wins(found: Json) -> list[str]:
    return [f"{seat['rate']:.1%}" for seat in found["rates"]["wins"]]


def length(found: Json) -> tuple[int, str]:
    return found["length"]["median"], "{p5} to {p95}".format(**found["length"])


def main() -> None:
    row("Game", "Wins by seat", "Draws", "Median rounds", "Nine in ten")
    for name, (players, options) in GAMES.items():
        found = hotshots(["easy"] * players, 4000, **options)
        row(name, ", ".join(wins(found)), f"{found['rates']['draws']['rate']:.1%}", *length(found))

    print()
    row(
        "Deck", "Median rounds", "Nine in ten", "Rounds with a war", "easy v. never", "hard v. easy"
    )
    for name, deck in DECKS.items():
        even = hotshots(["easy", "easy"], 1000, deck=deck)
        pairs = (["easy", NEVER], ["hard", "easy"])
        skill = (wins(hotshots(bots, 1000, deck=deck))[0] for bots in pairs)
        row(name, *length(even), f"{even['decided_by']['war']['share']:.1%}", *skill)


if __name__ == "__main__":
    main()
