"""Trains an agent to beat `random` at Alien Hotshots, on one CPU core, with NumPy alone.

    python examples/train_hotshots.py [--games 60000] [--trials 10000] [--seed 0]

The policy is a network with one hidden layer, trained by REINFORCE with Adam.
"""

import argparse

import numpy as np
from numpy.typing import NDArray

from saucer.envs.pettingzoo import env

Array = NDArray[np.float64]
HIDDEN, BATCH, RATE = 64, 50, 0.003


class Agent:
    def __init__(self, scale: Array, actions: int, rng: np.random.Generator) -> None:
        self.scale = scale
        self.weights = [rng.normal(0, 0.3, (len(scale), HIDDEN)), np.zeros((HIDDEN, actions))]
        self.means = [np.zeros_like(layer) for layer in self.weights]
        self.squares = [np.zeros_like(layer) for layer in self.weights]

    def forward(self, seen: Array, mask: Array) -> tuple[Array, Array]:
        """The hidden layer, and the chance of each action: for one step, or a row a step."""
        hidden = np.maximum(seen / self.scale @ self.weights[0], 0)
        scores = np.where(mask, hidden @ self.weights[1], -np.inf)
        odds = np.exp(scores - scores.max(-1, keepdims=True))
        return hidden, odds / odds.sum(-1, keepdims=True)

    def learn(self, seen: Array, mask: Array, action: NDArray[np.int64], gain: Array) -> None:
        """Makes each action likelier in proportion to its gain."""
        hidden, chances = self.forward(seen, mask)
        push = (np.eye(mask.shape[1])[action] - chances) * gain[:, None]
        inner = (push @ self.weights[1].T) * (hidden > 0)
        for layer, slope in enumerate([(seen / self.scale).T @ inner, hidden.T @ push]):
            self.means[layer] += 0.1 * (slope - self.means[layer])
            self.squares[layer] += 0.01 * (slope**2 - self.squares[layer])
            self.weights[layer] += RATE * self.means[layer] / (np.sqrt(self.squares[layer]) + 1e-8)


class Arena:
    """The agent has seat 0, and plays against random choices."""

    def __init__(self, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.env = env("hotshots")
        self.env.reset(seed=seed)

    def play(self, agent: Agent | None) -> tuple[list[tuple[Array, Array, int, float]], float]:
        """One game: the agent's steps, each with its gain, and its reward."""
        steps, leads = [], []
        self.env.reset()
        while not (self.env.terminations["player_0"] or self.env.truncations["player_0"]):
            now = self.env.observe(self.env.agent_selection)
            seen, mask = now["observation"], now["action_mask"]
            learning = agent is not None and self.env.agent_selection == "player_0"
            chances = agent.forward(seen, mask)[1] if agent and learning else mask
            total = chances.cumsum()
            action = int(total.searchsorted(self.rng.random() * total[-1], "right"))
            if learning:
                cards = seen[self.env.fields["pile"]] + seen[self.env.fields["won"]]
                steps.append((seen, mask, action))
                leads.append((cards[0] - cards[1]) / max(cards.sum(), 1))
            self.env.step(action)
        reward: float = self.env.rewards["player_0"]
        # The lead in cards predicts the reward, so an action is judged by how the lead then moves.
        leads.append(reward)
        gains = [0.0]
        for change in np.diff(leads)[::-1]:
            gains.append(change + 0.7 * gains[-1])
        return [(*step, gain) for step, gain in zip(steps, gains[:0:-1], strict=True)], reward

    def report(self, name: str, agent: Agent | None, games: int) -> None:
        share = np.mean([self.play(agent)[1] > 0 for _ in range(games)])
        margin = 1.96 * np.sqrt(share * (1 - share) / games)
        print(f"{name} wins {share:.1%} ± {margin:.1%} of {games} games (95% interval)")


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains an agent to beat random at Hotshots.")
    parser.add_argument("--games", type=int, default=60_000, help="games to learn from")
    parser.add_argument("--trials", type=int, default=10_000, help="new games to be judged on")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    if given.games < 0 or given.trials < 1 or given.seed < 0:
        parser.error("--trials must be 1 or more, and --games and --seed 0 or more")

    arena = Arena(given.seed)
    scale = np.ones(arena.env.observe("player_0")["observation"].shape)
    for field, usual in {"pile": 20, "won": 20, "gone": 20, "center": 5, "number": 5}.items():
        scale[arena.env.fields[field]] = usual
    agent = Agent(scale, len(arena.env.actions), arena.rng)

    arena.report("random", None, given.trials)
    for played in range(BATCH, given.games + 1, BATCH):
        steps = [step for _ in range(BATCH) for step in arena.play(agent)[0]]
        agent.learn(*map(np.array, zip(*steps, strict=True)))
        if played % 10_000 == 0:
            print(f"learned from {played} games", flush=True)
    arena.report("the agent", agent, given.trials)


if __name__ == "__main__":
    main()
