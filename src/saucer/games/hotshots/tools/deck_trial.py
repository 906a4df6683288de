"""The editor's "Test this deck": bots play a deck, a short batch of games for each request.

The server keeps nothing. Each answer has the `tally` so far, and the next request sends it back.
A game depends only on its number, so how the games fall into batches makes no difference.
"""

from collections import Counter
from collections.abc import Sequence
from time import perf_counter
from typing import NamedTuple

from saucer.api.kit import bad_message, offloaded, optional, quantile, share_interval
from saucer.engine.bot import Bot
from saucer.engine.match import Match
from saucer.engine.types import Event, Json, View
from saucer.games.hotshots import GAME
from saucer.games.hotshots.measures import MEASURES, seconds

GAMES = 400
"""Easy bots play the even-numbered ones. In the others, one of them meets careless players."""

BATCH_SECONDS = 0.06
"""No game is begun after this long."""
SLOW_SECONDS = 0.5
"""A game that takes longer to work out is left out, and counted as slow."""

HOUR = 3600
"""A game that would go on for longer is stopped."""

_MOST_ROUNDS = GAMES * HOUR


class Tally(NamedTuple):
    """Only `skilled` and `left_out` have anything from the games against careless players."""

    seconds: list[int]
    """How long each game would take; `HOUR` if it was stopped."""
    winners: list[int]
    """The seat that won each game with one winner."""
    skilled: list[int]
    """For each game with one winner: 1 if that was the easy bot, and 0 if a careless one."""
    left_out: list[int]
    """The numbers of the slow games."""
    counts: list[int]
    """Games begun, rounds played, and the rounds that each of `MEASURES.labels` decided."""


class Played(NamedTuple):
    events: list[Event]
    seconds: int
    winner: int | None


class Careless(Bot):
    """Throws any card, and never uses, sells or buys an orbit card."""

    def decide(self, view: View, legal: Sequence[str]) -> str:
        return "pass" if "pass" in legal else self.random.choice(legal)


def trial(body: Json) -> Json:
    """Plays on from the `tally`, with these `options`."""
    given = optional(body, "options", dict) or {}
    options = {name: given[name] for name in ("deck", "players", "hand", "rounds") if name in given}
    players = GAME.check_options(options).players
    tally = _read_tally(optional(body, "tally", dict))
    until = perf_counter() + BATCH_SECONDS
    while tally.counts[0] < GAMES:
        _add_game(tally, options, players)
        if perf_counter() > until:
            break
    return {
        "tally": tally._asdict(),
        "games": tally.counts[0],
        "most": GAMES,
        "slow": len(tally.left_out),
        **_findings(tally, players),
    }


def _read_tally(given: Json | None) -> Tally:
    size = 2 + len(MEASURES.labels)
    if given is None:
        return Tally([], [], [], [], [0] * size)
    if given.keys() == {*Tally._fields} and all(map(_is_counts, given.values())):
        tally = Tally(**given)
        if len(tally.counts) == size and max(tally.counts[2:]) <= tally.counts[1]:
            return tally
    raise bad_message("its 'tally' must be that of the last answer")


def _is_counts(value: object) -> bool:
    return (
        isinstance(value, list)
        and len(value) <= GAMES
        and all(type(count) is int and 0 <= count <= _MOST_ROUNDS for count in value)
    )


def _add_game(tally: Tally, options: Json, players: int) -> None:
    number = tally.counts[0]
    tally.counts[0] += 1
    thinker = number // 2 % players if number % 2 else None
    kinds = [GAME.levels["easy"] if thinker in (None, s) else Careless for s in range(players)]
    bots = [kind(f"{number}/{seat}") for seat, kind in enumerate(kinds)]
    match = Match(GAME.start(f"deck test/{number}", options))
    played = _play(match, bots)
    if played is None:
        tally.left_out.append(number)
    elif thinker is not None:
        if played.winner is not None:
            tally.skilled.append(int(played.winner == thinker))
    else:
        tally.seconds.append(played.seconds)
        if played.winner is not None:
            tally.winners.append(played.winner)
        rounds = [*MEASURES.steps([played.events], match.view(None)["options"])]
        tally.counts[1] += len(rounds)
        for place, mark in enumerate(MEASURES.labels, 2):
            tally.counts[place] += sum(mark in deciders for deciders in rounds)


def _play(match: Match, bots: list[Bot]) -> Played | None:
    """None if the game is too slow."""
    until = perf_counter() + SLOW_SECONDS
    events: list[Event] = []
    elapsed = 0
    while not match.over and elapsed < HOUR:
        seat = match.to_act[0]
        action, *others = legal = match.legal(seat)
        if others:
            if perf_counter() > until:
                return None
            action = bots[seat].choose(match.view(seat), legal)
        happened = match.play(seat, action)
        events += happened
        elapsed += seconds(happened, [action] if others else [])
    return Played(events, min(elapsed, HOUR), match.winners[0] if len(match.winners) == 1 else None)


def _findings(tally: Tally, players: int) -> Json:
    """A figure is null while no game has told anything about it."""
    _, rounds, *marks = tally.counts
    return {
        "minutes": _minutes(tally.seconds) if tally.seconds else None,
        "endless": _share(tally.seconds.count(HOUR), len(tally.seconds)),
        "seats": [_share(tally.winners.count(seat), len(tally.winners)) for seat in range(players)],
        "skill": _share(tally.skilled.count(1), len(tally.skilled)),
        "decided_by": {
            mark: _share(count, rounds) for mark, count in zip(MEASURES.labels, marks, strict=True)
        },
    }


def _minutes(games: list[int]) -> Json:
    """The median with its interval, and the range that holds nine games in ten."""
    low, _ = share_interval(len(games) // 2, len(games))
    shares = {"value": 0.5, "low": low, "high": 1 - low, "short": 0.05, "long": 0.95}
    lengths = Counter(games)
    return {name: quantile(lengths, share) / 60 for name, share in shares.items()}


def _share(count: int, total: int) -> Json | None:
    low, high = share_interval(count, total)
    return {"value": count / total, "low": low, "high": high} if total else None


# One address's requests wait for each other. So at this cost, however many of its devices test at
# once, they spend less than the rate limit gives back.
DECK_TRIAL_ROUTE = offloaded(trial, cost=30)
