"""A TCP relay on loopback that can lose a connection as a firewall does: without a word."""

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
        self.forbidden = None

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def silence(self, sign):
        """Drops all traffic of the connections that have sent this, or send it before `admit`."""
        self.forbidden = sign
        chosen = [pipe for pipe in self.pipes if sign in pipe.sent]
        for pipe in chosen:
            pipe.silent = True
        return len(chosen)

    def admit(self):
        """New connections work again. Those that were silenced stay so."""
        self.forbidden = None


class _Pipe(socketserver.BaseRequestHandler):
    def handle(self):
        self.sent, self.silent = b"", False
        relay, near = self.server, self.request
        relay.pipes.append(self)
        with suppress(OSError), socket.create_connection(("127.0.0.1", relay.target)) as far:
            while True:
                for source in select.select([near, far], [], [])[0]:
                    if not (data := source.recv(65536)):
                        return
                    if source is near:
                        self.sent += data
                        self.silent |= bool(relay.forbidden and relay.forbidden in data)
                    if not self.silent:
                        (far if source is near else near).sendall(data)
