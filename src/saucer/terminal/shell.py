"""Commands that we tell a person to type."""

import os
import shlex
import subprocess


def as_typed(*arguments: str) -> str:
    """Our command, quoted for this system's shell. It starts with `play.py` if the user did."""
    program = os.environ.get("SAUCER_STARTED_AS", "saucer")
    rest = subprocess.list2cmdline(arguments) if os.name == "nt" else shlex.join(arguments)
    return f"{program} {rest}"
