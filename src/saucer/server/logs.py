"""Sets up the log, which must never hold a name, a token, a room or an address."""

import logging
import sys
import traceback
from typing import Any


class RedactingFormatter(logging.Formatter):
    def formatException(self, ei: Any) -> str:  # noqa: N802
        """The traceback and the type, without the message, which may quote a player."""
        kind, _, trace = ei
        return "".join(traceback.format_tb(trace)) + getattr(kind, "__name__", "")

    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        if record.name == "asyncio":
            # The later lines hold reprs of tasks and transports, which include addresses.
            record.message = record.message.partition("\n")[0]
        return super().formatMessage(record)


def configure() -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(
        RedactingFormatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
    )
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("saucer").setLevel(logging.INFO)
    # Uvicorn warns of every malformed request, so a stranger could fill the disk with warnings.
    logging.getLogger("uvicorn.error").setLevel(logging.ERROR)
