"""The hard bot. It learns an opponent's habits, and with the scanner it works out the odds."""

from collections.abc import Mapping, Sequence
from math import exp
from typing import Any

from saucer.engine.bot import Bot
from saucer.engine.chance import Seed
from saucer.engine.types import Json, View
from saucer.games.impact_zone.bots import habits, scanning
from saucer.games.impact_zone.bots.memory import CLASSIC, MOST_GAMES, SCANNER, from_view, read
from saucer.games.impact_zone.rules.pieces import PIECES, UFO
from saucer.games.impact_zone.solver import Clues

# Zones whose scores are this close are taken at random, so that the bot has few habits of its own.
_NOISE = 0.02
_SCANNER_NOISE = 0.002
# With the scanner: how much it counts, in hiding, that the opponent calls a zone early or late.
_HABIT_WEIGHT = 5


class Hard(Bot):
    def __init__(self, seed: Seed | None = None, memory: Mapping[str, Any] | None = None) -> None:
        super().__init__(seed, memory)
        self._games = read(memory or {})

    def learn(self, view: View) -> None:
        # A resigned game never reveals the opponent's side, and a spectator has no opponent.
        if view["phase"] == "over" and view["seat"] is not None:
            kind = SCANNER if has_scanner(view) else CLASSIC
            self._games[kind] = [*self._games[kind], from_view(view)][-MOST_GAMES:]

    def memory(self) -> Json:
        kept = {kind: games for kind, games in self._games.items() if games or kind == CLASSIC}
        return super().memory() | {
            kind: [game.as_json() for game in games] for kind, games in kept.items()
        }

    def decide(self, view: View, legal: Sequence[str]) -> str:
        zones, scanner = view["zones"], has_scanner(view)
        # Habits from classic games are a fair guess, until there are some with the scanner.
        past = (scanner and self._games[SCANNER]) or self._games[CLASSIC]
        games = habits.for_board(past, zones)
        if view["phase"] == "call":
            calls = {zone: found in UFO for zone, found in view["seats"][view["seat"]]["called"]}
            scores = habits.piece_scores(games, zones, calls)
        else:
            sign = 1 if next_piece(view) in UFO else -1
            scores = {zone: sign * at for zone, at in habits.call_times(games, zones).items()}
        if not scanner:
            return self._best(legal, scores, _NOISE)
        if view["phase"] == "hide":
            return self._hide_from_scanner(view, legal, scores)
        scores = scanning.call_scores(Clues.from_view(view, view["seat"]), scores)
        return self._best([at for at in legal if zone_of(at) in scores], scores, _SCANNER_NOISE)

    def _best(self, actions: Sequence[str], scores: habits.Scores, noise: float) -> str:
        return max(actions, key=lambda at: scores[zone_of(at)] + noise * self.random.random())

    def _hide_from_scanner(self, view: View, legal: Sequence[str], habit: habits.Scores) -> str:
        """Draws a zone, the better the likelier: always taking the best would be found out."""
        scores = scanning.hiding_scores(view["zones"], dict(view["seats"][view["seat"]]["hidden"]))
        weights = [exp(scores[zone] + _HABIT_WEIGHT * habit[zone]) for zone in map(zone_of, legal)]
        return self.random.choices(legal, weights)[0]


def has_scanner(view: View) -> bool:
    return "scans" in view["seats"][0]


def next_piece(view: View) -> str:
    return PIECES[len(view["seats"][view["seat"]]["hidden"])]


def zone_of(action: str) -> int:
    return int(action.partition(" ")[2])
