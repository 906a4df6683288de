"""Bots that can often choose with no view, which is quicker. For our own games, and not public."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from saucer.engine.bot import Bot, ask
from saucer.engine.match import Match

Chooser = Callable[[int, Sequence[str]], str | None]


class QuickBot(Bot):
    def decide_without_view(self, state: Any, seat: int, legal: Sequence[str]) -> str | None:
        """What `choose` would give among two or more actions, or None if it needs the view.

        It reads only what the view would show. A test holds it to the same choices.
        """
        return None


def quick_chooser(bot: Bot, match: Match) -> Chooser:
    """Takes a seat and its legal actions."""
    if isinstance(bot, QuickBot):
        return partial(bot.decide_without_view, match._state)
    return partial(ask, bot, match)
