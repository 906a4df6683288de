"""A socket to a room that mends itself, and sends again whatever went unanswered."""

import itertools
import json
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection

from saucer.client._server import Refused, Site, encode, refused
from saucer.engine.state import Json

PATIENCE = 60
"""Seconds for which a request waits for a server that has gone."""

_MOST_KIB = 64
_QUIET_SECONDS = 10
_LONGEST_PAUSE = 2
_PASSING = ("too-fast", "too-crowded", "not-stored", "server-fault")


class Line:
    """A thread of its own reads the socket, and calls `heard` while it holds the line's lock."""

    def __init__(self, site: Site, hello: Json, heard: Callable[[Json], None]) -> None:
        self._site = site
        self._hello = encode({**hello, "ref": 0})
        _check_size(self._hello)
        self._heard = heard
        self._changed = threading.Condition()
        self._closed = threading.Event()
        self._failure: Exception | None = None
        self._refs = itertools.count(1)
        self._answers: dict[int, Json] = {}
        self._socket = self._dial()
        self._thread = threading.Thread(target=self._listen, name="saucer.client", daemon=True)
        self._thread.start()

    def ask(self, message: Json) -> Json:
        """The answer, after waiting out any rate limit. Every request may safely be sent twice."""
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

    def close(self) -> None:
        self._fail(ConnectionError("This seat's connection has been closed."))
        self._socket.close()

    def _exchange(self, message: Json) -> Json:
        ref = next(self._refs)
        text = encode({**message, "ref": ref})
        _check_size(text)
        deadline = time.monotonic() + PATIENCE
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
                f"The server at {self._site.base} has not answered in {PATIENCE} s."
            )

    def _dial(self) -> ClientConnection:
        """A socket that has been greeted. The room and its table are taken in together."""
        socket, greeting = self._site.connect(), []
        try:
            # A full server says so and hangs up, and what it said is still there to be read.
            with suppress(ConnectionClosed):
                socket.send(self._hello)
            while (message := json.loads(socket.recv(PATIENCE)))["type"] != "done":
                if message["type"] == "refused":
                    raise refused(message)
                greeting.append(message)
        except BaseException as error:
            socket.close()
            if isinstance(error, ConnectionClosed | TimeoutError):
                raise ConnectionError(f"The server at {self._site.base} hung up.") from None
            raise
        self._take(*greeting)
        return socket

    def _listen(self) -> None:
        try:
            while not self._closed.is_set():
                with self._socket, suppress(ConnectionClosed, TimeoutError):
                    self._read(self._socket)
                self._redial()
        except Exception as error:
            self._fail(error)
        finally:
            self._socket.close()

    def _read(self, socket: ClientConnection) -> None:
        """Until the socket closes, or stays silent even when it is pinged."""
        while True:
            try:
                text = socket.recv(_QUIET_SECONDS)
            except TimeoutError:
                socket.send(encode({"type": "ping"}))
                text = socket.recv(_QUIET_SECONDS)
            self._take(json.loads(text))

    def _redial(self) -> None:
        pause = 0.05
        while not self._closed.wait(pause):
            pause = min(2 * pause, _LONGEST_PAUSE)
            try:
                self._socket = self._dial()
            except ConnectionError:
                continue
            except Refused as error:
                if error.code in _PASSING:
                    continue
                raise
            with self._changed:
                self._changed.notify_all()
            return

    def _take(self, *messages: Json) -> None:
        with self._changed:
            for message in messages:
                self._heard(message)
                if message.get("ref") is not None:
                    self._answers[message["ref"]] = message
            self._changed.notify_all()

    def _fail(self, error: Exception) -> None:
        with self._changed:
            self._failure = self._failure or error
            self._closed.set()
            self._changed.notify_all()


def _check_size(text: str) -> None:
    """A server does not read such a message, so its refusal could not say which one it meant."""
    if len(text) > _MOST_KIB * 1024:
        raise Refused("too-big", f"A message may be {_MOST_KIB} KiB at most.")
