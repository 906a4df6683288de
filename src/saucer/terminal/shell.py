"""Commands that we tell a person to type."""

import os
import shlex
import subprocess


def as_typed(*arguments: str) -> str:
    """As this system's shell wants it. Whoever came through `play.py` has no `saucer` to type."""
    program = os.environ.get("SAUCER_STARTED_AS", "saucer")
    rest = subprocess.list2cmdline(arguments) if os.name == "nt" else shlex.join(arguments)
    return f"{program} {rest}"
