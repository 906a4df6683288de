"""Plays matches between bots."""

from collections.abc import Iterator, Sequence
from typing import Any

import saucer
from saucer import registry
from saucer.engine.types import Json
from saucer.lab.experiment import plan_experiment
from saucer.lab.reports.simulation import report
from saucer.lab.simulation import Simulation


def turns(match: saucer.Match, bots: Sequence[saucer.Bot]) -> Iterator[tuple[int, str]]:
    """Plays the match to its end. It yields each seat and action just before that is played."""
    forced = registry.get(match.game).forced
    while not match.over:
        seat = match.to_act[0]
        legal = match.legal(seat)
        action = legal[0] if legal[0] in forced else bots[seat].choose(match.view(seat), legal)
        yield seat, action
        match.play(seat, action)


def play_out(match: saucer.Match, bots: Sequence[saucer.Bot]) -> saucer.Match:
    for _ in turns(match, bots):
        pass
    return match


def duel(
    bot: saucer.Bot, rival: saucer.Bot, seat: int, zones: int = 42, scanner: bool = False
) -> bool:
    """Whether `bot`, in this seat, wins a game of Impact Zone. Both learn from it."""
    players = (rival, bot) if seat else (bot, rival)
    match = play_out(saucer.new("impact-zone", zones=zones, scanner=scanner), players)
    for each, player in enumerate(players):
        player.learn(match.view(each))
    return seat in match.winners


def simulate(game: str, bots: Sequence[str], games: int, seed: int | str, **options: Any) -> Json:
    """What `saucer simulate --json` would print."""
    simulation = Simulation(plan_experiment(game, options, bots, games, seed, cap=100_000))
    simulation.run_here(lambda played: None)
    return report(simulation)
