"""A TCP relay on loopback that can drop a connection's traffic silently, as a firewall does."""

import select
import socket
import socketserver
import threading
from contextlib import suppress


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), _Pipe)
        self.port = self.server_address[1]
        self.target = target
        self.pipes = []
        self.marker = None

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def silence(self, marker):
        """Drops all traffic of connections that have sent `marker`, or do before `resume`."""
        self.marker = marker
        chosen = [pipe for pipe in self.pipes if marker in pipe.sent]
        for pipe in chosen:
            pipe.silent = True
        return len(chosen)

    def resume(self):
        """New connections work again. Those that were silenced stay so."""
        self.marker = None


class _Pipe(socketserver.BaseRequestHandler):
    def handle(self):
        self.sent, self.silent = b"", False
        relay, client = self.server, self.request
        relay.pipes.append(self)
        with suppress(OSError), socket.create_connection(("127.0.0.1", relay.target)) as upstream:
            while True:
                for source in select.select([client, upstream], [], [])[0]:
                    if not (data := source.recv(65536)):
                        return
                    if source is client:
                        self.sent += data
                        self.silent |= bool(relay.marker and relay.marker in data)
                    if not self.silent:
                        (upstream if source is client else client).sendall(data)
