"""The API route that tells the page which zones touch.

A turn's aids would not do: spectators, replays and a player who waits have no turn.
"""

from saucer.api.kit import field, offloaded
from saucer.engine.types import Json
from saucer.games.impact_zone.rules.board import touching
from saucer.games.impact_zone.rules.options import ZONES


def touching_zones(body: Json) -> Json:
    """For a board of `zones`: each zone, as a key → the zones that touch it."""
    around = touching(ZONES.accept(field(body, "zones", int)))
    return {str(zone): [*near] for zone, near in around.items()}


TOUCHING_ZONES = offloaded(touching_zones)
