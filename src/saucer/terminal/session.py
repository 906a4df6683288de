"""One run of `saucer play`, from the welcome to the saved file."""

import sys
import threading
from pathlib import Path

from saucer.engine.bot import Bot
from saucer.lab.bots import make_bot
from saucer.rooms.saved import Saved
from saucer.terminal import interrupts, local, memories
from saucer.terminal.display import conclude, welcome
from saucer.terminal.files import Opened, save_game
from saucer.terminal.prompts import wait
from saucer.terminal.sanitize import sanitize
from saucer.terminal.screen import Quit, Screen
from saucer.terminal.seating import Seating
from saucer.terminal.shell import as_typed


def run(
    screen: Screen,
    game: Saved,
    seating: Seating,
    save: Path | None,
    opened: Opened | None,
    seed: int | None,
) -> None:
    match = game.match
    screen.name_seats(game.names, game.bots)
    user_bots = seating.user_bots(match.players)
    named = {seat: level for seat, level in enumerate(game.bots) if level} | user_bots
    bots = {
        seat: make_bot(match.game, name, None if seed is None else f"{seed}/{seat}")
        for seat, name in named.items()
    }
    # A seed promises the same game again, which a memory would break.
    learner = _learner(screen, game, bots) if seed is None and not user_bots else None
    saver = _Saver(game, save, opened)
    with interrupts.on_console_close(saver.save):
        try:
            with interrupts.as_keyboard_interrupt():
                welcome(screen, match.game, game.bots)
                local.play(screen, match, bots)
        except (Quit, KeyboardInterrupt):
            pass
        finally:
            # Saved before anything more is printed, since the terminal or the pipe may be gone.
            path = _save_or_explain(screen, saver, may_ask=screen.live and not sys.exception())
            if path and sys.exception():
                print(screen.say("terminal.saved-at", file=str(path)), file=sys.stderr)
                if user_bots:
                    print(" ", sanitize(_next_command(game, seating, path)), file=sys.stderr)
    if match.over:
        conclude(screen, match.view(local.lone_person(match, bots)), match.winners, None)
        if learner is not None:
            _learn(screen, game, learner, bots[learner])
        for seat in user_bots:
            bots[seat].learn(match.view(seat))
    if path:
        screen.print()
        screen.print(screen.say("terminal.saved", over=match.over))
        screen.print_command(_next_command(game, seating, path))


def _next_command(game: Saved, seating: Seating, path: Path) -> str:
    if game.match.over:
        return as_typed("replay", str(path))
    flags = seating.flags() if seating.user_bots(game.match.players) else []
    return as_typed("play", "--resume", str(path), *flags)


class _Saver:
    """Saves a game once, although the console's thread may ask at the same time as the main one."""

    def __init__(self, game: Saved, wanted: Path | None, opened: Opened | None) -> None:
        self._game, self._wanted, self._opened = game, wanted, opened
        self._path: Path | None = None
        self._lock = threading.Lock()

    def save(self) -> Path | None:
        """A finished game is saved only if it has a file."""
        with self._lock:
            if self._path is None and (self._wanted or self._opened or not self._game.match.over):
                self._path = save_game(self._game, self._wanted, self._opened)
            return self._path


def _save_or_explain(screen: Screen, saver: _Saver, may_ask: bool) -> Path | None:
    while True:
        try:
            return saver.save()
        except OSError as error:
            lost = OSError(screen.say("terminal.not-saved", cause=error.strerror))
            if not may_ask:
                raise lost from None
            try:
                wait(screen, screen.say("terminal.save-again", cause=error.strerror))
            except (Quit, OSError):
                raise lost from None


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
    try:
        learned = memories.save(game.match.game, game.names[1 - seat], bot)
    except OSError as error:
        screen.complain(screen.say("terminal.memory.not-kept", cause=error.strerror))
        return
    if learned:
        screen.print(screen.say(f"{game.match.game}.remembers", bot=seat, seat=1 - seat), "dim")
