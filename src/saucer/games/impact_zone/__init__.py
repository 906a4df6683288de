"""Impact Zone: hide your opponent's UFO among desert hazards, and find your own first."""

from saucer.engine import Game
from saucer.games.impact_zone.bots.hard import Hard
from saucer.games.impact_zone.bots.hints import hint
from saucer.games.impact_zone.bots.simple import Easy, Gentle
from saucer.games.impact_zone.lessons import LESSONS
from saucer.games.impact_zone.rules.game import ImpactZone
from saucer.games.impact_zone.rules.options import OPTIONS, ImpactZoneOptions

GAME = Game(
    name="impact-zone",
    state=ImpactZone,
    options=OPTIONS,
    combine_options=ImpactZoneOptions,
    bots={"gentle": Gentle, "easy": Easy, "hard": Hard},
    hint=hint,
    lessons=LESSONS,
    batched_moves=True,
    own_hand_over=True,
    package=__name__,
    display="tools.terminal:ImpactZoneDisplay",
    encoding="encoding:ImpactZoneEncoding",
    measures="measures:MEASURES",
    puzzles="puzzles:PUZZLES",
    sampler="sampling:ImpactZoneSampler",
    commands={"odds": "tools.odds_command"},
    routes={"touching-zones": "tools.board_route:TOUCHING_ZONES"},
)
