"""What a request passes before Gradio sees it: Host, Origin, login, and a short list of routes."""

import base64
import hashlib
import json
import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import urlencode

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from askproof.interfaces.web.visitors import Guest, Login

MAX_EVENT_BYTES = 200_000

_EVENTS = 3
_COOKIE = "askproof_visitor"
_COOKIE_SECONDS = 365 * 86_400
_JOIN, _STREAM = "/gradio_api/queue/join", "/gradio_api/queue/data"
# Gradio's other routes serve files, proxy URLs and take uploads into a cache that all visitors share.
_ROUTES = re.compile(rf"GET (/|/config|/download/\d+/\w+|{_STREAM})|POST (/upload|{_JOIN})")
# These are the same for everyone.
_ASSETS = re.compile(r"GET /(theme\.css|manifest\.json|(assets|static)(/[\w@-][\w@.-]*)+)")
_HEADERS = {
    # Gradio's own page needs inline scripts and eval. Nothing may come from, or go to, another host.
    "Content-Security-Policy": "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data:; manifest-src 'self'; object-src 'none'; "
    "form-action 'self'; base-uri 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class _Refusal(Exception):
    def __init__(self, status: int, message: str) -> None:
        asks = {"WWW-Authenticate": 'Basic realm="askproof", charset="UTF-8"'} if status == 401 else None
        self.response = PlainTextResponse(message, status, asks)


def guest_of(request: HTTPConnection) -> Guest:
    guest: Guest = request.scope["askproof.guest"]
    return guest


@dataclass
class Door:
    """`log_in` takes a user name and a password, both empty if none came."""

    app: ASGIApp
    admits_host: Callable[[str], bool]
    log_in: Callable[[str, str], Login | None]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        request, added = Request(scope, receive), dict(_HEADERS)
        path, route = scope["path"], f"{request.method} {scope['path']}"

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(added)
            await send(message)

        try:
            self._check_sender(request)
            if _ASSETS.fullmatch(route):
                return await self.app(scope, receive, send_with_headers)
            added["Cache-Control"] = "no-store"
            guest = self._identify(request, added)
            if not _ROUTES.fullmatch(route):
                raise _Refusal(404, "There is no such page.")
            scope = {**scope, "askproof.guest": guest}
            if path == _JOIN:
                receive = _replaying(await _event(request, guest), receive)
            elif path != "/upload":
                stream = {"session_hash": _own(guest, request.query_params.get("session_hash"))}
                scope["query_string"] = urlencode(stream if path == _STREAM else {}).encode()
        except ClientDisconnect:
            return None
        except _Refusal as refusal:
            return await refusal.response(scope, receive, send_with_headers)
        return await self.app(scope, receive, send_with_headers)

    def _check_sender(self, request: Request) -> None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not self.admits_host(host):
            raise _Refusal(403, "This server does not answer to that Host. --allow-host adds one.")
        is_foreign = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        is_link = request.method == "GET" and request.scope["path"] == "/"
        if (is_foreign and not is_link) or origin not in (None, f"http://{host}", f"https://{host}"):
            raise _Refusal(403, "Other sites' pages may not call this one.")

    def _identify(self, request: Request, added: dict[str, str]) -> Guest:
        """With a login, a visitor is that person. Without, a visitor is a browser."""
        login = self.log_in(*_credentials(request.headers.get("authorization", "")))
        if login is None:
            raise _Refusal(401, "Log in with your name and your secret.")
        if login.name is not None:
            return Guest(_digest("login", login.name), login)
        token = request.cookies.get(_COOKIE, "")
        if not re.fullmatch(r"[0-9a-f]{64}", token):
            if request.scope["path"] != "/":
                raise _Refusal(403, "This page needs cookies. Allow them, and reload it.")
            token = secrets.token_hex(32)
            added["Set-Cookie"] = (
                f"{_COOKIE}={token}; Path=/; Max-Age={_COOKIE_SECONDS}; HttpOnly; SameSite=Lax"
            )
        return Guest(_digest("cookie", token), login)


def _credentials(authorization: str) -> tuple[str, str]:
    scheme, _, encoded = authorization.partition(" ")
    try:
        text = base64.b64decode(encoded).decode() if scheme.lower() == "basic" else ""
    except ValueError:
        text = ""
    name, _, password = text.partition(":")
    return name, password


async def _event(request: Request, guest: Guest) -> bytes:
    """An event of plain values. Gradio would open the path or URL in one that looks like a file."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_EVENT_BYTES:
            raise _Refusal(413, f"A message may have at most {MAX_EVENT_BYTES:,} bytes.")
    try:
        event = json.loads(body)
        data, details, index = event["data"], event.get("event_data") or {}, event["fn_index"]
        values = [*data, *details.values()]
        json.dumps(values, ensure_ascii=False).encode()
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise _Refusal(400, "That is not an event of this page.") from None
    if not (
        isinstance(data, list)
        and index in range(_EVENTS)
        and all(isinstance(one, str | bool | None) for one in values)
    ):
        raise _Refusal(400, "That is not an event of this page.")
    session = _own(guest, event.get("session_hash"))
    return json.dumps(
        {"data": data, "event_data": details, "fn_index": index, "session_hash": session}
    ).encode()


def _own(guest: Guest, session: object) -> str:
    """Gradio streams a session's replies to whoever names it, so its name is tied to the visitor."""
    return _digest(guest.key, ascii(session))


def _digest(*parts: str) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again
