"""A plain file server on loopback, such as any web host is. It does not even compress."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class FileServer(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.sent = []
        """The path and the contents of each file that it has sent."""
        self.open = threading.Event()
        """While this is clear, Python's large files are held back."""
        self.open.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.open.set()
        self.shutdown()
        self.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def copyfile(self, source, outputfile):
        if self.path.endswith(".bin"):
            self.server.open.wait()
        data = source.read()
        self.server.sent.append((self.path, data))
        outputfile.write(data)

    def log_message(self, *_):
        pass
