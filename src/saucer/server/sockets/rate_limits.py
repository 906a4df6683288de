"""What a socket's traffic costs against the rate limits."""

from saucer.engine.types import Json
from saucer.server import limits
from saucer.server.access import Client

_HANDSHAKE_COST = 10


class SocketLimits:
    """Each method raises a `too-fast` refusal if the socket or its address is over a limit."""

    __slots__ = ("_client", "_frames", "_limited", "_messages")

    def __init__(self, client: Client) -> None:
        self._client = client
        self._limited = client.address is not None
        self._frames = limits.TokenBucket(limits.FRAMES)
        self._messages = limits.TokenBucket(limits.MESSAGES)

    def count_handshake(self) -> None:
        self._client.spend(limits.TRAFFIC, _HANDSHAKE_COST)

    def count_frame(self, now: float) -> None:
        if self._limited:
            self._frames.spend(now)

    def count_message(self, message: Json, size: int, now: float) -> None:
        if self._limited:
            self._messages.spend(now)
            self._client.spend(limits.TRAFFIC, 1 + size // 1024)
            if message.get("type") == "hint":
                self._client.spend(limits.HINTS)
