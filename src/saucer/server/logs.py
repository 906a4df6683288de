"""The log, which never holds a name, a token, a room or an address."""

import logging
import sys
import traceback
from typing import Any


class Discreet(logging.Formatter):
    def formatException(self, ei: Any) -> str:  # noqa: N802
        """Says where and what kind, but not the exception's message, which may quote a player."""
        kind, _, trace = ei
        return "".join(traceback.format_tb(trace)) + getattr(kind, "__name__", "")

    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        if record.name == "asyncio":
            # After its first line come the reprs of tasks and transports.
            record.message = record.message.partition("\n")[0]
        return super().formatMessage(record)


def start() -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(Discreet("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("saucer").setLevel(logging.INFO)
    # Uvicorn warns of every malformed request, with which a stranger could fill the disk.
    logging.getLogger("uvicorn.error").setLevel(logging.ERROR)
