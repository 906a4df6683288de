"""How long "Test this deck" takes on a server, and how long other requests wait meanwhile.

python -m benchmarks.server.deck_trial
"""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from benchmarks.server.harness import our_server
from saucer.games.hotshots.rules.cards import DECK, ORBIT_CARDS

MOST_SECONDS = 3.8
"""As in the page."""

CASES: dict[str, dict[str, Any]] = {
    "classic, whole games": {"deck": {**DECK, "germ": 4}},
    "hand of 3, 20 rounds": {"deck": {**DECK, "germ": 4}, "hand": 3, "rounds": 20},
    "500 cards, 360 of them orbit cards": {
        "deck": {"7": 70, "8": 70, **dict.fromkeys(ORBIT_CARDS, 20)},
        "hand": 3,
        "players": 4,
    },
}


def trial(server: Any, options: dict[str, Any]) -> str:
    """Plays the deck and ours by turns, as the page does."""
    sides = [options, {**options, "deck": None}]
    found: list[dict[str, Any]] = [{"tally": None, "games": 0, "most": 1, "slow": 0}] * 2
    began = time.perf_counter()
    while unfinished := [side for side in (0, 1) if found[side]["games"] < found[side]["most"]]:
        for side in unfinished:
            if time.perf_counter() - began < MOST_SECONDS:
                body = {"options": sides[side], "tally": found[side]["tally"]}
                found[side] = server.ask("deck-trial", body)
        if time.perf_counter() - began >= MOST_SECONDS:
            break
    games = " + ".join(str(side["games"] - side["slow"]) for side in found)
    return f"{time.perf_counter() - began:.1f} s, {games} games"


def main() -> None:
    with our_server(flags=()) as server:
        for name, options in {"idle": None, **CASES}.items():
            with ThreadPoolExecutor(1) as thread:
                work = thread.submit(trial, server, options) if options else None
                waits: list[float] = []
                while len(waits) < 20 or (work and not work.done()):
                    began = time.perf_counter()
                    server.ask("about")
                    waits.append(1000 * (time.perf_counter() - began))
                    time.sleep(0.05)
            others = f"median {statistics.median(waits):.0f} ms, longest {max(waits):.0f} ms"
            print(f"{name}: {work.result() if work else 'no test'}; other requests: {others}")


if __name__ == "__main__":
    main()
