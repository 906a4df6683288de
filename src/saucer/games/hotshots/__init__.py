"""Alien Hotshots: War with number-eating aliens, for two to four."""

from saucer.engine.bot import Bot
from saucer.engine.game import Game
from saucer.games.hotshots.aids import aids, sidelined
from saucer.games.hotshots.bots.easy import Easy
from saucer.games.hotshots.bots.hard import Hard, hint
from saucer.games.hotshots.lessons import LESSONS
from saucer.games.hotshots.rules.game import Hotshots
from saucer.games.hotshots.rules.options import settle

GAME = Game(
    name="hotshots",
    start=lambda seed, options: Hotshots(seed, settle(options)),
    bots={"random": Bot, "easy": Easy, "hard": Hard},
    hint=hint,
    lessons=LESSONS,
    aids=aids,
    sidelined=sidelined,
    open_table=True,
)
