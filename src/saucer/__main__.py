"""Starts the `saucer` command."""

import sys

_INTERRUPTED = 130


def main() -> None:
    # The import is inside, so that Ctrl-C ends the command quietly from its first moment.
    try:
        from saucer import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


if __name__ == "__main__":
    main()
