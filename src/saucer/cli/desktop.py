"""The entry point of the double-click app: the `saucer` command, for someone with no terminal."""

import ctypes
import io
import multiprocessing
import os
import subprocess
import sys
import traceback
from contextlib import suppress
from typing import TextIO

from saucer import cli
from saucer.cli import output
from saucer.data_folder import data_folder
from saucer.engine.errors import Refusal
from saucer.server import alerts

_LOG_BYTES = 1_000_000
_LAUNCHD = 1
_BAD_USAGE = 2
_INTERRUPTED = 130
_ASKING = {"--help", "-h", "--version"}


def main() -> None:
    multiprocessing.freeze_support()
    arguments = sys.argv[1:]
    os.environ.setdefault("SAUCER_STARTED_AS", "Saucer")
    is_serving = not arguments or arguments[0] == "serve" or arguments[0].startswith("-")
    if sys.platform == "darwin" and not arguments and os.getppid() == _LAUNCHD:
        return _serve_in_the_background()
    if is_serving:
        _hide_our_libraries()
    try:
        if is_serving and alerts.are_needed():
            sys.exit(_serve_without_terminal(arguments))
        cli.main()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


def _serve_in_the_background() -> None:
    """Lets the process that the Finder started end at once.

    While that one lives, a second click only sends it a "reopen" event, which nothing here would
    answer. Once it is gone, each click starts a process, as on other systems.
    """
    subprocess.Popen(
        [sys.executable, "serve"],
        env={**os.environ, "PYINSTALLER_RESET_ENVIRONMENT": "1"},
        stdin=subprocess.DEVNULL,
        start_new_session=True,
    )


def _hide_our_libraries() -> None:
    """Undoes PyInstaller's search path, with which the browser would load our libraries."""
    if sys.platform == "win32":
        os.add_dll_directory(vars(sys)["_MEIPASS"])
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    elif sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    for name in [name for name in os.environ if name.startswith("_PYI_")]:
        del os.environ[name]


def _serve_without_terminal(arguments: list[str]) -> int:
    """Returns the exit status. On Windows, the app has no standard streams at all."""
    printed = io.BytesIO()
    sys.stdout = sys.stdout or io.TextIOWrapper(printed, "utf-8", write_through=True)
    output.set_up()
    sys.stderr = errors = _ErrorLog(sys.stderr)
    try:
        cli.run(arguments)
    except SystemExit as stop:
        if stop.code == _BAD_USAGE:
            return _show_failure("flag", errors.latest, status=_BAD_USAGE)
        if stop.code:
            raise
    except (ValueError, OSError, ImportError) as error:
        output.print_error(error)
        return _show_failure(_cause(error), errors.latest.removeprefix("saucer: "))
    except Exception:
        traceback.print_exc()
        return _show_failure("other", errors.latest)
    if _ASKING & {*arguments} and printed.getvalue():
        alerts.show("Saucer", printed.getvalue().decode())
    return 0


def _cause(error: Exception) -> str:
    if isinstance(error, Refusal):
        return str(error.facts.get("cause", error.code))
    return "flag" if isinstance(error, ValueError) else "other"


def _show_failure(cause: str, details: str, status: int = 1) -> int:
    text = alerts.say("desktop.failure", value=cause, details=details)
    alerts.show(alerts.say("desktop.not-started"), text, may_use_browser=True)
    return status


class _ErrorLog(io.TextIOBase):
    """Stands in for standard error, and copies it to `saucer.log` in the data folder."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream
        self.latest = ""
        """The last line that was not blank."""

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError("Click writes bytes to learn whether a stream is binary.")
        if text.strip():
            self.latest = text.strip().splitlines()[-1]
        if self._stream:
            with suppress(OSError):
                print(text, end="", file=self._stream, flush=True)
        with suppress(OSError):
            path = data_folder() / "saucer.log"
            path.parent.mkdir(parents=True, exist_ok=True)
            is_full = path.exists() and path.stat().st_size > _LOG_BYTES
            with path.open("w" if is_full else "a", encoding="utf-8", errors="replace") as log:
                log.write(text)
        return len(text)
