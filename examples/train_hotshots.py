"""Trains an agent for Alien Hotshots with MaskablePPO, and plays it against our bots.

python -m pip install ".[rl]" sb3-contrib
python examples/train_hotshots.py [--steps 500000] [--games 1000] [--seed 0]
"""

import argparse
import time

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from scipy.stats import binomtest
from stable_baselines3.common.env_util import make_vec_env

import saucer.envs.gymnasium  # noqa: F401  (registers the environments)

GAME = "saucer/Hotshots-v0"
COUNTS = ("pile", "won", "gone", "center", "number")
GAPS = np.arange(-6, 7)
# What an orbit card costs, in plain cards: to use it, and if the rival then takes it.
COST_OF_USE, COST_OF_LOSS = 2, 5


class Features(gymnasium.ObservationWrapper):
    """Scales the counts down, and marks the gap between the two aliens' numbers."""

    def __init__(self, env: gymnasium.Env) -> None:
        super().__init__(env)
        self.fields = env.unwrapped.fields
        self.scale = np.ones(env.observation_space.shape)
        for name in COUNTS:
            self.scale[self.fields[name]] = 1 / 20
        self.observation_space = gymnasium.spaces.Box(-3, 3, (len(self.scale) + len(GAPS),))

    def observation(self, observation: np.ndarray) -> np.ndarray:
        own, rival = observation[self.fields["number"]]
        marks = (own - rival > GAPS) - 0.5
        return np.concatenate([observation * self.scale, marks], dtype=np.float32)


class RoundReward(gymnasium.Wrapper):
    """A win comes too late to tell which choice was good, so this pays by the round.

    The reward is the cards won or lost in the round of the choice, less the orbit cards' cost.
    """

    def reset(self, **arguments):
        result = self.env.reset(**arguments)
        self.seen, self.used = len(self.unwrapped.events()), 0
        return result

    def step(self, action):
        observation, _, terminated, truncated, info = self.env.step(action)
        events = self.unwrapped.events(since=self.seen)
        self.seen += len(events)
        using = self.unwrapped.actions[action] != "pass"
        self.used += using
        cards = -COST_OF_USE * using
        if took := next((event for event in events if event["type"] == "took"), None):
            won = took["seat"] == 0
            cards += took["count"] if won else -took["count"] - COST_OF_LOSS * self.used
            self.used = 0
        return observation, cards / 5, terminated, truncated, info


def train(steps: int, seed: int) -> MaskablePPO:
    envs = make_vec_env(
        GAME,
        n_envs=64,
        env_kwargs={"opponent": "random"},
        wrapper_class=lambda env: Features(RoundReward(env)),
    )
    model = MaskablePPO(
        "MlpPolicy",
        envs,
        learning_rate=lambda left: 3e-3 * left,
        n_steps=64,
        batch_size=512,
        n_epochs=4,
        gamma=0.9,
        gae_lambda=0.4,
        ent_coef=0.01,
        policy_kwargs={"activation_fn": torch.nn.ReLU},
        seed=seed,
        device="cpu",
    )
    return model.learn(steps)


def wins(model: MaskablePPO, env: gymnasium.Env, deal: int) -> bool:
    observation, info = env.reset(seed=deal)
    if env.unwrapped.record()["seed"] != deal:
        return False  # The deal gave the agent no choice, and was skipped. Count it as lost.
    while True:
        action, _ = model.predict(observation, action_masks=info["action_mask"], deterministic=True)
        observation, reward, terminated, truncated, info = env.step(action)
        if terminated or truncated:
            return reward > 0


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains an agent for Alien Hotshots.")
    parser.add_argument("--steps", type=int, default=500_000, help="choices to learn from")
    parser.add_argument("--games", type=int, default=1000, help="new deals against each bot")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    if given.steps < 1 or given.games < 1 or not 0 <= given.seed < 2**32:
        parser.error("--steps and --games must be 1 or more, and --seed from 0 to 2**32 - 1")

    torch.set_num_threads(1)  # For so small a network, more threads only cost time.
    start = time.process_time()
    model = train(given.steps, given.seed)
    print(f"Learned from {model.num_timesteps:,} steps in {time.process_time() - start:.0f} CPU s")

    # The seeds of the training deals are all below 2**52.
    deals = range(2**52, 2**52 + given.games)
    for opponent in ("random", "easy", "hard"):
        env = Features(gymnasium.make(GAME, opponent=opponent))
        result = binomtest(sum(wins(model, env, deal) for deal in deals), len(deals))
        low, high = result.proportion_ci(method="wilson")
        print(f"Wins {result.statistic:.1%} against {opponent} (95%: {low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
