"""Writes the edition that needs no server into a folder: `python scripts/build_site.py DIR`."""

import argparse
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path, help="new, empty, or an earlier build")
    folder = parser.parse_args().folder

    root = Path(__file__).resolve().parent.parent
    sys.path[0:1] = [str(root), str(root / "src")]
    from scripts.environment import prepare_to_play, require_python

    require_python()
    if find_spec("openpyxl") is None:
        return subprocess.call([prepare_to_play(), __file__, folder])

    from scripts.edition import layout, python

    try:
        layout.check_folder(folder)
        site = layout.files(python.build())
        layout.write(site, folder)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The site was not built: {error}")
    print(f"Wrote {len(site)} files, {sum(map(len, site.values())) / 1e6:.1f} MB, to {folder}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
