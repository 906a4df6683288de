"""The hard bot."""

from collections.abc import Sequence

from saucer.engine.bot import Bot
from saucer.engine.game import Hint
from saucer.engine.state import View


class Hard(Bot):
    pass


def hint(view: View, legal: Sequence[str]) -> Hint:
    return Hint(Hard().choose(view, legal), "any", {})
