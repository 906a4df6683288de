"""A round robin: an experiment for each pair of bots in each order of seats."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations

from saucer import registry
from saucer.engine.chance import Seed
from saucer.engine.errors import Refusal, quote
from saucer.lab.experiment import plan_experiment
from saucer.lab.simulation import Simulation

MOST_BOTS = 32


def plan_tournament(
    game: str, options: Mapping[str, object], bots: Sequence[str], count: int, seed: Seed, cap: int
) -> Simulation:
    """Every experiment has the same seed, and so the same deals."""
    if 2 not in registry.get(game).seats:
        raise Refusal("bad-bots", f"A tournament is played in pairs, and {game} is not for two.")
    if not 2 <= len(bots) <= MOST_BOTS:
        wanted = f"2 to {MOST_BOTS} bots, such as gentle,easy,hard"
        raise Refusal("bad-bots", f"A tournament needs {wanted}; not {len(bots)}.")
    [(commonest, times)] = Counter(bots).most_common(1)
    if times > 1:
        raise Refusal("bad-bots", f"The bot {quote(commonest)} is named twice. Name each once.")
    experiments = []
    for one, other in combinations(bots, 2):
        planned = plan_experiment(game, options, (one, other), count - count // 2, seed, cap)
        experiments += [planned, planned._replace(bots=(other, one), games=count // 2)]
    return Simulation(*experiments)
