"""The options of Impact Zone."""

from saucer.engine import Integer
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
)
