"""`check_game`: plays a game many ways, and reports the first promise that it breaks.

A promise is what Saucer requires of every game. docs/program/writing-a-game.md lists them.
"""

from collections.abc import Iterator

from saucer import registry
from saucer.engine.errors import Refusal
from saucer.engine.game import Game
from saucer.engine.options import Boolean, Choice, Integer, Option
from saucer.engine.types import Json
from saucer.testing.playthrough import Playthrough
from saucer.testing.promise import promise, require
from saucer.testing.samples import check_samples
from saucer.testing.text import TextCheck

__all__ = ["check_game"]

_SEEDS = 4
# A number is played at the first of this many smallest values that is allowed and not its default.
_SMALLEST_TRIED = 3


def check_game(name: str) -> None:
    """Raises `AssertionError`, naming the promise, if the game with this name breaks one."""
    game = registry.get(name)
    with promise("words"):
        text = TextCheck(game)
    played = []
    for number, (options, level) in enumerate(_trials(game)):
        playthrough = Playthrough(game, options, f"check-game-{number}", level, text)
        try:
            playthrough.run()
        except AssertionError as error:
            raise AssertionError(f"{error} {playthrough.where()}") from error.__cause__
        played.append(playthrough)
    require("an end", any(each.match.over for each in played), "no match ever came to an end")
    problem = "no match ever had a winner. Set `self.winners` as the game ends"
    require("an end", any(each.match.winners for each in played), problem)
    actors = {seat for each in played for seat, _ in each.played}
    require("legal actions", len(actors) > 1, "only one seat ever acted. Set `self.to_act`")
    require(
        "secrets",
        game.open_table or any(each.had_secret for each in played),
        "it is not declared `open_table`, yet every seat always saw just what a spectator saw. "
        "Either its views and events give a secret away, or it has none and should say so",
    )
    if game.offers_samples:
        check_samples(played)


def _trials(game: Game) -> Iterator[tuple[Json, str]]:
    """The options for each match, and the level of the bots that play it."""
    for count in game.seats:
        for level in {bot: level for level, bot in game.levels.items()}.values():
            yield game.with_seats({}, count), level
    for _ in range(_SEEDS):
        yield {}, "random"
    for option in game.options:
        allowed = [value for value in _other_values(option) if _allows(game, option, value)]
        for value in allowed[:1] if isinstance(option, Integer) else allowed:
            yield {option.name: value}, "easy"


def _allows(game: Game, option: Option, value: object) -> bool:
    try:
        game.check_options({option.name: value})
    except Refusal:
        return False
    return True


def _other_values(option: Option) -> list[object]:
    values: list[object] = []
    match option:
        case Integer():
            values = [*range(option.least, option.least + _SMALLEST_TRIED)]
        case Boolean():
            values = [True, False]
        case Choice():
            values = [*option.choices]
    return [value for value in values if value != option.default]
