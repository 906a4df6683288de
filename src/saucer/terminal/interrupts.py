"""Lets a game be saved when it is interrupted: by Ctrl-C, or by closing its window."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Windows has no SIGHUP, and only Windows has SIGBREAK.
_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_CLOSE, _LOG_OFF, _SHUT_DOWN = 2, 5, 6


@contextmanager
def as_keyboard_interrupt() -> Iterator[None]:
    """In the block, each of these signals is a Ctrl-C. After it, none can cut the saving short."""
    numbers = [getattr(signal, name) for name in _SIGNALS if hasattr(signal, name)]
    for number in numbers:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_IGN)


@contextmanager
def on_console_close(save: Callable[[], object]) -> Iterator[None]:
    """Windows ends a process whose console closes, before Python could run a signal handler.

    It first calls the console's handlers, in a thread of its own, and so `save` runs there.
    """
    if sys.platform == "win32":
        import ctypes

        def handle(event: int) -> bool:
            if event in (_CLOSE, _LOG_OFF, _SHUT_DOWN):
                save()
            return False  # The usual handling follows.

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(handle)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)
    else:
        yield
