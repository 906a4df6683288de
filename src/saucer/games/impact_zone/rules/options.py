"""The options of Impact Zone."""

from saucer.engine import Boolean, Integer
from saucer.engine.types import Json
from saucer.games.impact_zone.rules.pieces import PIECES

MOST_ZONES = 100

ZONES = Integer(
    "zones",
    42,
    least=len(PIECES),
    most=MOST_ZONES,
    help=f"zones a side, {len(PIECES)} to {MOST_ZONES} (usually 42)",
)

OPTIONS = (
    ZONES,
    Integer("first", 0, least=0, most=1, help="who calls first, 0 (as usual) or 1"),
    Integer("gold", 0, least=0, most=1, help="who flies the gold UFO, 0 (as usual) or 1"),
    Boolean("scanner", False, help="our variant: a called zone shows how many pieces touch it"),
)


class ImpactZoneOptions:
    """The checked options. A classic game's record and views do not mention the scanner."""

    __slots__ = ("_values", "first", "scanner", "zones")

    players = 2

    def __init__(self, given: Json) -> None:
        values = {option.name: option.default for option in OPTIONS} | given
        self.zones: int = values["zones"]
        self.first: int = values["first"]
        self.scanner: bool = values["scanner"]
        if not self.scanner:
            del values["scanner"]
        self._values = values

    def public(self) -> Json:
        return self._values.copy()

    record = public
