"""The parts that every report has."""

from collections.abc import Sequence

from saucer import registry
from saucer.engine.types import Json
from saucer.lab import statistics
from saucer.lab.experiment import shown_options
from saucer.lab.simulation import Simulation

VERSION = 1


def settings(simulation: Simulation, bots: Sequence[str]) -> Json:
    """How every report begins: what was asked for, and how much of it was played."""
    experiment = simulation.experiments[0]
    return {
        "version": VERSION,
        "game": experiment.game,
        "options": shown_options(experiment),
        "bots": [*bots],
        "seed": experiment.seed,
        "cap": experiment.cap,
        "asked": simulation.asked,
        "games": simulation.played,
        "confidence": statistics.CONFIDENCE,
    }


def heading(report: Json) -> str:
    played, asked = report["games"], report["asked"]
    count = f"{played:,}" if played == asked else f"stopped after {played:,} of {asked:,}"
    noun = "game" if asked == 1 else "games"
    title = registry.catalog().say(f"{report['game']}.name")
    return f"{title}: {count} {noun}, seed {report['seed']}"


def rate(count: float, total: int) -> Json:
    low, high = statistics.share_interval(count, total)
    return {"rate": count / total if total else None, "low": low, "high": high}
