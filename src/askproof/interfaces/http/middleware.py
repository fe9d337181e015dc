"""ASGI middleware that checks Host, Origin and token, then the body's size and shape, before any route."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

import anyio
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from askproof.interfaces.http.callers import Caller, Callers, ServerCall
from askproof.interfaces.http.dispatch import Dispatcher
from askproof.interfaces.http.hosts import HostPolicy
from askproof.interfaces.http.responses import respond
from askproof.spec.errors import Rejected

MAX_BODY_BYTES = 2_000_000
MAX_DEPTH = 64
BODY_SECONDS = 30
_OPEN_PATHS = ("/health", "/openapi.json")


def caller_of(request: Request) -> Caller:
    caller: Caller = request.scope["askproof.caller"]
    return caller


def call_of(request: Request) -> ServerCall:
    given = request.scope.get("askproof.body", request.scope["query_string"].decode(errors="replace") or None)
    client = request.client.host if request.client else None
    return ServerCall(caller_of(request), client, f"{request.method} {request.scope['path'][:200]}", given)


class Page(Protocol):
    """The web page's part in the checks. Only its routes take a cookie, or a call from this server's origin."""

    @property
    def headers(self) -> Mapping[str, str]: ...

    def owns(self, path: str) -> bool: ...

    def is_open(self, path: str) -> bool:
        """Whether a route needs no login."""

    def streams(self, path: str) -> bool:
        """Whether a route reads and limits its own body."""

    def identify(self, request: Request) -> Caller | None: ...


@dataclass
class SecurityMiddleware:
    app: ASGIApp
    callers: Callers
    dispatcher: Dispatcher
    hosts: HostPolicy
    page: Page | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        scope = dict(scope)
        request, path = Request(scope, receive), scope["path"]
        page = self.page if self.page and self.page.owns(path) else None
        if page:
            caller, send = page.identify(request), _adding(page.headers, send)
        else:
            caller = self.callers.identify(request.headers.get("authorization", ""))
        scope["askproof.caller"] = caller
        try:
            self._check_sender(request, page)
            if caller is None and not (page.is_open(path) if page else path in _OPEN_PATHS):
                advice = "Sign in again." if page else "Send a valid token as `Authorization: Bearer SECRET`."
                raise Rejected(advice, code="unauthorized")
            if page and page.streams(path):
                unread: list[Message] = []
            else:
                if body := await _read_body(request):
                    scope["askproof.body"] = _parse_body(request, body)
                unread = [{"type": "http.request", "body": body}]
        except ClientDisconnect:
            return None
        except Rejected as error:
            return await respond(self.dispatcher.refuse(call_of(request), error))(scope, receive, send)

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self.app(scope, receive_again, send)

    def _check_sender(self, request: Request, page: Page | None) -> None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not self.hosts.allows_host(host):
            message = "This server does not answer to that Host. --allow-host adds one."
            raise Rejected(message, code="host_not_allowed")
        if page:
            is_foreign = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
            is_link = request.method == "GET" and request.scope["path"] == "/"
            if (is_foreign and not is_link) or origin not in (None, f"http://{host}", f"https://{host}"):
                raise Rejected("Other sites' pages may not call this one.", code="origin_not_allowed")
        elif origin is not None and origin not in self.hosts.allowed_origins:
            message = "Pages from that Origin may not call this server. --allow-origin adds one."
            raise Rejected(message, code="origin_not_allowed")


def _adding(headers: Mapping[str, str], send: Send) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            MutableHeaders(scope=message).update(headers)
        await send(message)

    return send_with_headers


async def _read_body(request: Request) -> bytes:
    body = bytearray()
    with anyio.move_on_after(BODY_SECONDS) as wait:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                raise Rejected(f"A body may have at most {MAX_BODY_BYTES:,} bytes.", code="request_too_large")
    if wait.cancelled_caught:
        raise Rejected(f"The body did not arrive within {BODY_SECONDS} s.", code="request_timeout")
    return bytes(body)


def _parse_body(request: Request, body: bytes) -> Any:
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise Rejected("Send the body as `Content-Type: application/json`.", code="unsupported_media_type")
    too_deep = Rejected(f"A body may nest at most {MAX_DEPTH} levels deep.", code="request_too_large")
    try:
        document = json.loads(body, object_pairs_hook=_reject_duplicate_keys)
        # This refuses NaN, the infinities and halves of surrogate pairs, which no reply could quote.
        json.dumps(document, ensure_ascii=False, allow_nan=False).encode()
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise Rejected(f"The body is not valid JSON: {error}.", code="invalid_json") from None
    level = [document]
    for _ in range(MAX_DEPTH):
        holders = (
            one.values() if isinstance(one, dict) else one for one in level if isinstance(one, dict | list)
        )
        level = [item for holder in holders for item in holder]
    if level:
        raise too_deep
    return document


def _reject_duplicate_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    document = dict(pairs)
    if len(document) != len(pairs):
        raise ValueError("an object has the same key twice")
    return document
