"""Writes the double-click app for this system into a folder: `python scripts/build_app.py DIR`."""

import argparse
import os
import subprocess
import sys
from pathlib import Path


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path, help="gets the app and its archive")
    folder = parser.parse_args().folder.resolve()

    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    from scripts.environment import ROOT, prepare_to_build_app

    # Whatever Python can import may end up in the app, so it sees only its own environment.
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    command = [str(prepare_to_build_app()), "-m", "scripts.app.build", str(folder)]
    return subprocess.call(command, cwd=ROOT, env=clean)


if __name__ == "__main__":
    sys.exit(main())
