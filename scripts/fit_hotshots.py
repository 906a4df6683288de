"""Fits the card values of the hard Hotshots bot, and prints them for `card_values.Weights`.

    python scripts/fit_hotshots.py [GAMES]

It plays the bot against itself and against easy, and notes who holds what as each round begins,
face down or not. It then finds the weights whose estimate of the winner best predicts the later
estimates and the end of the game (temporal differences). Needs NumPy and SciPy.
"""

import sys
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares  # type: ignore[import-untyped]

from saucer.engine.bot import Bot
from saucer.engine.chance import Chance
from saucer.games.hotshots.bots.card_values import CardValues, Weights
from saucer.games.hotshots.bots.easy import Easy
from saucer.games.hotshots.bots.hard import Hard
from saucer.games.hotshots.rules.cards import DECK, ORBIT_CARDS
from saucer.games.hotshots.rules.game import Hotshots
from saucer.games.hotshots.rules.options import check_deck, combine

Floats = NDArray[np.float64]

# Ours most often. The others make the weights hold for decks with other gaps and other orbit cards.
DECKS: list[Mapping[str, int]] = [
    DECK,
    DECK,
    {**{str(number): 3 for number in range(1, 14)}, "+1": 2, "-2": 2, "+5": 1, "-7": 1},
    {**DECK, "odd-eater": 1, "even-eater": 1, "+2": 2, "-4": 1, "+6": 1},
]
LOOK_AHEAD = 0.95
"""λ: the weight of each later round, relative to the one before it."""


def holdings(state: Hotshots, seat: int, cards: CardValues) -> list[float]:
    """The number of plain cards, then what each of the weights multiplies, in their order."""
    stacked = [*state.piles[seat], *state.won[seat]]
    plain = [card for card in stacked if card not in ORBIT_CARDS]
    waiting = [cards.reach[card] for card in stacked if card in ORBIT_CARDS]
    ready = [cards.reach[card] for card in state.orbits[seat]]
    edge = sum(map(cards.edge, plain))
    return [len(plain), edge, len(waiting), sum(waiting), len(ready), sum(ready)]


def play(seed: str, deck: Mapping[str, int], bots: Sequence[Bot]) -> tuple[Floats, float]:
    """Both seats' holdings by round, and seat 0's score."""
    state = Hotshots("hotshots", combine({"deck": check_deck(deck)}), Chance(seed))
    cards = CardValues(deck, Weights())
    rounds: list[list[list[float]]] = []
    while state.to_act:
        if state.round > len(rounds):
            rounds.append([holdings(state, seat, cards) for seat in (0, 1)])
        seat = state.to_act[0]
        legal = state.choices[seat]
        state.play(seat, bots[seat].choose({**state.view(seat)}, legal) if legal[1:] else legal[0])
    return np.array(rounds), (1.0 - state.winners[0] if state.winners else 0.5)


def estimate(weights: Floats, rounds: Floats) -> Floats:
    *values, shortage, sharpness = weights
    counts = rounds[..., 0] + rounds[..., 2]
    strengths = np.maximum(rounds @ [1, *values], 0.1) / (1 + shortage / counts)
    odds: Floats = (strengths[:, 1] / strengths[:, 0]) ** sharpness
    return 1 / (1 + odds)


def targets(weights: Floats, rounds: Floats, score: float) -> list[float]:
    backwards = [score]
    for later in estimate(weights, rounds)[:0:-1].tolist():
        backwards.append(LOOK_AHEAD * backwards[-1] + (1 - LOOK_AHEAD) * later)
    return backwards[::-1]


def fit(games: list[tuple[Floats, float]]) -> Weights:
    weights = np.array(Weights())
    every = np.concatenate([rounds for rounds, _ in games])[::5]
    for _ in range(8):
        wanted = np.concatenate([targets(weights, *game) for game in games])[::5]
        weights = least_squares(
            lambda w, to: estimate(w, every) - to, weights, args=(wanted,), bounds=(0, np.inf)
        ).x
    return Weights(*weights.round(2).tolist())


def main(count: int) -> None:
    games = []
    for number in range(count):
        bots = [(Hard(), Hard()), (Hard(), Easy()), (Easy(), Hard())][number % 3]
        games.append(play(f"fit {number}", DECKS[number % len(DECKS)], bots))
    print(fit(games))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 4800)
