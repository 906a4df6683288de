"""The hard bot, which learns an opponent's habits; and hints, which can only tell the odds."""

from collections.abc import Mapping, Sequence
from typing import Any

from saucer.engine.bot import Bot
from saucer.engine.chance import Seed
from saucer.engine.game import Hint
from saucer.engine.types import Json, View
from saucer.games.impact_zone.bots import habits
from saucer.games.impact_zone.bots.memory import MOST_GAMES, PastGame, from_view, read
from saucer.games.impact_zone.rules.pieces import PIECES, UFO

# Zones whose scores are this close are taken at random, so that the bot has few habits of its own.
_NOISE = 0.02


class Hard(Bot):
    def __init__(self, seed: Seed | None = None, memory: Mapping[str, Any] | None = None) -> None:
        super().__init__(seed, memory)
        self._games: list[PastGame] = read(memory or {})

    def learn(self, view: View) -> None:
        # A resigned game never reveals the opponent's side, and a spectator has no opponent.
        if view["phase"] == "over" and view["seat"] is not None:
            self._games = [*self._games, from_view(view)][-MOST_GAMES:]

    def memory(self) -> Json:
        games = [
            {field: value if field == "zones" else [*value] for field, value in fields.items()}
            for fields in map(PastGame._asdict, self._games)
        ]
        return {**super().memory(), "games": games}

    def decide(self, view: View, legal: Sequence[str]) -> str:
        zones, own = view["zones"], view["seats"][view["seat"]]
        games = habits.for_board(self._games, zones)
        if view["phase"] == "call":
            calls = {zone: found in UFO for zone, found in own["called"]}
            scores, sign = habits.piece_scores(games, zones, calls), 1
        else:
            scores, sign = habits.call_times(games, zones), 1 if _next_piece(view) in UFO else -1
        return max(legal, key=lambda at: sign * scores[_zone(at)] + _NOISE * self.random.random())


def hint(view: View, legal: Sequence[str]) -> Hint:
    if view["phase"] == "launch":
        return Hint(legal[0], "launch", {})
    own = view["seats"][view["seat"]]
    if view["phase"] == "hide":
        # No seed: an opponent could work out a layout that followed from the view.
        action = Hard().choose(view, legal)
        return Hint(action, "hide", {"zone": _zone(action), "ufo": _next_piece(view) in UFO})
    # Asking twice gives the same answer.
    action = Hard(str(own)).choose(view, legal)
    missing = len(UFO) - sum(found in UFO for _, found in own["called"])
    facts = {"zone": _zone(action), "missing": missing, "left": len(legal)}
    return Hint(action, "sure" if missing == len(legal) else "call", facts)


def _next_piece(view: View) -> str:
    return PIECES[len(view["seats"][view["seat"]]["hidden"])]


def _zone(action: str) -> int:
    return int(action.partition(" ")[2])
