#!/usr/bin/env python3
"""Sets Saucer up, the first time, and runs it. It takes what `saucer` takes: try `--help`."""

import os
import signal
import subprocess
import sys

from scripts.environment import prepare

if __name__ == "__main__":
    try:
        command = [str(prepare(".venv-play")), "-m", "saucer", *sys.argv[1:]]
    except KeyboardInterrupt:
        sys.exit(130)
    os.environ["SAUCER_STARTED_AS"] = f"{'py' if os.name == 'nt' else 'python3'} play.py"
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot hand a console over, so this process waits, and leaves Ctrl-C to Saucer.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))
