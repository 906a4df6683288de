"""An experiment, and the batches of games that it is divided into.

A batch depends on nothing but the experiment and its own number, so it gives the same result
wherever and whenever it is played.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from saucer import registry
from saucer.engine.bot import Bot, ask
from saucer.engine.chance import Seed, check_seed
from saucer.engine.errors import Refusal, quote
from saucer.engine.match import Match
from saucer.engine.measures import Measures
from saucer.engine.quick_bot import quick_chooser
from saucer.engine.types import Event, Json
from saucer.lab.bots import UserBot, make_bot
from saucer.lab.tally import Outcome, Tally

BATCH = 100
"""The games in a batch. The same bots play them all, and may learn as they go."""

_LONGEST_SEED = 100


class Experiment(NamedTuple):
    game: str
    options: Json
    bots: tuple[str, ...]
    """By seat."""
    games: int
    seed: Seed
    cap: int
    """A game that is not over after this many actions is unfinished."""


def plan_experiment(
    game: str, options: Mapping[str, object], bots: Sequence[str], count: int, seed: Seed, cap: int
) -> Experiment:
    """Checks all that can be checked before the first game."""
    rules = registry.get(game)
    options, seats = rules.with_seats(options, len(bots)), rules.seats
    if len(bots) not in seats:
        wanted = f"{seats[0]} to {seats[-1]}" if seats[1:] else seats[0]
        message = f"{game} needs {wanted} bots, one a seat, such as easy,hard; not {len(bots)}."
        raise Refusal("bad-bots", message)
    if len(str(check_seed(seed))) > _LONGEST_SEED:
        message = f"The seed may have {_LONGEST_SEED} characters at most, not {quote(seed)}."
        raise Refusal("bad-option", message, option="seed")
    registry.start(game, seed, options)
    for name in bots:
        make_bot(game, name, "trial")
    return Experiment(game, options, tuple(bots), count, check_seed(seed), cap)


def measures_of(name: str) -> Measures:
    game = registry.get(name)
    return game.load(game.measures) if game.measures else Measures()


def shown_options(experiment: Experiment) -> Json:
    """The options as a view has them: with their defaults, and without their secrets."""
    options: Json = registry.start(experiment.game, 0, experiment.options).view(None)["options"]
    return options


def play_batch(experiment: Experiment, first: int) -> Tally:
    return Tally.of([*outcomes(experiment, first)])


def outcomes(experiment: Experiment, first: int) -> Iterator[Outcome | None]:
    """The outcome of each game in this batch; None for one that reaches the cap."""
    game, options, names, count, seed, cap = experiment
    bots = [make_bot(game, name, f"{seed}/{first}/bot {seat}") for seat, name in enumerate(names)]
    measures, shown = measures_of(game), shown_options(experiment)
    for number in range(first, min(first + BATCH, count)):
        match = registry.start(game, f"{seed}/{number}", options)
        try:
            outcome = _play(match, bots, cap, measures, shown)
        except Refusal as refusal:
            where = f"That was in game {number + 1}, whose seed is {match.record()['seed']!r}."
            raise Refusal(refusal.code, f"{refusal} {where}") from None
        yield outcome


def _play(
    match: Match, bots: Sequence[Bot], cap: int, measures: Measures, options: Json
) -> Outcome | None:
    played, chosen = _play_out(match, bots, cap)
    if not match.over:
        return None
    for seat, bot in enumerate(bots):
        if type(bot).learn is not Bot.learn:
            bot.learn(match.view(seat))
    steps = [*measures.steps(played, options)]
    marks = Counter(chain.from_iterable(steps))
    events = [*chain.from_iterable(played)] if measures.totals else []
    totals = {name: total.measure(events, chosen) for name, total in measures.totals.items()}
    return Outcome(match.winners, len(steps), marks, steps[-1] if steps else frozenset(), totals)


def _play_out(match: Match, bots: Sequence[Bot], cap: int) -> tuple[list[list[Event]], list[str]]:
    """Returns the events of each action, and the actions that were chosen from among several."""
    # A user's bot is asked even when it has no choice, since it may be counting cards.
    watching = [isinstance(bot, UserBot) for bot in bots]
    quickly = [quick_chooser(bot, match) for bot in bots]
    played: list[list[Event]] = []
    chosen = []
    for _ in range(cap):
        if match.over:
            break
        seat = match.to_act[0]
        legal = match.legal(seat)
        if len(legal) > 1:
            action = quickly[seat](seat, legal) or ask(bots[seat], match, seat, legal)
            chosen.append(action)
        else:
            action = ask(bots[seat], match, seat, legal) if watching[seat] else legal[0]
        played.append(match.play(seat, action))
    return played, chosen
