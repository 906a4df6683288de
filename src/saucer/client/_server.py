"""A server's address, with its JSON API and its WebSocket."""

import http.client
import ipaddress
import json
import re
import urllib.error
import urllib.request
from urllib.parse import urlsplit

from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from saucer.engine.errors import Refusal, quote
from saucer.engine.types import Json

_TIMEOUT = 30
_ROUTE = re.compile(r"/room/(?P<room>[^/]+)(?:/claim/(?P<key>[^/]+))?/?|/join/(?P<code>[^/]+)/?")


class Refused(Refusal):
    """The server refused a request. `code` names the reason, and `facts` has its details."""


def refused(answer: Json) -> Refused:
    return Refused(answer["code"], answer["message"], **answer["facts"])


def encode(message: Json) -> str:
    try:
        return json.dumps(message, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise Refused("bad-message", f"Only JSON data can be sent to a server: {error}.") from None


class Server:
    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError(
                f"A server's address starts with http:// or https://, not {quote(url)}."
            )
        path = parts.path.removesuffix("index.html").rstrip("/")
        self.url = f"{parts.scheme}://{parts.netloc}{path}/"
        self._bypass_proxy = _is_loopback(parts.hostname)

    def request(self, name: str, body: Json) -> Json:
        headers = {"Content-Type": "application/json"}
        request = urllib.request.Request(f"{self.url}api/{name}", encode(body).encode(), headers)
        opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({} if self._bypass_proxy else None)
        )
        try:
            try:
                response = opener.open(request, timeout=_TIMEOUT)
            except urllib.error.HTTPError as error:
                response = error
            with response:
                status, data = response.status, response.read()
        except (OSError, http.client.HTTPException) as error:
            raise self._unreachable(getattr(error, "reason", error)) from None
        try:
            answer = json.loads(data)
        except ValueError:
            answer = None
        if isinstance(answer, dict) and status == 200:
            return answer
        if isinstance(answer, dict) and answer.keys() >= {"code", "message", "facts"}:
            raise refused(answer)
        raise self._unreachable(f"something else answered, with status {status}")

    def connect(self) -> ClientConnection:
        try:
            return connect(
                f"ws{self.url.removeprefix('http')}socket",
                proxy=None if self._bypass_proxy else True,
                compression=None,
                open_timeout=_TIMEOUT,
                close_timeout=1,
                ping_interval=None,
                legacy=True,
            )
        except InvalidStatus as error:
            reason = error.response.body.decode(errors="replace").strip()
            explained = error.response.status_code == 403 and reason.isprintable()
            raise self._unreachable(reason.rstrip(".") if explained else error) from None
        except (OSError, WebSocketException) as error:
            raise self._unreachable(error) from None

    def _unreachable(self, cause: object) -> ConnectionError:
        cause = getattr(cause, "strerror", None) or cause
        return ConnectionError(f"No Saucer server can be reached at {self.url}: {cause}.")


def parse_link(link: str) -> tuple[Server, str, str | None]:
    """The server, the room's id, and the key to a seat if the link has one."""
    address, _, route = link.strip().partition("#")
    if address.replace(" ", "").isalnum():
        advice = "A table's code is not enough: copy the invite link, which starts with http."
        raise ValueError(f"{quote(link)} is not a link. {advice}")
    server = Server(address)
    found = _ROUTE.fullmatch(route)
    if found is None:
        raise Refused(
            "no-such-room", "That is not an invite link, which ends in #/room/ and an id."
        )
    room = found["room"] or server.request("find", {"code": found["code"]})["room"]
    return server, room, found["key"]


def _is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return f".{host.rstrip('.')}".endswith(".localhost")
    return address.is_loopback or address.is_unspecified
