"""All of the command line that a game's own commands may use.

Such a command is a module with a function `command`, which Typer runs. It may also have:

- `AFTER`: the command that it follows in the help.
- `CONTEXT_SETTINGS`: for Typer.
- `run_quickly(arguments)`: handles the usual arguments without Typer, which is slow to start, and
  returns whether it did.
"""

from saucer.cli.common import AsJson, GameName, print_json
from saucer.cli.game_flags import flag_for
from saucer.cli.language import Language, using_language
from saucer.lab.statistics import quantile
from saucer.registry import get as game_named

__all__ = [
    "AsJson",
    "GameName",
    "Language",
    "flag_for",
    "game_named",
    "print_json",
    "quantile",
    "using_language",
]
