"""Prints errors and warnings safely, whatever the terminal or the pipe can take."""

import codecs
import errno
import io
import os
import sys
import unicodedata
import warnings
from pathlib import Path

from saucer.registry import PluginWarning
from saucer.terminal.sanitize import sanitize
from saucer.terminal.shell import with_our_program


def set_up() -> None:
    _replace_unprintable_characters()
    _shorten_plugin_warnings()


def print_error(error: Exception) -> None:
    cause = str(error)
    if isinstance(error, OSError) and error.strerror:
        cause = f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    lines = "\n".join(map(sanitize, with_our_program(cause).split("\n")))
    print(f"saucer: {lines}", file=sys.stderr)


def is_broken_pipe(error: Exception) -> bool:
    """Whether the reader of our output has gone. Windows calls that an invalid argument."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.filename is None:
        return error.errno in (errno.EINVAL, errno.EPIPE)
    return isinstance(error, BrokenPipeError)


def discard_stdout() -> None:
    """Otherwise Python tries to flush it once more as it exits, and prints the same error again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _replace_unprintable_characters() -> None:
    """A pipe on Windows, or an old terminal, may have no way to write a name or a minus sign."""
    if sys.stdout is None:
        sys.stdout = Path(os.devnull).open("w")  # noqa: SIM115 - open for as long as we run
    codecs.register_error("nearest", _nearest)
    for stream, errors in (
        (sys.stdin, "replace"),
        (sys.stdout, "nearest"),
        (sys.stderr, "nearest"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _nearest(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    text = error.object[error.start : error.end].translate(str.maketrans("−«»", '-""', "¡¿"))
    bare = (sign for sign in unicodedata.normalize("NFKD", text) if not unicodedata.combining(sign))
    return "".join(bare).encode("ascii", "replace").decode(), error.end


def _shorten_plugin_warnings() -> None:
    """One line each, without Python's file name and source line."""
    usual = warnings.formatwarning

    def format_warning(
        message: Warning | str,
        category: type[Warning],
        filename: str,
        lineno: int,
        line: str | None = None,
    ) -> str:
        if category is PluginWarning:
            return f"saucer: warning: {sanitize(str(message))}\n"
        return usual(message, category, filename, lineno, line)

    warnings.formatwarning = format_warning
