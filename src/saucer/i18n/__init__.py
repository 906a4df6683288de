"""Every sentence that a player reads, for the page, the screen reader and the terminal alike."""

from saucer.i18n.catalog import LANGUAGES, Catalog, read_game
from saucer.i18n.folding import fold

__all__ = ["LANGUAGES", "Catalog", "fold", "read_game"]
