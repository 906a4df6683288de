"""Gathers the licence of everything in the app. A file with no known licence stops the build."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from scripts.app.contents import HERE, NAME, SOURCE
from scripts.environment import ROOT

FILE = "LICENSES.txt"

_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_DEBIAN_COMMON = re.compile(r"/usr/share/common-licenses/[\w.+-]*\w")
_PYTHON_PARTS = """Python includes work by others, such as Expat and libmpdec, under licences of \
their own.
They are listed at https://docs.python.org/{}.{}/license.html"""
# Where Windows, macOS and Debian keep that list, if it is installed.
_PARTS_TEXTS = (
    "Doc/html/_sources/license.rst.txt",
    "Resources/English.lproj/Documentation/_sources/license.rst.txt",
    "/usr/share/doc/python{}.{}/copyright",
)

Part = tuple[str, list[str]]
"""A name, and the texts of its licences."""


def notices(sources: Iterable[str]) -> str:
    """The text of `FILE`, for an app that is made of these files."""
    owners = {
        Path(str(file.locate())).resolve(): package
        for package in metadata.distributions()
        for file in package.files or ()
    }
    packages = {metadata.distribution("pyinstaller").name}  # Its loader starts the app.
    libraries = []
    for source in sorted({Path(each).resolve() for each in sources if Path(each).is_file()}):
        if source in owners:
            packages.add(owners[source].name)
        elif not (source.is_relative_to(SOURCE) or source.parent == HERE or _is_pythons(source)):
            libraries.append(source)
    parts = [(NAME, [_read(ROOT / "LICENSE")]), _python()]
    parts += [*map(_package, sorted(packages, key=str.lower)), *map(_library, libraries)]
    return _join(parts)


def _join(parts: list[Part]) -> str:
    lines = [f"{NAME} is made of these parts. Their licences follow.\n"]
    lines += [f"  {name}" for name, _ in parts]
    first_with: dict[str, str] = {}
    for name, texts in parts:
        if not texts:
            sys.exit(f"The app was not built: no licence was found for {name}.")
        lines.append(f"\n{'=' * 78}\n{name}\n{'=' * 78}")
        for text in texts:
            first = first_with.setdefault(text, name)
            lines.append(f"\n{text.strip()}" if first == name else f"\nSee also {first}, above.")
    return "\n".join(lines) + "\n"


def _is_pythons(file: Path) -> bool:
    """Python's modules and its own library, but not the libraries that it brings along."""
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    if re.match(r"(lib)?python[\d.]*", file.name, re.IGNORECASE):
        return True
    is_module = file.suffix in (".py", ".pyd") or ".cpython-" in file.name
    return is_module and any(file.is_relative_to(Path(folder).resolve()) for folder in folders)


def _python() -> Part:
    texts = _python_licence()
    if texts:
        texts.append(_PYTHON_PARTS.format(*sys.version_info))
        copies = (Path(sys.base_prefix, each.format(*sys.version_info)) for each in _PARTS_TEXTS)
        texts += [_read(file) for file in copies if file.is_file()]
    return f"Python {platform.python_version()}", texts


def _python_licence() -> list[str]:
    folders = (sys.base_prefix, sysconfig.get_path("stdlib"))
    found = [file for folder in folders for file in sorted(Path(folder).glob("LICENSE*.txt"))]
    return [_read(file) for file in found[:1]]


def _package(name: str) -> Part:
    package = metadata.distribution(name)
    files = [file for file in package.files or () if file.parts[0].endswith(".dist-info")]
    chosen = [file for file in files if _LICENCE_NAME.search("/".join(file.parts[1:]))]
    return f"{name} {package.version}", [_read(Path(str(file.locate()))) for file in chosen]


def _library(file: Path) -> Part:
    """One of the system's, or else one that came with Python."""
    texts = [*map(_read, _from_debian(file) or _from_rpm(file) or _from_homebrew(file))]
    if not texts and file.is_relative_to(Path(sys.base_prefix).resolve()):
        texts = _came_with_python(file)
    elif not texts and file.name.lower().startswith("vcruntime"):
        texts = _python_licence()
    return file.name, texts


def _came_with_python(file: Path) -> list[str]:
    if file.name.startswith(("libssl", "libcrypto")):
        # OpenSSL 3 is under the Apache License 2.0, whose text one of PyInstaller's libraries has.
        apache = [text for text in _package("packaging")[1] if "Version 2.0, January 2004" in text]
        return ["OpenSSL, by the OpenSSL Project Authors.", *apache]
    if "sqlite" in file.name:
        return ["SQLite is in the public domain."]
    # On Windows, this has the terms of libffi and of Microsoft's runtime too.
    return _python_licence() if sys.platform == "win32" else []


def _from_debian(file: Path) -> list[Path]:
    # The package may know the file as /lib/… or as /usr/lib/….
    listed = _output("dpkg-query", "--search", str(file), str(file).removeprefix("/usr"))
    notice = Path("/usr/share/doc", listed.partition(":")[0], "copyright")
    if not (listed and notice.is_file()):
        return []
    common = map(Path, sorted({*_DEBIAN_COMMON.findall(_read(notice))}))
    return [notice, *(each for each in common if each.is_file())]


def _from_rpm(file: Path) -> list[Path]:
    listed = _output("rpm", "--query", "--licensefiles", "--file", str(file))
    return [Path(line) for line in listed.splitlines() if Path(line).is_file()]


def _from_homebrew(file: Path) -> list[Path]:
    beside = sorted(file.parent.parent.iterdir()) if "Cellar" in file.parts else []
    return [each for each in beside if _LICENCE_NAME.match(each.name) and each.is_file()]


def _output(program: str, *arguments: str) -> str:
    if not shutil.which(program):
        return ""
    return subprocess.run([program, *arguments], capture_output=True, text=True).stdout


def _read(file: Path) -> str:
    return file.read_text("utf-8", errors="replace")
