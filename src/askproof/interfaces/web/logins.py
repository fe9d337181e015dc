"""Who is at the page: a login with its session, or, with no tokens file, a browser with its cookie."""

import base64
import hashlib
import json
import re
import secrets
import time

from starlette.requests import Request
from starlette.responses import Response

from askproof.interfaces.http.callers import Caller, Callers
from askproof.interfaces.web.storage import Storage
from askproof.spec.errors import Rejected

SESSION_SECONDS = 30 * 86_400

_BROWSER_COOKIE, _SESSION_COOKIE = "askproof_visitor", "askproof_session"
_BROWSER_SECONDS = 365 * 86_400


class Logins:
    """The page's part in the server's middleware."""

    headers = {  # noqa: RUF012
        # A chart's SVG has style attributes. Nothing may come from, or go to, another host.
        "Content-Security-Policy": "default-src 'self'; style-src-attr 'unsafe-inline'; object-src 'none'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
        "Cache-Control": "no-store",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }

    def __init__(self, callers: Callers, storage: Storage) -> None:
        self.callers, self._storage = callers, storage

    def owns(self, path: str) -> bool:
        return path == "/" or path.startswith("/ui/")

    def is_open(self, path: str) -> bool:
        return path == "/" or path.startswith("/ui/static/")

    def streams(self, path: str) -> bool:
        return path == "/ui/upload"

    def identify(self, request: Request) -> Caller | None:
        if self.callers.local:
            return self.callers.local
        scheme, _, encoded = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "basic":
            try:
                name, _, secret = base64.b64decode(encoded).decode().partition(":")
            except ValueError:
                return None
            return self.callers.log_in(name, secret)
        token = _cookie(request, _SESSION_COOKIE)
        found = token and self._storage.sql(
            "SELECT seal FROM sessions WHERE digest = ? AND expires > ?", _hashed(token), time.time()
        )
        return self.callers.by_seal(found[0][0], token.encode()) if found else None

    def sign_in(self, request: Request, caller: Caller, response: Response) -> None:
        if self.callers.local:
            return
        token, now = secrets.token_hex(32), time.time()
        self._storage.sql("DELETE FROM sessions WHERE expires <= ?", now)
        seal = self.callers.seal(caller, token.encode())
        self._storage.sql(
            "INSERT INTO sessions VALUES (?, ?, ?)", _hashed(token), seal, now + SESSION_SECONDS
        )
        is_tls = request.headers.get("origin", "").startswith("https:")
        response.set_cookie(_SESSION_COOKIE, token, SESSION_SECONDS, httponly=True, secure=is_tls)

    def sign_out(self, request: Request, response: Response) -> None:
        self._storage.sql("DELETE FROM sessions WHERE digest = ?", _hashed(_cookie(request, _SESSION_COOKIE)))
        response.delete_cookie(_SESSION_COOKIE)

    def visitor_key(self, request: Request, caller: Caller) -> str:
        if not self.callers.local:
            return login_key(caller)
        token = _cookie(request, _BROWSER_COOKIE) or request.scope.get("askproof.browser")
        if not token:
            if request.scope["path"] != "/":
                raise Rejected("This page needs cookies. Allow them, and reload it.", code="unauthorized")
            token = request.scope["askproof.browser"] = secrets.token_hex(32)
        return _key("cookie", token)

    def keep_browser(self, request: Request, response: Response) -> None:
        """Sets the browser's cookie, or extends its life."""
        if token := _cookie(request, _BROWSER_COOKIE) or request.scope.get("askproof.browser"):
            response.set_cookie(_BROWSER_COOKIE, token, _BROWSER_SECONDS, httponly=True)


def login_key(caller: Caller) -> str:
    return _key("login", ascii((caller.tenant, caller.name)))


def _key(*parts: str) -> str:
    """Stored approvals and confirmed questions are found by this, so it must stay as it is."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


def _cookie(request: Request, name: str) -> str:
    token = request.cookies.get(name, "")
    return token if re.fullmatch(r"[0-9a-f]{64}", token) else ""


def _hashed(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()
