"""The `saucer` command. Each module here is one command, and imports late what is heavy."""

import codecs
import gc
import io
import os
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path

import typer

from saucer.cli import (
    export,
    games,
    import_,
    join,
    play,
    replay,
    serve,
    simulate,
)
from saucer.cli.common import plain
from saucer.games.hotshots.tools import deck_command as deck
from saucer.games.hotshots.tools import judge_command as judge
from saucer.games.impact_zone.tools import odds_command as odds

COMMANDS = {
    "serve": serve,
    "play": play,
    "join": join,
    "judge": judge,
    "replay": replay,
    "deck": deck,
    "simulate": simulate,
    "odds": odds,
    "games": games,
    "export": export,
    "import": import_,
}

_HELP = ["-h", "--help"]


def main() -> None:
    gc.freeze()  # Sweeping all that was imported, on the way out, would slow a quick answer.
    _never_fail_to_print()
    try:
        try:
            _run(sys.argv[1:])
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        _drop_output()
        sys.exit(1)
    except (ValueError, OSError, ImportError) as error:
        print(f"saucer: {_cause(error)}", file=sys.stderr)
        _drop_output()
        sys.exit(1)


def _run(arguments: list[str]) -> None:
    """The quickest answers go around Typer, which loads Pydantic to read any argument at all."""
    name, *rest = arguments or ["serve"]
    cards = [word for word in rest if word != "--json"]
    if name == "--version":
        from importlib.metadata import version

        print(f"saucer {version('saucer')}")
    elif name == "judge" and cards and not any(word.startswith("-") for word in cards):
        judge.command(cards, as_json=cards != rest)
    elif name.startswith("-") and name not in _HELP:
        _app(["serve"])(["serve", *arguments], prog_name="saucer")
    else:
        _app([name] if name in COMMANDS else COMMANDS)([name, *rest], prog_name="saucer")


def _app(names: Iterable[str]) -> typer.Typer:
    # Help is plain, because importing Rich to draw it would take longer than all the rest.
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": _HELP},
    )
    app.callback()(_saucer)
    for name in names:
        # The Minusaur `-1` is a card, and not an option.
        settings = {"ignore_unknown_options": name == "judge"}
        app.command(name, context_settings=settings)(COMMANDS[name].command)
    return app


def _saucer() -> None:
    """Impact Zone and Alien Hotshots. With no command, opens the games in your browser.

    \b
    Examples:
      saucer
      saucer --lan
      saucer play hotshots
      saucer --version
    """


def _cause(error: Exception) -> str:
    cause = str(error)
    if isinstance(error, OSError) and error.strerror:
        cause = f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return "\n".join(map(plain, cause.split("\n")))


def _never_fail_to_print() -> None:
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


def _drop_output() -> None:
    """Else Python tries once more as it exits to write what could not be written, and complains."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
