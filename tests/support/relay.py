"""A loopback relay in front of a server, whose sockets can go dead without closing."""

import selectors
import socket
import threading
from contextlib import suppress


class Relay:
    """`with Relay(server) as relay`: the app is then also at `relay.url`."""

    def __init__(self, server):
        self._upstream = ("127.0.0.1", server.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._listener, selectors.EVENT_READ)
        self._websockets = []
        self._ignored = set()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run)

    def stall(self):
        """The WebSockets that are open now pass nothing more, as when a phone sleeps."""
        self._ignored.update(end for pair in self._websockets for end in pair)

    def lose_answers(self):
        """The server still hears the WebSockets that are open now, but the browser does not."""
        self._ignored.update(server_end for _, server_end in self._websockets)

    def _run(self):
        while not self._stopping.is_set():
            for key, _ in self._selector.select(0.05):
                if key.fileobj is self._listener:
                    self._accept()
                else:
                    self._pass_on(key.fileobj, key.data)

    def _accept(self):
        browser_end, _ = self._listener.accept()
        server_end = socket.create_connection(self._upstream)
        self._selector.register(browser_end, selectors.EVENT_READ, server_end)
        self._selector.register(server_end, selectors.EVENT_READ, browser_end)

    def _pass_on(self, source, sink):
        with suppress(OSError):
            if data := source.recv(65536):
                if data.startswith(b"GET /socket"):
                    self._websockets.append((source, sink))
                if source not in self._ignored:
                    sink.sendall(data)
                return
        with suppress(OSError):
            if source not in self._ignored:
                sink.shutdown(socket.SHUT_WR)
        self._selector.unregister(source)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self._thread.join()
        for key in list(self._selector.get_map().values()):
            key.fileobj.close()
        self._selector.close()
