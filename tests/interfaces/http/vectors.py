"""Prints 10,000 seeded values as JSON, each with the bytes and hashes that Python gives it.

The TypeScript tests read them. Each value is one of a column type, or any JSON document.
"""

import json
import math
import random
import struct
from datetime import date, datetime, timedelta, timezone
from decimal import Decimal

from askproof.proof.hashes import canonical_json, digest, digest_strings, result_hash, tagged
from askproof.spec.values import to_json

COUNT = 10_000
EDGES = [
    *(("float", one) for one in (-0.0, 0.0, 1e21, -1e21, 1e20, 1e-6, 1e-7, 5e-324, 1.7976931348623157e308)),
    *(("float", one) for one in (0.1 + 0.2, 1e16, 1e23, 2.0**53, 100.0, math.nan, math.inf, -math.inf)),
    *(("integer", one) for one in (0, 100, 2**53 - 1, 2**53, 2**53 + 1, -(2**63), 10**21, 10**38)),
    *(
        ("decimal", Decimal(one))
        for one in ("10.30", "-0.00", "1E+21", "1E-30", "100", "0.1000000000000000000010")
    ),
    *(("text", one) for one in ("", "1", "NaN", "2025-01-01", "𝄞", "\u2028\x7f\0", '"\\/')),
    ("timestamp", datetime(2025, 1, 1)),
    ("date", date.min),
    ("date", date.max),
    ("nested", {"𝄞": 1, "\uffff": 2, "10": 3, "9": 4, "__proto__": 5, "": []}),
]
_PLANES = [(0, 0x7F), (0x20, 0x7E), (0x80, 0xD7FF), (0xE000, 0xFFFF), (0x10000, 0x10FFFF)]

rng = random.Random(8785)


def text():
    return "".join(chr(rng.randint(*rng.choice(_PLANES))) for _ in range(rng.randrange(8)))


def finite():
    anything = struct.unpack("d", rng.randbytes(8))[0]
    plain = round(rng.uniform(-1, 1), rng.randrange(1, 17)) * 10.0 ** rng.randint(-9, 24)
    return rng.choice([anything, plain]) if math.isfinite(anything) else plain


def whole():
    return rng.randint(-(bound := 10 ** rng.randrange(39)), bound)


def moment():
    start = datetime(2, 1, 1) + timedelta(days=rng.randrange(3_600_000))
    seconds = rng.choice([0, rng.randrange(86_400)])
    return start + timedelta(seconds=seconds, microseconds=rng.choice([0, 0, rng.randrange(10**6)]))


def zone():
    return timezone(
        timedelta(seconds=rng.choice([0, 900 * rng.randint(-48, 56), rng.randint(-50_000, 50_000)]))
    )


def document(depth=3):
    if depth == 0 or rng.random() < 0.3:
        return rng.choice([None, True, False, text(), finite(), rng.randint(-(2**53) + 1, 2**53 - 1)])
    items = [document(depth - 1) for _ in range(rng.randrange(5))]
    return rng.choice([items, {text(): item for item in items}])


MAKERS = {
    "float": finite,
    "integer": whole,
    "decimal": lambda: Decimal(f"{whole()}E{rng.randint(-38, 3)}"),
    "text": text,
    "boolean": lambda: rng.choice([True, False, None]),
    "date": lambda: moment().date(),
    "timestamp": moment,
    "timestamptz": lambda: moment().replace(tzinfo=zone()),
    "time": lambda: moment().time(),
    "binary": lambda: rng.randbytes(rng.randrange(9)),
    "nested": document,
}


def vector(kind, value):
    cell, result = to_json(value), result_hash([(value,)])
    invocation = digest_strings(
        "invocation", ["m.f", tagged({"x": cell}), tagged(7), None, "contract", "scope"]
    )
    return {
        "type": kind,
        "cell": cell,
        "canonical": canonical_json(cell).decode(),
        "tagged": canonical_json(tagged(value)).decode(),
        "digest": digest("plan", cell),
        "result": result,
        "invocation": invocation,
        "computation": digest_strings("computation", [invocation, result]),
    }


if __name__ == "__main__":
    kinds = rng.choices(list(MAKERS), k=COUNT - len(EDGES))
    values = [*EDGES, *((kind, MAKERS[kind]()) for kind in kinds)]
    table = result_hash([[value for _, value in values]])
    print(json.dumps({"vectors": [vector(*one) for one in values], "all_in_one_row": table}))
