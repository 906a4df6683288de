"""How often OpenSpiel's ISMCTS beats each of our bots, with 95% intervals.

    python -m benchmarks.ismcts [--games 50] [--simulations 100] [--seed 1] [--rows 1 2 3 4]

It is the Python `ISMCTSBot`, with UCT, and takes each seat in turn. For speed it keeps 10 resampled
worlds for a move, plays its random rollouts on the engine itself, and hides its pieces at random.
A shared win counts as none.
"""

import argparse
import random
import time
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import saucer
import saucer.envs.openspiel
from benchmarks.bots.win_rates import win_rate
from saucer.engine.chance import Chance
from saucer.envs.arrays import rewards

LEVELS = ("random", "gentle", "easy", "hard")
WORLDS = 10
UCT_C = 1.4

ROWS: list[tuple[str, dict[str, Any]]] = [
    ("hotshots", {"rounds": 20}),
    ("hotshots", {"hand": 3, "rounds": 10}),
    ("impact-zone", {"zones": 20}),
    ("impact-zone", {"zones": 20, "scanner": True}),
]


class EngineRollout(mcts.RandomRolloutEvaluator):
    """One game of random play from a leaf, with each card drawn at its odds."""

    def __init__(self, chance: random.Random) -> None:
        super().__init__()
        self._choice = chance.choice

    def evaluate(self, leaf: Any) -> list[float]:
        state, choice = leaf.node.state.copy(), self._choice
        state.chance = Chance(0, lambda odds: choice([*odds.elements()]))
        while state.to_act:
            seat = state.to_act[0]
            state.play(seat, choice([*state.legal(seat)]))
        return rewards(state.winners, state.players)


def wins(game: Any, name: str, level: str, seat: int, simulations: int, seed: str) -> bool:
    chance = random.Random(seed)
    luck = np.random.RandomState(chance.getrandbits(32))
    searcher = ismcts.ISMCTSBot(game, EngineRollout(chance), UCT_C, simulations, WORLDS, luck)
    # Its own resampler takes no seed.
    searcher.set_resampler(lambda state, seat: state.resample_from_infostate(seat, chance.random))
    rival, state = saucer.bot(name, level, seed), game.new_initial_state()
    while not state.is_terminal():
        player, position = state.current_player(), state.node.state
        if state.is_chance_node():
            [action] = chance.choices(*zip(*state.chance_outcomes(), strict=True))
        elif player != seat:
            chosen = rival.choose(position.view(player), [*position.legal(player)])
            action = state.string_to_action(chosen)
        elif position.phase == "hide":
            action = chance.choice(state.legal_actions())
        else:
            action = searcher.step(state)
        state.apply_action(action)
    return state.returns()[seat] > 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50, help="against each bot")
    parser.add_argument("--simulations", type=int, default=100, help="for each move")
    parser.add_argument("--seed", default="1")
    every_row = range(1, len(ROWS) + 1)
    parser.add_argument("--rows", type=int, nargs="+", choices=every_row, default=every_row)
    given = parser.parse_args()
    for name, options in (ROWS[row - 1] for row in given.rows):
        game = pyspiel.load_game(f"saucer_{name}".replace("-", "_"), options)
        start = time.process_time()
        print(name, options)
        for level in LEVELS:
            won = sum(
                wins(game, name, level, n % 2, given.simulations, f"{given.seed}/{level}/{n}")
                for n in range(given.games)
            )
            print(f"  {level:8}{win_rate(won, given.games)}", flush=True)
        print(f"  {time.process_time() - start:.0f} s of CPU time")


if __name__ == "__main__":
    main()
