"""What compose.yaml would start, as plain processes on loopback: no test can pull an image."""

import http.client
import json
import re
import socket
import ssl
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from scripts.environment import ROOT
from tests.support.programs import need
from tests.support.server import PATIENCE, Reply, environment, reserve_port, until

# Caddy signs its own certificate, and asks nobody to trust it.
_ON_LOOPBACK = """admin off
    local_certs
    skip_install_trust
    default_bind 127.0.0.1
    http_port {http}
    https_port {https}
"""


def compose_config(**variables):
    """Compose's own reading of the file. That needs no Docker engine."""
    command = [need("docker-compose"), "--env-file", "/dev/null", "config", "--format", "json"]
    env = environment(**variables)
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)


def stage(name):
    """A stage of the Dockerfile: each instruction's last arguments."""
    text = (ROOT / "Dockerfile").read_text("utf-8")
    lines = re.search(rf"^FROM \S+ AS {name}\n(.*?)(?=^FROM|\Z)", text, re.MULTILINE | re.DOTALL)[1]
    return dict(re.findall(r"^([A-Z]+) (.*)", lines, re.MULTILINE))


class Container:
    """A stage's CMD, with its ENV and Compose's. `changes` moves its paths and ports here."""

    def __init__(self, name, service, folder, **changes):
        self.stage, self._log = stage(name), folder / f"{name}.log"
        env = dict(pair.split("=") for pair in self.stage["ENV"].split())
        env |= {key: value for key, value in service["environment"].items() if value is not None}
        assert changes.keys() <= env.keys()
        self.env = environment(**env | changes, HOME=str(folder))
        self.command = json.loads(self.stage["CMD"])

    @property
    def log(self):
        return self._log.read_text("utf-8")

    def __enter__(self):
        with self._log.open("a") as log:
            self.process = subprocess.Popen(self.command, env=self.env, stdout=log, stderr=log)
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def stop(self):
        """As Docker does. Returns the exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def is_healthy(self):
        check = json.loads(self.stage["HEALTHCHECK"].partition("CMD")[2])
        return subprocess.run(check, env=self.env, capture_output=True).returncode == 0


class Site:
    """Both containers, at `url`. `keep` enters a context manager, and exits it later."""

    def __init__(self, domain, folder, keep):
        services = json.loads(compose_config(SAUCER_DOMAIN=domain).stdout)["services"]
        own, self.http, self.https = (keep(reserve_port()).getsockname()[1] for _ in range(3))
        self.domain, self.url = domain, f"https://{domain}:{self.https}/"

        here = {"SAUCER_HOST": "127.0.0.1", "SAUCER_PORT": str(own), "SAUCER_PROXY": "127.0.0.1"}
        here |= {"PATH": str(Path(sys.executable).parent), "SAUCER_DB": str(folder / "saucer.db")}
        self.saucer = keep(Container("saucer", services["saucer"], folder, **here))

        caddyfile = (ROOT / "Caddyfile").read_text("utf-8")
        for old, new in {
            "admin off\n": _ON_LOOPBACK.format(http=self.http, https=self.https),
            f"saucer:{stage('saucer')['EXPOSE']}": f"127.0.0.1:{own}",
        }.items():
            assert caddyfile.count(old) == 1, old
            caddyfile = caddyfile.replace(old, new)
        (folder / "Caddyfile").write_text(caddyfile, "utf-8")
        here = dict.fromkeys(["XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
        self.caddy = Container("caddy", services["caddy"], folder, **here)
        self.caddy.command = [need("caddy"), *self.caddy.command[1:-1], folder / "Caddyfile"]
        keep(self.caddy)

        until(self._has_certificate, "Caddy's certificate")
        self.tls = ssl.create_default_context(
            cafile=folder / "caddy/pki/authorities/local/root.crt"
        )
        until(self._is_up, "the site")

    def connect(self, source="127.0.0.1"):
        """A socket to Caddy. No name is looked up."""
        made = socket.create_connection(("127.0.0.1", self.https), PATIENCE, (source, 0))
        made.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return made

    def client(self, source="127.0.0.1"):
        connection = http.client.HTTPConnection(self.domain, self.https)
        connection.auto_open = False
        connection.sock = self.tls.wrap_socket(self.connect(source), server_hostname=self.domain)
        return closing(connection)

    def _has_certificate(self):
        assert self.caddy.process.poll() is None, self.caddy.log
        return "certificate obtained successfully" in self.caddy.log

    def _is_up(self):
        assert self.saucer.process.poll() is None, self.saucer.log
        try:
            with self.client() as client:
                return post(client, "about").status == 200
        except OSError:
            return False


def post(client, name, body=None, headers=None):
    client.request("POST", f"/api/{name}", json.dumps(body or {}), headers or {})
    response = client.getresponse()
    return Reply(response.status, response.headers, response.read())
