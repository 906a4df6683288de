"""The HTTP routes, and the middleware that every request passes through."""

import asyncio
import logging
import math

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from saucer.engine.errors import Refusal
from saucer.server import limits, payload
from saucer.server.access import AccessControl
from saucer.server.api_routes import ApiRoutes
from saucer.server.files import Files
from saucer.store import Database

_log = logging.getLogger("saucer")

HEADERS = [
    (
        "content-security-policy",
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
]

_STATUS = {
    "wrong-host": 403,
    "wrong-origin": 403,
    "classes-off": 403,
    "not-owner": 403,
    "no-such-room": 404,
    "no-such-code": 404,
    "no-such-question": 404,
    "too-big": 413,
    "too-fast": 429,
    "server-fault": 500,
    "damaged-room": 500,
    "not-stored": 503,
}
_HEALTH_TIMEOUT = 3


def make_app(store: Database, api: ApiRoutes, access: AccessControl) -> ASGIApp:
    files = Files()

    async def health(request: Request) -> Response:
        headers = {"cache-control": "no-store"}
        try:
            await asyncio.wait_for(store.ping(), _HEALTH_TIMEOUT)
        except (Refusal, TimeoutError):
            return PlainTextResponse("The store cannot take moves.\n", 503, headers)
        return PlainTextResponse("ok\n", 200, headers)

    routes = [
        Route("/healthz", health),
        Route("/api/{name}", api.ask, methods=["POST"]),
        Route("/{path:path}", files.serve),
    ]
    return _AccessMiddleware(Router(routes, redirect_slashes=False), access)


class _AccessMiddleware:
    """Checks the client's headers and rate, and turns any exception into a short response."""

    def __init__(self, routes: ASGIApp, access: AccessControl) -> None:
        self._routes = routes
        self._access = access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            self._check_client(scope)
            await self._routes(scope, receive, send)
            return
        except ClientDisconnect:
            response = Response(status_code=400)
        except HTTPException as error:
            response = PlainTextResponse(f"{error.detail}\n", error.status_code)
        except Refusal as error:
            response = _error_response(scope, error)
        except Exception:
            _log.exception("A request failed.")
            response = _error_response(scope, payload.server_fault())
        await response(scope, receive, send)

    def _check_client(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        peer = scope["client"] or ("",)
        client = self._access.client(peer[0], headers.getlist("x-forwarded-for"))
        scope["state"]["client"] = client
        client.spend(limits.TRAFFIC)
        # A load balancer's health check may have any Host header, or none.
        if scope["path"] != "/healthz":
            self._access.check(headers.getlist("host"), headers.getlist("origin"))


def _error_response(scope: Scope, error: Refusal) -> Response:
    status = _STATUS.get(error.code, 400)
    headers = {"cache-control": "no-store"}
    if error.code == "too-fast":
        headers["retry-after"] = str(math.ceil(error.facts["retry"]))
    if scope["method"] != "POST":
        return PlainTextResponse(f"{error}\n", status, headers)
    return Response(payload.encode(payload.refusal(error)), status, headers, "application/json")
