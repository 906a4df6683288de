"""One run of `saucer play`, from the welcome to the saved file."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from saucer import registry
from saucer.engine.bot import Bot
from saucer.rooms.saved import Saved
from saucer.terminal import local, memories
from saucer.terminal.display import conclude, welcome
from saucer.terminal.files import Opened, save_game
from saucer.terminal.screen import Quit, Screen
from saucer.terminal.shell import as_typed


def run(
    screen: Screen, game: Saved, save: Path | None, opened: Opened | None, seed: int | None
) -> None:
    match = game.match
    screen.name_seats(game.names, game.bots)
    bots = {
        seat: registry.bot(match.game, level, None if seed is None else f"{seed}/{seat}")
        for seat, level in enumerate(game.bots)
        if level
    }
    # A seed promises the same game again, which a memory would break.
    learner = _learner(screen, game, bots) if seed is None else None
    try:
        with _interruptible():
            welcome(screen, match.game, game.bots)
            local.play(screen, match, bots)
    except (Quit, KeyboardInterrupt):
        pass
    finally:
        # Saved before anything more is printed, since the terminal or the pipe may be gone.
        path = save_game(game, save, opened) if save or opened or not match.over else None
        if path and sys.exception():
            print(screen.say("terminal.saved-at", file=str(path)), file=sys.stderr)
    if match.over:
        conclude(screen, match.view(None), match.winners, None)
        if learner is not None:
            _learn(screen, game, learner, bots[learner])
    if path:
        screen.print()
        screen.print(screen.say("terminal.saved", over=match.over))
        verb = ("replay",) if match.over else ("play", "--resume")
        screen.print_command(as_typed(*verb, str(path)))


def _learner(screen: Screen, game: Saved, bots: dict[int, Bot]) -> int | None:
    """Gives a hard bot that faces one person its memory of them, and returns its seat."""
    if game.bots not in ([None, "hard"], ["hard", None]):
        return None
    seat = game.bots.index("hard")
    try:
        bots[seat] = memories.load(game.match.game, game.names[1 - seat])
    except (ValueError, OSError, RecursionError):
        screen.complain(screen.say("terminal.memory.muddled"))
        return None
    return seat


def _learn(screen: Screen, game: Saved, seat: int, bot: Bot) -> None:
    bot.learn(game.match.view(seat))
    if memories.save(game.match.game, game.names[1 - seat], bot):
        screen.print(screen.say(f"{game.match.game}.remembers", bot=seat, seat=1 - seat), "dim")


@contextmanager
def _interruptible() -> Iterator[None]:
    """Closing the window counts as Ctrl-C. Afterwards neither can cut the saving short."""
    names = ("SIGINT", "SIGTERM", "SIGHUP")  # Windows lacks the last.
    endings = [getattr(signal, name) for name in names if hasattr(signal, name)]
    for ending in endings:
        signal.signal(ending, signal.default_int_handler)
    try:
        yield
    finally:
        for ending in endings:
            signal.signal(ending, signal.SIG_IGN)
