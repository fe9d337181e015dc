"""What every request to a model shares: the timeout, the allowed headers and the error messages."""

import asyncio
import ipaddress
import json
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from typing import TypeVar
from urllib.parse import urlsplit

import httpx2

from askproof.spec.errors import ModelError
from askproof.spec.models import Endpoint

T = TypeVar("T")

_HEADERS = frozenset({"host", "accept", "accept-encoding", "content-type", "content-length", "user-agent"})
_MAX_QUOTED = 300
_MESSAGE_KEYS = ("error", "Error", "detail", "error_type", "message", "Message", "msg")
_MEANINGS = {
    402: "the account has no credit",
    404: "the server has no such model or path",
    413: "the request is too large for it",
    429: "its rate limit was reached",
    529: "it is overloaded",
}


def call(endpoint: Endpoint, seconds: float, work: Callable[[httpx2.AsyncClient], Awaitable[T]]) -> T:
    """Runs `work` with a total timeout, in its own thread, since the caller's may have an event loop."""
    done: Future[T] = Future()

    async def bounded() -> None:
        try:
            async with asyncio.timeout(seconds), _client(endpoint, seconds) as client:
                done.set_result(await work(client))
        except Exception as error:
            if not done.done():
                done.set_exception(error)

    threading.Thread(target=asyncio.run, args=(bounded(),), daemon=True).start()
    try:
        return done.result(seconds)
    except TimeoutError:
        message = f"{endpoint.name} gave no reply in {seconds:.3g} s."
        raise ModelError(message, code="model_timeout", retryable=True) from None


def _client(endpoint: Endpoint, seconds: float) -> httpx2.AsyncClient:
    async def only_our_headers(request: httpx2.Request) -> None:
        # The libraries add what they find in the environment, which is meant for their own vendor.
        for name in set(request.headers) - _HEADERS:
            del request.headers[name]
        if endpoint.key and endpoint.api_version:
            request.headers["api-key"] = endpoint.key
        elif endpoint.key:
            request.headers["authorization"] = f"Bearer {endpoint.key}"

    is_own_client = endpoint.vendor in ("openai", "anthropic", "google")
    return httpx2.AsyncClient(
        timeout=seconds + 1,
        trust_env=not _is_local(endpoint.url),
        event_hooks={"request": [] if is_own_client else [only_our_headers]},
    )


def _is_local(url: str) -> bool:
    """Whether the URL is a loopback address, which must not go through a proxy."""
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def refused(endpoint: Endpoint, status: int, body: object) -> ModelError:
    """The error for an HTTP error status, with the key redacted."""
    said = _error_message(body)
    if endpoint.key:
        said = said.replace(endpoint.key, "[key]")
    if status == 401:
        meaning = f"check the key in {endpoint.key_variable}"
    elif status == 403 and not said:
        meaning = "a firewall refused the request, which may be for its content and not for its key"
    else:
        meaning = _MEANINGS.get(status, "it failed" if status >= 500 else "it refused the request")
    quoted = f" It said: {said[:_MAX_QUOTED]}" if said else ""
    message = f"{endpoint.name} answered HTTP {status}: {meaning}.{quoted}"
    return ModelError(message, retryable=status in (408, 429) or status >= 500)


def unreachable(endpoint: Endpoint) -> ModelError:
    return ModelError(f"{endpoint.name} cannot be reached at {endpoint.url}.", retryable=True)


def malformed(endpoint: Endpoint, how: str = "its reply is not of the protocol") -> ModelError:
    return ModelError(f"{endpoint.name} gave a malformed reply: {how}.")


def _error_message(body: object) -> str:
    """The message in an error body, in any of the formats that servers use. Empty for an HTML page."""
    if isinstance(body, dict):
        parts = (_error_message(body.get(key)) for key in _MESSAGE_KEYS)
        return ": ".join(dict.fromkeys(filter(None, parts)))
    if isinstance(body, list):
        return "; ".join(map(_error_message, body))
    text = body if isinstance(body, str) else "" if body is None else json.dumps(body)
    return "" if text.lstrip().startswith("<") else " ".join(text.split()).encode(errors="replace").decode()
