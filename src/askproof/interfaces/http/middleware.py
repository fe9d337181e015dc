"""ASGI middleware that checks Host, Origin and token, then the body's size and shape, before any route."""

import json
from dataclasses import dataclass
from typing import Any

import anyio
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


@dataclass
class SecurityMiddleware:
    app: ASGIApp
    callers: Callers
    dispatcher: Dispatcher
    hosts: HostPolicy

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        scope = dict(scope)
        request = Request(scope, receive)
        caller = scope["askproof.caller"] = self.callers.identify(request.headers.get("authorization", ""))
        try:
            self._check_sender(request, caller)
            if body := await _read_body(request):
                scope["askproof.body"] = _parse_body(request, body)
        except ClientDisconnect:
            return None
        except Rejected as error:
            return await respond(self.dispatcher.refuse(call_of(request), error))(scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self.app(scope, receive_again, send)

    def _check_sender(self, request: Request, caller: Caller | None) -> None:
        if not self.hosts.allows_host(request.headers.get("host", "")):
            message = "This server does not answer to that Host. --allow-host adds one."
            raise Rejected(message, code="host_not_allowed")
        origin = request.headers.get("origin")
        if origin is not None and origin not in self.hosts.allowed_origins:
            message = "Pages from that Origin may not call this server. --allow-origin adds one."
            raise Rejected(message, code="origin_not_allowed")
        if caller is None and request.scope["path"] not in _OPEN_PATHS:
            raise Rejected("Send a valid token as `Authorization: Bearer SECRET`.", code="unauthorized")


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
