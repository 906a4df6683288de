"""Commands that we tell a person to type."""

import os
import re
import shlex
import subprocess

# In an example, or in advice: alone on its line, or followed by a flag or a command.
_IN_TEXT = re.compile(r"^ +saucer\b|(?<=`)saucer(?= )|(?<=run: )saucer(?= )", re.MULTILINE)


def program() -> str:
    """Whoever came through `play.py` has no `saucer` to type."""
    return os.environ.get("SAUCER_STARTED_AS", "saucer")


def as_typed(*arguments: str) -> str:
    """Our command with these arguments, quoted for this system's shell."""
    rest = subprocess.list2cmdline(arguments) if os.name == "nt" else shlex.join(arguments)
    return f"{program()} {rest}"


def with_our_program(text: str) -> str:
    """A help text or an error, with its commands as this user would type them."""
    return _IN_TEXT.sub(lambda found: found[0].replace("saucer", program()), text)
