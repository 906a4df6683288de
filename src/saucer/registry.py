"""The list of games, and the three ways into them."""

from collections.abc import Mapping
from typing import Any

from saucer.engine import record as records
from saucer.engine.bot import Bot
from saucer.engine.chance import Seed, settle_seed
from saucer.engine.errors import Refusal, unknown
from saucer.engine.game import Game
from saucer.engine.match import Match
from saucer.games import hotshots, impact_zone

GAMES = {game.name: game for game in (impact_zone.GAME, hotshots.GAME)}


def named(game: object) -> Game:
    if not isinstance(game, str) or game not in GAMES:
        raise Refusal("unknown-game", unknown("game", game, GAMES))
    return GAMES[game]


def start(game: str, seed: Seed | None, options: Mapping[str, Any]) -> Match:
    """Like `new`, for options that came from outside and may be called anything."""
    rules = named(game)
    return Match(rules.name, rules.start(settle_seed(seed), options))


def new(game: str, seed: Seed | None = None, **options: Any) -> Match:
    """A new match of "impact-zone" or "hotshots". With no seed, it gets an unguessable one."""
    return start(game, seed, options)


def load(record: Mapping[str, Any]) -> Match:
    """The match that `match.record()` describes. A broken record raises `ValueError`."""
    game, options, seed, actions = records.read(record)
    try:
        match = start(game, seed, options)
    except Refusal as refusal:
        raise records.broken(str(refusal)) from None
    for number, (seat, action) in enumerate(actions, 1):
        try:
            match.play(seat, action)
        except Refusal as refusal:
            raise records.broken(f"action {number} cannot be played. {refusal}") from None
    return match


def bot(
    game: str, name: str, seed: Seed | None = None, memory: Mapping[str, Any] | None = None
) -> Bot:
    """A "random", "easy" or "hard" bot, which may start from another's `memory()`."""
    bots = named(game).bots
    if not isinstance(name, str) or name not in bots:
        raise Refusal("unknown-bot", unknown("bot", name, bots))
    return bots[name](settle_seed(seed), memory)
