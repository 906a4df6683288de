"""Checks a game's samples, at some positions of matches that have kept every other promise."""

from collections.abc import Sequence
from random import Random

from saucer import registry
from saucer.engine.match import Match
from saucer.engine.types import Event, Json, View
from saucer.testing.data import require_same, viewer_name
from saucer.testing.playthrough import Playthrough
from saucer.testing.promise import promise, require

_POSITIONS = 3
_ACTIONS_PLAYED_ON = 20


def check_samples(playthroughs: Sequence[Playthrough]) -> None:
    had_secret = varied = False
    for number, playthrough in enumerate(playthroughs):
        random, played = Random(number), playthrough.played
        stops = {0, len(played), *random.choices(range(len(played) + 1), k=_POSITIONS)}
        match = registry.load({**playthrough.match.record(), "actions": []})
        for count in range(len(played) + 1):
            if count in stops:
                try:
                    with promise("samples"):
                        _check_position(match, random)
                        had_secret |= _has_private_view(match)
                        varied = varied or _varies(match.view(None), random)
                except AssertionError as error:
                    raise AssertionError(f"{error} {playthrough.where(count)}") from error.__cause__
            if count < len(played):
                match.play(*played[count])
    problem = "each seat's secrets are the same in every sample. Draw them with `state.chance`"
    require("samples", varied or not had_secret, problem)


def _check_position(match: Match, random: Random) -> None:
    viewer = random.choice([None, *range(match.players), *match.to_act])
    view, name, seed = match.view(viewer), viewer_name(viewer), random.getrandbits(32)
    for events in (None, match.events(viewer)):
        sample = registry.sample(view, seed, events)
        require_same("samples", f"a sample gives {name} another view", view, sample.view(viewer))
        problem = f"a sample for {name} gives a spectator another view"
        require_same("samples", problem, match.view(None), sample.view(None))
        if viewer is not None:
            problem = f"a sample gives {name} other legal actions"
            require_same("samples", problem, match.legal(viewer), sample.legal(viewer))
        problem = "two samples with one seed differ. Use only `state.chance` for luck"
        twin = registry.sample(view, seed, events).copy()
        require_same("samples", problem, _views(sample), _views(twin))
        require_same("samples", problem, _play_on(sample, seed), _play_on(twin, seed))


def _play_on(match: Match, seed: int) -> list[Event]:
    random, events = Random(seed), []
    for _ in range(_ACTIONS_PLAYED_ON):
        if not match.over:
            seat = random.choice(match.to_act)
            legal = match.legal(seat)
            require("samples", legal, f"in a sample, seat {seat} may act but has no legal action")
            events += match.play(seat, random.choice(legal))
    return events


def _views(match: Match) -> list[Json]:
    return [match.view(seat) for seat in range(match.players)]


def _has_private_view(match: Match) -> bool:
    return any({**view, "seat": None} != match.view(None) for view in _views(match))


def _varies(view: View, random: Random) -> bool:
    one, other = (registry.sample(view, random.getrandbits(32)) for _ in range(2))
    return _views(one) != _views(other)
