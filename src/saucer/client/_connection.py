"""A WebSocket to a room that reconnects by itself, and resends any unanswered request."""

import itertools
import json
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection

from saucer.client._server import Refused, Server, encode, refused
from saucer.engine.types import Json

TIMEOUT = 60
"""Seconds that a request waits for its answer, including any time spent reconnecting."""

_MAX_KIB = 64
_IDLE_SECONDS = 10
_MAX_BACKOFF = 2
_TEMPORARY_REFUSALS = ("too-fast", "too-crowded", "not-stored", "server-fault")


class Connection:
    """A background thread reads the socket. It calls `on_message` with the lock held."""

    def __init__(self, server: Server, hello: Json, on_message: Callable[[Json], None]) -> None:
        self._server = server
        self._hello = encode({**hello, "ref": 0})
        _check_size(self._hello)
        self._on_message = on_message
        self._changed = threading.Condition()
        self._closed = threading.Event()
        self._failure: Exception | None = None
        self._refs = itertools.count(1)
        self._answers: dict[int, Json] = {}
        self._socket = self._connect()
        self._thread = threading.Thread(target=self._run, name="saucer.client", daemon=True)
        self._thread.start()

    def request(self, message: Json) -> Json:
        """Returns the answer, and retries after a rate limit. Any request is safe to send twice."""
        while (answer := self._exchange(message))["type"] == "refused":
            if answer["code"] != "too-fast":
                raise refused(answer)
            time.sleep(answer["facts"]["retry"])
        return answer

    def wait_for(self, condition: Callable[[], object], timeout: float | None) -> bool:
        with self._changed:
            self._changed.wait_for(lambda: condition() or self._failure, timeout)
            if condition():
                return True
            if self._failure is not None:
                raise self._failure
            return False

    def holding_messages(self) -> AbstractContextManager[object]:
        """Within this, no message is applied."""
        return self._changed

    def close(self) -> None:
        self._fail(ConnectionError("This seat's connection has been closed."))
        self._socket.close()

    def _exchange(self, message: Json) -> Json:
        ref = next(self._refs)
        text = encode({**message, "ref": ref})
        _check_size(text)
        deadline = time.monotonic() + TIMEOUT
        while ref not in self._answers:
            self._send_and_wait(text, ref, deadline)
        return self._answers.pop(ref)

    def _send_and_wait(self, text: str, ref: int, deadline: float) -> None:
        """Returns when the answer has come, or when there is a new socket to try."""
        used = self._socket
        with suppress(ConnectionClosed):
            used.send(text)
        left = deadline - time.monotonic()
        if not self.wait_for(lambda: ref in self._answers or self._socket is not used, left):
            raise ConnectionError(
                f"The server at {self._server.url} has not answered in {TIMEOUT} s."
            )

    def _connect(self) -> ClientConnection:
        """Opens a socket and says `hello`. Applies the first `room` and `table` together."""
        socket, initial = self._server.connect(), []
        try:
            # A full server sends a refusal and closes. The refusal can still be read below.
            with suppress(ConnectionClosed):
                socket.send(self._hello)
            while (message := json.loads(socket.recv(TIMEOUT)))["type"] != "done":
                if message["type"] == "refused":
                    raise refused(message)
                initial.append(message)
        except BaseException as error:
            socket.close()
            if isinstance(error, ConnectionClosed | TimeoutError):
                raise ConnectionError(f"The server at {self._server.url} hung up.") from None
            raise
        self._dispatch(*initial)
        return socket

    def _run(self) -> None:
        try:
            while not self._closed.is_set():
                with self._socket, suppress(ConnectionClosed, TimeoutError):
                    self._read(self._socket)
                self._reconnect()
        except Exception as error:
            self._fail(error)
        finally:
            self._socket.close()

    def _read(self, socket: ClientConnection) -> None:
        """Reads until the socket closes, or does not answer a ping."""
        while True:
            try:
                text = socket.recv(_IDLE_SECONDS)
            except TimeoutError:
                socket.send(encode({"type": "ping"}))
                text = socket.recv(_IDLE_SECONDS)
            self._dispatch(json.loads(text))

    def _reconnect(self) -> None:
        backoff = 0.05
        while not self._closed.wait(backoff):
            backoff = min(2 * backoff, _MAX_BACKOFF)
            try:
                self._socket = self._connect()
            except ConnectionError:
                continue
            except Refused as error:
                if error.code in _TEMPORARY_REFUSALS:
                    continue
                raise
            with self._changed:
                self._changed.notify_all()
            return

    def _dispatch(self, *messages: Json) -> None:
        with self._changed:
            for message in messages:
                self._on_message(message)
                if message.get("ref") is not None:
                    self._answers[message["ref"]] = message
            self._changed.notify_all()

    def _fail(self, error: Exception) -> None:
        with self._changed:
            self._failure = self._failure or error
            self._closed.set()
            self._changed.notify_all()


def _check_size(text: str) -> None:
    """The server does not parse an oversized message, so its refusal would carry no `ref`."""
    if len(text) > _MAX_KIB * 1024:
        raise Refused("too-big", f"A message may be {_MAX_KIB} KiB at most.")
