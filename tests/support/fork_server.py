"""The program behind `forked.py`. It imports Saucer, and then forks a `saucer` for each request."""

import gc
import importlib
import json
import os
import runpy
import signal
import socket
import sys
from multiprocessing.connection import Connection

IMPORTED_AHEAD = """
pydantic.type_adapter pydantic.fields rich.console rich.table uvloop psycopg
uvicorn.protocols.http.auto uvicorn.protocols.websockets.auto uvicorn.lifespan.on
saucer.cli saucer.server.run saucer.server.app saucer.store.sqlite.store saucer.terminal.screen
"""


def serve(requests):
    """Returns only in a new process, with the request that it is to carry out."""
    signal.signal(signal.SIGCHLD, lambda *_: os.wait())
    while True:
        request, files, *_ = socket.recv_fds(requests, 200_000, 4)
        if not request:
            os._exit(0)
        if os.fork() == 0:
            requests.close()
            fork_and_report(*files)
            return json.loads(request)
        for file in files:
            os.close(file)


def fork_and_report(reports, *streams):
    """The parent reports the child's id, and later its exit status. Only the child returns."""
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    with Connection(reports) as test:
        if child := os.fork():
            test.send(child)
            test.send(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
            os._exit(0)


def become_saucer(arguments, env, cwd):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.path.insert(0, cwd)  # As `python -m` does.
    sys.argv[1:] = arguments
    runpy.run_module("saucer", run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    for name in IMPORTED_AHEAD.split():
        importlib.import_module(name)
    gc.freeze()
    become_saucer(**serve(socket.socket(fileno=int(sys.argv[1]))))
