"""Starts the `saucer` command."""

import gc
import sys

_INTERRUPTED = 130


def main() -> None:
    gc.set_threshold(100_000)  # Imports leave no garbage, and looking for it would slow the start.
    # The import is inside, so that Ctrl-C ends the command quietly from its first moment.
    try:
        from saucer import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


if __name__ == "__main__":
    main()
