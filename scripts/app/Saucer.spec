"""PyInstaller runs this, and provides the names that are not imported."""

import gc
import shutil
import sys
from pathlib import Path

from scripts.app import contents, licences
from scripts.app.contents import HERE, NAME, VERSION

gc.disable()  # The analysis makes millions of objects, and keeps them.

ICON = {"win32": "saucer.ico", "darwin": "saucer.icns"}.get(sys.platform)
icon = ICON and str(HERE / "icons" / ICON)
# Stripping damages Windows' libraries. On Linux it halves the app.
strip = sys.platform == "linux" and shutil.which("strip") is not None

found = Analysis(
    [str(HERE / "main.py")],
    pathex=[str(contents.SOURCE)],
    hiddenimports=contents.modules(),
    datas=contents.data_files(),
    excludes=list(contents.EXCLUDED),
)
binaries = [each for each in found.binaries if not each[0].lower().startswith(contents.WINDOWS_OWN)]

# A copy goes inside too, since on a Mac the app is dragged away from the files beside it.
notices = Path(DISTPATH, licences.FILE)
sources = [source for _, source, kind in [*found.scripts, *found.pure, *binaries] if kind != "SYMLINK"]
notices.write_text(licences.notices(sources), encoding="utf-8")

program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name=NAME,
    icon=icon,
    console=sys.platform == "linux",  # There it makes no difference.
    upx=False,
)
folder = COLLECT(
    program,
    binaries,
    found.datas,
    [(licences.FILE, str(notices), "DATA")],
    name=NAME,
    strip=strip,
    upx=False,
)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=icon,
        version=VERSION,
        bundle_identifier="local.saucer",
        # Its window is the browser's, so it has no place in the Dock.
        info_plist={"LSUIElement": True},
    )
