"""Impact Zone and Alien Hotshots.

The names below are the library, with `saucer.client` and `saucer.envs`. Every other module is
private and may change.
"""

from saucer.engine.bot import Bot
from saucer.engine.errors import IllegalAction
from saucer.engine.match import Match
from saucer.games import bot, load, new

__all__ = ["Bot", "IllegalAction", "Match", "bot", "load", "new"]
