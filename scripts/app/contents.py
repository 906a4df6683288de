"""What goes into the app, beyond what PyInstaller finds by following imports."""

import runpy
from pathlib import Path

from scripts.environment import ROOT

NAME = "Saucer"
HERE = Path(__file__).parent
SOURCE = ROOT / "src"
VERSION: str = runpy.run_path(str(SOURCE / "saucer" / "version.py"))["VERSION"]

EXCLUDED = (
    # For research, for PostgreSQL and for the static edition.
    "saucer.envs", "saucer.offline", "saucer.store.postgres", "saucer.testing",
    # Our libraries can use these, but do not for us.
    "distutils", "markdown_it", "pkg_resources", "pygments", "setuptools",
    "_pyrepl", "doctest", "pdb", "pydoc", "tkinter", "unittest", "xmlrpc",
    # Each of these would bring a shared library. Readline's is under the GPL.
    "_bz2", "_curses", "_lzma", "_uuid", "_zstd", "readline",
)  # fmt: skip

WINDOWS_OWN = ("api-ms-win-", "ucrtbase")
"""Libraries that are part of Windows 10. PyInstaller would copy them from any program on PATH."""


def modules() -> list[str]:
    """All of Saucer's, since games' parts and tools are imported by name."""
    paths = (path.relative_to(SOURCE).with_suffix("") for path in _files() if path.suffix == ".py")
    names = (".".join(path.parts).removesuffix(".__init__") for path in paths)
    return [name for name in names if not name.startswith(EXCLUDED)]


def data_files() -> list[tuple[str, str]]:
    """The page, the text and the missions: each file, and its folder in the app."""
    found = (path for path in _files() if path.suffix != ".py")
    return [(str(path), str(path.parent.relative_to(SOURCE))) for path in found]


def _files() -> list[Path]:
    found = (path for path in (SOURCE / "saucer").rglob("[!.]*") if path.is_file())
    return sorted(path for path in found if "__pycache__" not in path.parts)
