"""Bots that notice how a match goes, or speak at the table. For our own games, and not public."""

from collections.abc import Mapping
from typing import Any

from saucer.engine.bot import Bot
from saucer.engine.match import Match
from saucer.engine.types import Event, View


class TableBot(Bot):
    """Both hooks are pure functions, so a room or a replay gets the same from a stored match."""

    notes: Any = None
    """What it has noticed in this match. A room makes a bot for each move, and sets this."""

    @staticmethod
    def notice(notes: Any, view: View) -> Any:
        """New notes, after a view in which it had a choice. It must not change the old ones."""
        return notes

    @staticmethod
    def remark(view: View, action: str) -> Event | None:
        """What it says as it plays this action: an event that is no part of the match."""
        return None


def table_bot(levels: Mapping[str, type[Bot]], level: str | None) -> type[TableBot] | None:
    """The class of this level, if it is a `TableBot`. A person's level is None."""
    found = levels.get(level or "", Bot)
    return found if issubclass(found, TableBot) else None


def remarks(bot: type[TableBot] | None, match: Match, seat: int, action: str) -> list[Event]:
    """What the bot says before it plays this action. A stored action may not even be legal."""
    if bot is None or action not in (legal := match.legal(seat)) or len(legal) == 1:
        return []
    remark = bot.remark(match.view(seat), action)
    return [] if remark is None else [remark]
