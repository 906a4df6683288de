"""Impact Zone: hide your opponent's UFO among desert hazards, and find your own first."""

from saucer.engine import Game
from saucer.games.impact_zone.bots.hard import Hard, hint
from saucer.games.impact_zone.lessons import LESSONS
from saucer.games.impact_zone.rules.game import ImpactZone
from saucer.games.impact_zone.rules.options import OPTIONS

GAME = Game(
    name="impact-zone",
    state=ImpactZone,
    options=OPTIONS,
    # Nothing beats chance without knowing the opponent, so the easy bot stays the random one.
    bots={"hard": Hard},
    hint=hint,
    lessons=LESSONS,
    package=__name__,
    display="tools.terminal:ImpactZoneDisplay",
    encoding="encoding:ImpactZoneEncoding",
    measures="measures:MEASURES",
    commands={"odds": "tools.odds_command"},
)
