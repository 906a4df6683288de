#!/usr/bin/env python3
"""Sets Saucer up, the first time, and runs it. It takes what `saucer` takes: try `--help`."""

import os
import sys


def main() -> int:
    import signal
    import subprocess

    from scripts.environment import ROOT, prepare_to_play

    command = [str(prepare_to_play()), str(ROOT / "scripts" / "run_from_source.py"), *sys.argv[1:]]
    os.environ["SAUCER_STARTED_AS"] = f"{'py' if os.name == 'nt' else 'python3'} play.py"
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot hand a console over, so this process waits, and leaves Ctrl-C to Saucer.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
