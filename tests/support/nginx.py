"""Real nginx, running the configuration that docs/host/hosting.md prints."""

import http.client
import os
import re
import subprocess
import tempfile
from pathlib import Path

from tests.support.programs import need
from tests.support.server import PATIENCE, fetch, reserve_port, until

HOSTING = Path(__file__).parents[2] / "docs" / "host" / "hosting.md"
STOCK_TYPES = Path("/etc/nginx/mime.types")

# What a distribution's nginx.conf supplies, with every path inside the test's own folder.
NGINX_CONF = """
daemon off;
{user}
pid nginx.pid;
error_log error.log;
worker_rlimit_nofile 8192;
events {{ worker_connections 8000; }}
http {{
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    {site}
}}
"""


def site(port, upstreams, idle, tls):
    """The page's configuration, with only its ports, time-out and certificate changed."""
    (text,) = re.findall(r"```nginx\n(.*?)```", HOSTING.read_text(encoding="utf-8"), re.DOTALL)
    upstream = re.search(r" *server 127\.0\.0\.1:7282.*\n", text)[0]
    secure = " ssl; ssl_certificate {}; ssl_certificate_key {}".format(*tls) if tls else ""
    changes = {
        upstream: "".join(upstream.replace("7282", str(each)) for each in upstreams),
        "listen 80;": f"listen 127.0.0.1:{port}{secure};",
        "proxy_read_timeout 60s;": f"proxy_read_timeout {round(idle * 1000)}ms;",
    }
    for old, new in changes.items():
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def static(port, root):
    return f"""
    include {STOCK_TYPES};
    default_type application/octet-stream;
    server {{ listen 127.0.0.1:{port}; location /saucer/ {{ alias {root}/; }} }}
    """


class Nginx:
    """`with Nginx(tmp_path, server, …) as nginx`: the servers are then at `nginx.url`, a sub-path.

    `idle` is how many seconds it lets a connection be silent. `tls` is a certificate and its key.
    With `root`, it serves that folder's files instead, with only the types that it knows itself.
    """

    def __init__(self, tmp_path, *servers, idle=60, tls=None, root=None):
        self._program = need("nginx")
        self._folder = Path(tempfile.mkdtemp(prefix="nginx-", dir=tmp_path))
        self._holder = reserve_port()
        self.port = self._holder.getsockname()[1]
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}/saucer/"
        # Root's workers would become "nobody", who cannot enter the test's folder.
        user = "user root;" if os.geteuid() == 0 else ""
        upstreams = [server.port for server in servers]
        served = site(self.port, upstreams, idle, tls) if servers else static(self.port, root)
        configuration = NGINX_CONF.format(user=user, site=served)
        (self._folder / "nginx.conf").write_text(configuration)

    @property
    def log(self):
        return (self._folder / "error.log").read_text()

    def __enter__(self):
        command = [self._program, "-p", f"{self._folder}/", "-e", "error.log", "-c", "nginx.conf"]
        self.process = subprocess.Popen(command, cwd=self._folder)
        try:
            until(self._is_up, "nginx")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(PATIENCE)
        self._holder.close()

    def _is_up(self):
        if self.process.poll() is not None:
            raise RuntimeError(f"nginx stopped:\n{self.log}")
        try:
            return fetch(f"http://127.0.0.1:{self.port}/saucer")
        except (OSError, http.client.HTTPException):
            return False
