"""The options of Impact Zone."""

from collections.abc import Mapping
from typing import NamedTuple

from saucer.engine.options import only, whole
from saucer.engine.state import Json
from saucer.games.impact_zone.rules.pieces import PIECES

MOST_ZONES = 100


class Options(NamedTuple):
    zones: int = 42
    first: int = 0
    gold: int = 0

    @property
    def players(self) -> int:
        return 2

    def record(self) -> Json:
        return {"zones": self.zones, "first": self.first, "gold": self.gold}


_USUAL = Options()


def settle(options: Mapping[str, object]) -> Options:
    if not options:
        return _USUAL
    only(options, Options._fields)
    return Options(
        zones=whole("zones", options.get("zones", _USUAL.zones), len(PIECES), MOST_ZONES),
        first=whole("first", options.get("first", _USUAL.first), 0, 1),
        gold=whole("gold", options.get("gold", _USUAL.gold), 0, 1),
    )
