"""Alien Hotshots: War with number-eating aliens, for two to four."""

from saucer.engine import Game
from saucer.games.hotshots.aids import aids, sidelined
from saucer.games.hotshots.bots.easy import Easy
from saucer.games.hotshots.bots.gentle import Gentle
from saucer.games.hotshots.bots.hard import Hard, hint
from saucer.games.hotshots.lessons import LESSONS
from saucer.games.hotshots.rules.game import Hotshots
from saucer.games.hotshots.rules.options import FEWEST_PLAYERS, MOST_PLAYERS, OPTIONS, combine

GAME = Game(
    name="hotshots",
    state=Hotshots,
    seats=range(FEWEST_PLAYERS, MOST_PLAYERS + 1),
    options=OPTIONS,
    combine_options=combine,
    forced=["throw"],
    chance=lambda options: [*options.deck],
    open_table=True,
    bots={"gentle": Gentle, "easy": Easy, "hard": Hard},
    hint=hint,
    lessons=LESSONS,
    aids=aids,
    sidelined=sidelined,
    package=__name__,
    display="tools.terminal:HotshotsDisplay",
    encoding="encoding:HotshotsEncoding",
    measures="measures:MEASURES",
    puzzles="puzzles:PUZZLES",
    quiz="quiz:mark",
    sampler="sampling:HotshotsSampler",
    commands={"judge": "tools.judge_command", "deck": "tools.deck_command"},
    routes={
        "judge": "tools.referee_routes:JUDGE",
        "deck": "tools.deck_routes:DECK_ROUTE",
        "deck-file": "tools.deck_routes:DECK_FILE_ROUTE",
        "deck-trial": "tools.deck_trial:DECK_TRIAL_ROUTE",
    },
)
