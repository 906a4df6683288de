"""Runs the `saucer` command from this clone's source, for `play.py`.

An editable install would rest on a .pth file. Python skips that file on a Mac whose folder is in
iCloud, and misreads it on Windows if the path has an accent.
"""

import sys
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parent.parent / "src")

if __name__ == "__main__":
    from saucer.__main__ import main

    main()
