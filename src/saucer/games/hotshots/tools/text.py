"""The game's text, without that of other games, which would take longer to load."""

from saucer.games.hotshots import GAME
from saucer.i18n import Catalog

say = Catalog([GAME]).say
