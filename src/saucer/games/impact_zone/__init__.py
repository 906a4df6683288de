"""Impact Zone: hide your opponent's UFO among desert hazards, and find your own first."""

from saucer.engine.bot import Bot
from saucer.engine.game import Game
from saucer.games.impact_zone.bots.hard import Hard, hint
from saucer.games.impact_zone.lessons import LESSONS
from saucer.games.impact_zone.rules.game import ImpactZone
from saucer.games.impact_zone.rules.options import settle

GAME = Game(
    name="impact-zone",
    start=lambda seed, options: ImpactZone(seed, settle(options)),
    # Nothing beats chance without knowing the opponent, so easy is the random bot.
    bots={"random": Bot, "easy": Bot, "hard": Hard},
    hint=hint,
    lessons=LESSONS,
)
