"""The catalog: all the text that players read, in the page, a screen reader or the terminal."""

from saucer.i18n.catalog import LANGUAGES, Catalog, read_game
from saucer.i18n.folding import fold

__all__ = ["LANGUAGES", "Catalog", "fold", "read_game"]
