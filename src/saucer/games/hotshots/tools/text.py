"""A catalog for this game alone, which loads faster than the one for all games."""

from saucer.games.hotshots import GAME
from saucer.i18n import Catalog

say = Catalog([GAME]).say
