"""The engine's speed beside its peers, in random legal play through each one's public API.

    python -m benchmarks.engine_speed [--seconds 10]

Ours and its peer take turns in short slices of CPU time, so that whatever else the machine does
slows both alike. A row's ratio is the median over those pairs. It exits with 1 if a row misses.
"""

import argparse
import itertools
import platform
import random
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import open_spiel.python.games.tic_tac_toe  # noqa: F401  (registers python_tic_tac_toe)
import pyspiel
import rlcard
from pettingzoo.classic.connect_four import connect_four

import saucer
from benchmarks.matches import turns
from saucer.envs.pettingzoo import env
from saucer.lab.experiment import BATCH, plan_experiment, play_batch

Work = Callable[[], int]
"""Does a short piece of work, such as one game, and returns its decisions, steps or copies."""

SLICE = 0.05
COPIES = 200
GAMES_COUNTED = 1000
"""A simulation does not count decisions, so their mean in a game is found beforehand."""
BATTLESHIP = (
    "battleship(board_width=7,board_height=6,ship_sizes=[1;1;1;1;1;1;1],"
    "ship_values=[1;1;1;1;1;1;1],num_shots=42,allow_repeated_shots=False)"
)

choose = random.Random(0).choice
seeds = itertools.count()


def ours(game: str, views: bool = False, **options: Any) -> Work:
    def play() -> int:
        match, decisions = saucer.new(game, seed=next(seeds), **options), 0
        while not match.over:
            seat = match.to_act[0]
            if views:
                match.view(seat)
            match.play(seat, choose(match.legal(seat)))
            decisions += 1
        return decisions

    return play


def simulation(game: str) -> Work:
    """A new batch of `saucer simulate` each time, with easy bots and all that it counts."""
    experiment = plan_experiment(game, {}, ["easy", "easy"], 10**15, 1, 100_000)
    bots = [saucer.bot(game, "easy", seed=0)] * 2
    matches = (saucer.new(game, seed=seed) for seed in range(GAMES_COUNTED))
    decisions = sum(1 for match in matches for _ in turns(match, bots))
    return lambda: play_batch(experiment, BATCH * next(seeds)).games * decisions // GAMES_COUNTED


def openspiel(name: str) -> Work:
    """Its chance nodes count as decisions. Their outcomes are equally likely in these games."""
    game = pyspiel.load_game(name)

    def play() -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(choose(state.chance_outcomes())[0])
            else:
                state.apply_action(choose(state.legal_actions()))
            decisions += 1
        return decisions

    return play


def openspiel_without_odds(name: str) -> Work:
    """The peer at its fastest: it is never asked whether a node is chance, or for the odds."""
    game = pyspiel.load_game(name)

    def play() -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))
            decisions += 1
        return decisions

    return play


def uno() -> Work:
    game = rlcard.make("uno", config={"seed": 0})

    def play() -> int:
        (state, _), decisions = game.reset(), 0
        while not game.is_over():
            state, _ = game.step(choose([*state["legal_actions"]]))
            decisions += 1
        return decisions

    return play


def pettingzoo(game: Any) -> Work:
    def play() -> int:
        game.reset(seed=next(seeds))
        steps = 0
        for _ in game.agent_iter():
            seen, _, terminated, truncated, _ = game.last()
            if terminated or truncated:
                game.step(None)
            else:
                game.step(choose(seen["action_mask"].nonzero()[0].tolist()))
                steps += 1
        return steps

    return play


def copies(copy: Callable[[], object]) -> Work:
    def work() -> int:
        for _ in range(COPIES):
            copy()
        return COPIES

    return work


def half_played(game: str) -> saucer.Match:
    """Halfway through a game of the usual length: the median of 21."""
    records = []
    for seed in range(21):
        match = saucer.new(game, seed=seed)
        while not match.over:
            match.play(match.to_act[0], choose(match.legal(match.to_act[0])))
        records.append(match.record())
    record = sorted(records, key=lambda record: len(record["actions"]))[len(records) // 2]
    return saucer.load(record | {"actions": record["actions"][: len(record["actions"]) // 2]})


def tic_tac_toe() -> Any:
    state = pyspiel.load_game("python_tic_tac_toe").new_initial_state()
    for square in (4, 0, 8, 2):
        state.apply_action(square)
    return state


class Row(NamedTuple):
    name: str
    work: Work
    peer: str
    peer_work: Work
    at_least: float | None


def rows() -> list[Row]:
    eights = "OpenSpiel `crazy_eights`"
    four = "PettingZoo `connect_four_v3`", pettingzoo(connect_four.env())
    clone = "OpenSpiel `python_tic_tac_toe` clone", copies(tic_tac_toe().clone)
    fastest = f"{eights}, no odds asked", openspiel_without_odds("crazy_eights")
    impact_zone = "classic Impact Zone", ours("impact-zone")
    hotshots = "classic Hotshots", ours("hotshots")
    zone_env, hotshots_env = pettingzoo(env("impact-zone")), pettingzoo(env("hotshots"))
    scanner_env = pettingzoo(env("impact-zone", scanner=True))
    hand_env = pettingzoo(env("hotshots", hand=3))
    return [
        Row(
            "Impact Zone", ours("impact-zone"), "OpenSpiel `battleship`", openspiel(BATTLESHIP), 15
        ),
        Row("Hotshots", ours("hotshots"), eights, openspiel("crazy_eights"), 0.4),
        Row("Hotshots", ours("hotshots"), *fastest, None),
        Row("Hotshots, a view each step", ours("hotshots", views=True), "RLCard `uno`", uno(), 2),
        Row("With the scanner", ours("impact-zone", scanner=True), *impact_zone, 0.33),
        Row("With a hand of 3", ours("hotshots", hand=3), *hotshots, 0.33),
        Row("With a hand of 5", ours("hotshots", hand=5), *hotshots, 0.33),
        Row("A simulation of Impact Zone", simulation("impact-zone"), *impact_zone, 0.6),
        Row("A simulation of Hotshots", simulation("hotshots"), *hotshots, 0.6),
        Row("Impact Zone in PettingZoo", zone_env, *four, 3),
        Row("Hotshots in PettingZoo", hotshots_env, *four, 5),
        Row("The scanner in PettingZoo", scanner_env, "classic Impact Zone in it", zone_env, 0.33),
        Row("A hand of 3 in PettingZoo", hand_env, "classic Hotshots in it", hotshots_env, 0.33),
        Row("Impact Zone `copy()`", copies(half_played("impact-zone").copy), *clone, 0.5),
        Row("Hotshots `copy()`", copies(half_played("hotshots").copy), *clone, 0.5),
    ]


def rate(work: Work) -> float:
    """Units of work in a second of CPU time, measured over one slice."""
    start, done = time.thread_time(), 0
    while (spent := time.thread_time() - start) < SLICE:
        done += work()
    return done / spent


def main() -> int:
    parser = argparse.ArgumentParser(description="The engine's speed beside its peers.")
    parser.add_argument("--seconds", type=float, default=10, help="CPU time for each row")
    pairs = max(2, round(parser.parse_args().seconds / SLICE / 2))

    print(f"Python {platform.python_version()} on {platform.machine()}, {pairs} pairs a row\n")
    print("| ours | a second | beside | a second | ratio (quartiles) | at least |")
    print("| --- | ---: | --- | ---: | --- | --- |")
    missed = False
    for row in rows():
        rates = [(rate(row.work), rate(row.peer_work)) for _ in range(pairs)]
        own, peer = map(statistics.median, zip(*rates, strict=True))
        low, ratio, high = statistics.quantiles(a / b for a, b in rates)
        target = ""
        if row.at_least is not None:
            missed |= ratio < row.at_least
            target = f"{row.at_least}×: {'met' if ratio >= row.at_least else 'MISSED'}"
        print(
            f"| {row.name} | {round(own, -2):,.0f} | {row.peer} | {round(peer, -2):,.0f} "
            f"| {ratio:.2f}× ({low:.2f} to {high:.2f}) | {target} |",
            flush=True,
        )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
