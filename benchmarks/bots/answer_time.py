"""How long each level of bot takes to answer, on the same positions.

    python -m benchmarks.bots.answer_time [--positions 1500]

Each answer is by a new bot with empty caches, as in a room's first decision, and is timed in CPU
time. A slow one is timed again, so that one hiccup of the machine is not taken for the worst case.
It exits with 1 if any takes over 50 ms.
"""

import argparse
import random
import statistics
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from typing import Any

import saucer
from benchmarks.matches import duel
from benchmarks.players.impact_zone_habits import Player
from benchmarks.timing import least_seconds
from saucer.engine.types import Json, View
from saucer.games.hotshots.bots.card_values import values_for
from saucer.games.hotshots.rules.cards import ALIENS, DECK, EATERS, GERM, MOST_CARDS, ORBIT_CARDS
from saucer.games.hotshots.rules.showdown import judge

LIMIT = 0.050
LEVELS = ("gentle", "easy", "hard")
LARGEST = {
    **dict.fromkeys(ALIENS, 3),
    **dict.fromkeys(ORBIT_CARDS, 10),
    **dict.fromkeys(EATERS, 9),
    GERM: 3,
    "black-hole": 2,
}

Position = tuple[View, list[str]]


def played(start: Callable[[int], saucer.Match], most: int = 300) -> Iterator[Position]:
    """Positions with a choice, from the beginning of one game after another."""
    for seed in count():
        match, rng = start(seed), random.Random(seed)
        for _ in range(most):
            while not match.over and len(legal := match.legal(match.to_act[0])) == 1:
                match.play(match.to_act[0], legal[0])
            if match.over:
                break
            seat = match.to_act[0]
            yield match.view(seat), legal
            # Passing lets orbits grow.
            passes = "pass" in legal and not legal[-1].startswith("sell") and rng.random() < 0.7
            match.play(seat, "pass" if passes else rng.choice(legal))


def dealt(seed: int, **options: Any) -> saucer.Match:
    return saucer.new("hotshots", seed, players=2 + seed % 3, **options)


def huge_orbits(seed: int, hand: int = 0) -> saucer.Match:
    """Up to 480 orbit cards, all thrown in the first round. Some seats then have to sell."""
    rng, players = random.Random(seed), 2 + seed % 3
    kinds = rng.sample(sorted(ORBIT_CARDS), rng.choice((1, 2, 6, 18)))
    size = rng.choice((4, 7, 20, 60, (MOST_CARDS - 20) // players))
    faces = rng.choice(([*ALIENS], ["1", "99"], ["2", "4", "5", *EATERS, GERM]))
    piles = [rng.choices(kinds, k=size) + rng.choices(faces, k=5) for _ in range(players)]
    if players > 2 and seed % 2:
        del piles[0][size:]
    powers = rng.choice(("printed", "number"))
    return saucer.new("hotshots", seed, piles=piles, powers=powers, hand=hand)


def all_six_in_orbit(seed: int) -> saucer.Match:
    """The longest search that our deck allows: one seat has every orbit card, among four."""
    rng = random.Random(seed)
    piles = [rng.choices([card for card in DECK if card not in ORBIT_CARDS], k=9) for _ in range(4)]
    piles[0][:0] = [card for card in DECK if card in ORBIT_CARDS]
    return saucer.new("hotshots", seed, piles=piles)


def full_memory() -> Json:
    bot, rival = saucer.bot("impact-zone", "hard", 0), Player(zones=100)
    for game in range(10):
        duel(bot, rival, game % 2, zones=100)
    return bot.memory()


def empty_caches() -> None:
    judge.cache_clear()
    values_for.cache_clear()


def seconds(level: str, position: Position, memory: Json | None) -> float:
    view, legal = position

    def answer() -> str:
        return saucer.bot(view["game"], level, 0, memory).choose(view, legal)

    return least_seconds(answer, empty_caches, quick_enough=LIMIT / 4)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=1500, help="for each row")
    positions = parser.parse_args().positions
    rows = [
        ("Hotshots, our deck", played(dealt), None),
        ("Hotshots, 500 cards", played(partial(dealt, deck=LARGEST)), None),
        ("Hotshots, huge orbits", played(huge_orbits, most=6), None),
        ("Hotshots, six in one orbit", played(all_six_in_orbit, most=1), None),
        ("Hand of 3, our deck", played(partial(dealt, hand=3), most=60), None),
        ("Hand of 5, our deck", played(partial(dealt, hand=5), most=60), None),
        ("Hand of 5, 500 cards", played(partial(dealt, hand=5, deck=LARGEST), most=30), None),
        ("Hand of 5, huge orbits", played(partial(huge_orbits, hand=5), most=6), None),
        (
            "Impact Zone, 100 zones",
            played(partial(saucer.new, "impact-zone", zones=100)),
            full_memory(),
        ),
    ]
    print(f"{'ms':28}" + "".join(f"{level + ': median':>16}   worst" for level in LEVELS))
    worst = 0.0
    for name, source, memory in rows:
        sample = list(islice(source, positions))
        timings = [[seconds(level, at, memory) for at in sample] for level in LEVELS]
        cells = (f"{statistics.median(t) * 1e3:16.2f}{max(t) * 1e3:8.1f}" for t in timings)
        print(f"{name:28}{''.join(cells)}", flush=True)
        worst = max(worst, *map(max, timings))
    sys.exit(worst > LIMIT)


if __name__ == "__main__":
    main()
