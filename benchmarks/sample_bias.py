"""How often a sample of Hotshots with events is exact, and how far off it is when it is not.

    python -m benchmarks.sample_bias [--games 30] [--draws 2000] [--positions 4]

Where the sampler falls back on MCMC, this keeps counting, with a far larger allowance. It then
compares how many of each card the two put in each pile and won heap, on average.
"""

import argparse
import math
import random
from collections import Counter
from collections.abc import Iterator
from unittest import mock

import saucer
from saucer import registry
from saucer.games.hotshots.sampling import HotshotsSampler, exact

GAME = registry.get("hotshots")
EVERY = 40
LARGER_ALLOWANCE = 400_000


def sampler_of(match: saucer.Match) -> HotshotsSampler:
    view = match.view(None)
    return HotshotsSampler(GAME, GAME.start(0, view["options"]), view, match.events(None))


def is_exact(sampler: HotshotsSampler) -> bool:
    return isinstance(sampler._drawer, exact.ExactDrawer)


def positions(games: int, **options: int) -> Iterator[saucer.Match]:
    for seed in range(games):
        match, chance = saucer.new("hotshots", seed, **options), random.Random(seed)
        bot = saucer.bot("hotshots", "easy", seed)
        while not match.over:
            if chance.randrange(EVERY) == 0:
                yield match.copy()
            seat = match.to_act[0]
            match.play(seat, bot.choose(match.view(seat), match.legal(seat)))


def moments(sampler: HotshotsSampler, draws: int) -> dict[tuple[int, str], tuple[float, float]]:
    """By place and card: the mean count, and the variance of that mean."""
    sums, squares = Counter(), Counter()
    for seed in range(draws):
        state = sampler.draw(f"{is_exact(sampler)}/{seed}")
        places = enumerate((*state.piles, *state.won))
        for key, count in Counter((n, card) for n, cards in places for card in cards).items():
            sums[key] += count
            squares[key] += count**2
    return {
        k: (s / draws, (squares[k] / draws - (s / draws) ** 2) / draws) for k, s in sums.items()
    }


def gaps(one: HotshotsSampler, other: HotshotsSampler, draws: int) -> list[tuple[float, float]]:
    """For each count in doubt: its squared difference, and what chance alone would give."""
    first, second = moments(one, draws), moments(other, draws)
    pairs = ((first.get(key, (0, 0)), second.get(key, (0, 0))) for key in first | second)
    return [((a[0] - b[0]) ** 2, a[1] + b[1]) for a, b in pairs if a != b]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--draws", type=int, default=2000)
    parser.add_argument("--positions", type=int, default=4, help="compared in each row")
    given = parser.parse_args()
    for options in ({"players": 2}, {"players": 4}, {"hand": 3}):
        matches = [*positions(given.games, **options)]
        inexact = [match for match in matches if not is_exact(sampler_of(match))]
        print(
            f"{options}: exact in {1 - len(inexact) / len(matches):.0%} of {len(matches)} positions"
        )
        found, compared = [], 0
        for match in random.Random(0).sample(inexact, len(inexact)):
            with mock.patch.object(exact, "MOST_STEPS", LARGER_ALLOWANCE):
                counted = sampler_of(match)
            if is_exact(counted) and (more := gaps(counted, sampler_of(match), given.draws)):
                found += more
                if (compared := compared + 1) == given.positions:
                    break
        if found:
            seen, noise = (math.sqrt(sum(part) / len(found)) for part in zip(*found, strict=True))
            print(f"  in {compared} others: off by {seen:.4f} cards (RMS); by chance, {noise:.4f}")


if __name__ == "__main__":
    main()
