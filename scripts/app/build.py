"""Runs PyInstaller, lays the app out with its read-me and licences, and packs the archive."""

import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from scripts.app import licences
from scripts.app.contents import HERE, NAME, VERSION

SYSTEM = {"win32": "Windows", "darwin": "macOS"}.get(sys.platform, "Linux")
MOST_ARCHIVE_BYTES = 40_000_000


def main(folder: Path) -> None:
    app = folder / NAME
    if app.exists() and not (app / licences.FILE).is_file():
        sys.exit(f"The app was not built: {app} is in the way, and is not an earlier build.")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".build-") as name:
        work = Path(name)
        laid_out = _lay_out(_freeze(work), work / NAME)
        packed = _pack(laid_out)
        if (size := packed.stat().st_size) >= MOST_ARCHIVE_BYTES:
            sys.exit(f"The app was not built: its archive has grown to {size / 1e6:.0f} MB.")
        if app.exists():
            shutil.rmtree(app)
        laid_out.rename(app)
        archive = packed.replace(folder / packed.name)
    print(f"Wrote {app} and {archive}, {size / 1e6:.1f} MB")


def _freeze(work: Path) -> Path:
    frozen = work / "frozen"
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN"]
    command += ["--distpath", str(frozen), "--workpath", str(work / "steps")]
    if subprocess.call([*command, str(HERE / "Saucer.spec")]) != 0:
        sys.exit("PyInstaller failed, for the reason above.")
    return frozen


def _lay_out(frozen: Path, app: Path) -> Path:
    if SYSTEM == "macOS":
        app.mkdir()
        (frozen / f"{NAME}.app").rename(app / f"{NAME}.app")
    else:
        (frozen / NAME).rename(app)
    for file in (frozen / licences.FILE, HERE / "README.txt"):
        shutil.copyfile(file, app / file.name)
    if SYSTEM == "Linux":
        shutil.copyfile(HERE / "icons" / "saucer.png", app / "saucer.png")
        for file in (HERE / "linux").iterdir():
            shutil.copyfile(file, app / file.name).chmod(0o755)
    return app


def _pack(app: Path) -> Path:
    machine = platform.machine().lower().replace("amd64", "x86_64")
    stem = app.with_name(f"{NAME}-{VERSION}-{SYSTEM}-{machine}")
    if SYSTEM == "Windows":
        return Path(shutil.make_archive(str(stem), "zip", app.parent, app.name))
    if SYSTEM == "macOS":
        # Python's zipfile would lose the bundle's symbolic links, and with them its signature.
        command = ["ditto", "-c", "-k", "--sequesterRsrc", "--keepParent", str(app), f"{stem}.zip"]
        subprocess.run(command, check=True)
        return Path(f"{stem}.zip")
    with tarfile.open(f"{stem}.tar.gz", "w:gz", compresslevel=6) as archive:
        archive.add(app, app.name, filter=_without_owner)
    return Path(f"{stem}.tar.gz")


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]))
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The app was not built: {error}")
