"""The `saucer` command. Each command is a module, which imports what is slow only when it runs."""

import gc
import inspect
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import ModuleType

import typer

from saucer import registry
from saucer.cli import (
    export,
    games,
    import_,
    join,
    output,
    play,
    replay,
    serve,
    simulate,
    tournament,
)
from saucer.cli.game_flags import with_game_flags
from saucer.engine.game import Game
from saucer.terminal.shell import program, with_our_program
from saucer.version import VERSION

_OWN_COMMANDS = {
    "serve": serve,
    "play": play,
    "join": join,
    "replay": replay,
    "simulate": simulate,
    "tournament": tournament,
    "games": games,
    "export": export,
    "import": import_,
}
# These load every plug-in as they start, to offer its flags, or to warn at once of a broken one.
_WITH_ALL_GAMES = ("serve", "play", "simulate", "tournament")

_HELP = ["-h", "--help"]


def main() -> None:
    gc.freeze()  # Collecting all that was imported, at exit, would slow a quick command.
    output.set_up()
    try:
        try:
            run(sys.argv[1:])
        finally:
            sys.stdout.flush()
    except (ValueError, OSError, ImportError) as error:
        if not output.is_broken_pipe(error):
            output.print_error(error)
        output.discard_stdout()
        sys.exit(1)


def all_commands() -> dict[str, ModuleType]:
    """Saucer's commands and those of our games, in the order of the help."""
    commands = [*_OWN_COMMANDS.items()]
    for game in registry.BUILT_IN:
        for name, part in game.commands.items():
            module, names = game.load(part), [name for name, _ in commands]
            commands.insert(names.index(getattr(module, "AFTER", names[-1])) + 1, (name, module))
    return dict(commands)


def run(arguments: list[str]) -> None:
    """The quickest commands avoid Typer's parser, which imports Pydantic to read any argument."""
    name, *rest = arguments or ["serve"]
    if name == "--version":
        print(f"saucer {VERSION}")
        return
    if name.startswith("-") and name not in _HELP:
        name, rest = "serve", arguments
    if name in _HELP or (module := _find_command(name)) is None:
        # The help lists no plug-in's commands, so that it need not search for them.
        _app(all_commands(), ())([name, *rest], prog_name=program())
    elif not (hasattr(module, "run_quickly") and module.run_quickly(rest)):
        flagged = _named_first(rest) if name in _WITH_ALL_GAMES else ()
        _app({name: module}, flagged)([name, *rest], prog_name=program())


def _find_command(name: str) -> ModuleType | None:
    if name in _OWN_COMMANDS:
        return _OWN_COMMANDS[name]
    game = registry.find(lambda game: name in game.commands)
    module: ModuleType | None = game.load(game.commands[name]) if game else None
    return module


def _named_first(arguments: Sequence[str]) -> list[Game]:
    """Every game, with the one on the command line first, so that its flags take precedence."""
    return sorted(registry.games(), key=lambda game: game.name not in arguments)


def _app(commands: Mapping[str, ModuleType], flagged: Iterable[Game]) -> typer.Typer:
    # Help is plain, because importing Rich to draw it would take longer than all the rest.
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": _HELP},
    )
    app.callback(help=_help(_saucer))(_saucer)
    for name, module in commands.items():
        settings = getattr(module, "CONTEXT_SETTINGS", {})
        register = app.command(name, help=_help(module.command), context_settings=settings)
        register(with_game_flags(module.command, flagged))
    return app


def _help(command: Callable[..., None]) -> str:
    """An example that suits any game has `{game}` in place of a name."""
    text = inspect.getdoc(command) or ""
    return with_our_program(text.replace("{game}", registry.BUILT_IN[-1].name))


def _saucer() -> None:
    """Impact Zone and Alien Hotshots. With no command, opens the games in your browser.

    \b
    Examples:
      saucer
      saucer --lan
      saucer play hotshots
      saucer --version
    """
