"""An outcome as an HTTP response."""

from starlette.responses import JSONResponse

from askproof.interfaces.http.dispatch import Reply
from askproof.interfaces.http.redact import OPERATOR_CODES

_STATUS_OF_CODE = {
    "invalid_json": 400,
    "unauthorized": 401,
    "host_not_allowed": 403,
    "origin_not_allowed": 403,
    "approval_not_allowed": 403,
    "method_not_allowed": 405,
    "request_timeout": 408,
    "request_too_large": 413,
    "unsupported_media_type": 415,
    "timeout": 422,
    "too_many_requests": 429,
    "internal_error": 500,
    **dict.fromkeys(OPERATOR_CODES, 503),
}
_HEADERS_OF_STATUS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


def respond(reply: Reply) -> JSONResponse:
    status = _status(reply)
    return JSONResponse(reply, status, _HEADERS | _HEADERS_OF_STATUS.get(status, {}))


def _status(reply: Reply) -> int:
    error = reply.get("error")
    if not error:
        return 200
    code = error["code"]
    if code in _STATUS_OF_CODE:
        return _STATUS_OF_CODE[code]
    if code.startswith("policy_denied"):
        return 403
    if code.endswith("not_found"):
        return 404
    return 503 if error.get("retryable") else 422
