"""SHA-256 over RFC 8785 canonical JSON, each kind of hash under its own versioned prefix."""

import base64
import hashlib
import math
from collections.abc import Sequence
from datetime import UTC, date, datetime, time
from decimal import Decimal
from functools import cache
from operator import itemgetter
from typing import Any

import orjson
import rfc8785

from askproof.spec.cancellation import check
from askproof.spec.values import ArrowRows, Row, Value

_ROWS_PER_CHUNK = 10_000
MANY_CELLS = 100_000


def canonical_json(document: Any) -> bytes:
    return rfc8785.dumps(document)


def canonical_strings(document: Any) -> bytes:
    """`canonical_json`, faster, for a document whose keys are ASCII and whose only numbers are small integers."""
    try:
        return orjson.dumps(document, option=orjson.OPT_SORT_KEYS)
    except orjson.JSONEncodeError:  # It refuses to nest deeply.
        return canonical_json(document)


@cache
def _prefixed(kind: str) -> "hashlib._Hash":
    """To be copied, which is quicker than starting a hash."""
    return hashlib.sha256(f"askproof/{kind}/1\n".encode())


def _hash(kind: str, text: bytes) -> str:
    hasher = _prefixed(kind).copy()
    hasher.update(text)
    return hasher.hexdigest()


def digest(kind: str, document: Any) -> str:
    """The hash of any JSON document. Put data in it as `tagged` values."""
    return _hash(kind, canonical_json(document))


def digest_strings(kind: str, document: Any) -> str:
    """`digest`, faster, for a document that `canonical_strings` can write."""
    return _hash(kind, canonical_strings(document))


def result_hash(rows: Sequence[Row]) -> str:
    """`digest("result", tagged rows)`, without holding that document in memory."""
    hasher = _prefixed("result").copy()
    hasher.update(b"[")
    if (table := _as_table(rows)) is not None:
        from askproof.proof.arrow_hash import canonical_rows

        for text in canonical_rows(table, lambda value: canonical_strings(tagged(value)).decode()[3:-1]):
            hasher.update(text)
    else:
        for start in range(0, len(rows), _ROWS_PER_CHUNK):
            check()
            chunk = [[*map(tagged, row)] for row in rows[start : start + _ROWS_PER_CHUNK]]
            hasher.update(b"," * bool(start) + canonical_strings(chunk)[1:-1])
    hasher.update(b"]")
    return hasher.hexdigest()


def _as_table(rows: Sequence[Row]) -> Any:
    """The rows in Arrow, if they are there already or are enough to repay its import."""
    if isinstance(rows, ArrowRows):
        return rows.table
    if not rows or len(rows) * len(rows[0]) < MANY_CELLS:
        return None
    from askproof.proof.arrow_hash import plain_table

    places = range(len(rows[0]))
    return plain_table((list(map(itemgetter(at), rows)) for at in places), list(map(str, places)))


def tagged(value: Value) -> Any:
    """The canonical form of a value, the same for every engine. It holds only strings, lists and nulls."""
    if value is None:
        return None
    if isinstance(value, str):
        return "s:" + value
    if isinstance(value, (float, Decimal)):
        return "n:" + _plain_number(value)
    if isinstance(value, bool):
        return "b:true" if value else "b:false"
    if isinstance(value, int):
        return f"n:{value}"
    if isinstance(value, dict):
        return ["map", *[[key, tagged(value[key])] for key in sorted(value)]]
    if isinstance(value, (list, tuple)):
        return ["list", *map(tagged, value)]
    if isinstance(value, datetime):
        if value.tzinfo is not None:
            return "z:" + value.astimezone(UTC).replace(tzinfo=None).isoformat()
        return "d:" + value.isoformat().removesuffix("T00:00:00")
    if isinstance(value, date):
        return "d:" + value.isoformat()
    if isinstance(value, time):
        return "t:" + value.isoformat()
    if isinstance(value, bytes):
        return "x:" + base64.b64encode(value).decode()
    raise TypeError(f"no canonical form for {type(value).__name__}")


def _plain_number(number: float | Decimal) -> str:
    """Decimal digits with no exponent and no trailing zero. A float counts as its shortest spelling."""
    if not number:
        return "0"
    text = str(number)
    if text.endswith(".0"):
        return text[:-2]
    if "e" in text or "E" in text or not math.isfinite(number):
        text = format(Decimal(text), "f")
    return text.rstrip("0").removesuffix(".") if "." in text else text
