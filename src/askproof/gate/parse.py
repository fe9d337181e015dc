"""Turns what a caller sent into a typed request, or says exactly what is wrong with it."""

import json
from collections.abc import Mapping
from datetime import date, time
from decimal import Decimal
from typing import Any, NamedTuple
from uuid import UUID

import orjson
from pydantic import ValidationError

from askproof.catalog.validation import explain_invalid
from askproof.spec.analysis import AnalysisRequest
from askproof.spec.base import Frozen
from askproof.spec.computation import ComputationRequest
from askproof.spec.errors import Rejected
from askproof.spec.requests import QueryRequest, as_dict
from askproof.spec.sql import SqlRequest

MAX_REQUEST_BYTES = 1_000_000
MAX_DEPTH = 40

Request = QueryRequest | AnalysisRequest | ComputationRequest | SqlRequest
_KINDS: dict[str, type[Request]] = {
    "query": QueryRequest,
    "analysis": AnalysisRequest,
    "computation": ComputationRequest,
    "sql": SqlRequest,
}


class Sent(NamedTuple):
    """A request as JSON text. `document` is what that text holds, if it has been read already."""

    text: str
    document: Any = None


def as_sent(request: object) -> Sent:
    """Takes a typed request, a dict or text."""
    try:
        if isinstance(request, str):
            sent = Sent(request)
        else:
            sent = _write(as_dict(request) if isinstance(request, Frozen) else request)
        size = len(sent.text.encode())
    except RecursionError:
        raise _too_deep() from None
    except (TypeError, ValueError) as error:
        raise Rejected(f"The request is not plain JSON data: {error}.") from None
    if size > MAX_REQUEST_BYTES:
        raise Rejected(f"A request may have at most {MAX_REQUEST_BYTES:,} bytes.", code="request_too_large")
    return sent


def parse_request(sent: Sent) -> Request:
    text = sent.text
    try:
        document = sent.document or _read(text)
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        raise Rejected(f"The request is not valid JSON: {error}.") from None
    if not isinstance(document, dict):
        raise Rejected('A request is a JSON object, such as {"kind": "query", "source_name": ...}.')
    # Most requests have too few brackets to nest deeply, and no way to spell a forbidden character.
    if text.count("[") + text.count("{") > MAX_DEPTH or "\\u" in text or not text.isascii():
        _check_shape(document, 0)
    kind = document.get("kind", "query")
    if not isinstance(kind, str) or kind not in _KINDS:
        raise Rejected(
            f"'{kind}' is not a kind of request.", code="unsupported_operation", nearest_matches=_KINDS
        )
    try:
        return _KINDS[kind].model_validate(document)
    except ValidationError as error:
        fault = explain_invalid(error, _KINDS[kind], document)
        code = "unsupported_operation" if fault.path[-1:] in (("aggregation",), ("op",)) else None
        raise Rejected(fault.message, code=code, nearest_matches=fault.nearest_matches) from None


def _plain(value: object) -> Any:
    if isinstance(value, Frozen):
        return as_dict(value)
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, Decimal | UUID):
        return str(value)
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"it holds a {type(value).__name__}")


def _write(request: object) -> Sent:
    """orjson is quicker, but would write NaN as null. So its text is used only if it reads back the same."""
    try:
        if (document := orjson.loads(text := orjson.dumps(request))) == request:
            return Sent(text.decode(), document)
    except TypeError:
        pass
    return Sent(json.dumps(request, ensure_ascii=False, default=_plain))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    document = dict(pairs)
    if len(document) != len(pairs):
        raise ValueError("an object has the same key twice")
    return document


_read = json.JSONDecoder(object_pairs_hook=_without_repeats).decode


def _check_shape(value: object, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise _too_deep()
    if isinstance(value, dict | list):
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            _check_shape(item, depth + 1)
    elif isinstance(value, str) and ("\0" in value or value != value.encode(errors="replace").decode()):
        raise Rejected("Text in a request cannot hold a NUL character or half of a surrogate pair.")


def _too_deep() -> Rejected:
    return Rejected(f"A request may nest at most {MAX_DEPTH} levels deep.", code="request_too_large")
