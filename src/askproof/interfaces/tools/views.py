"""Compact views of an outcome for a model: no empty keys, few rows, and any truncation stated first."""

import json
from collections.abc import Iterator
from typing import Any, get_args

from askproof.analyst.analyst import Analyst
from askproof.analyst.outcome import Outcome
from askproof.spec.display import shorten
from askproof.spec.errors import AskproofError, Rejected
from askproof.spec.notes import preview_sentence
from askproof.spec.outcome import Status

MAX_ROWS = 25
MAX_BYTES = 32_000
_MAX_LINES = 20

View = dict[str, Any]

_KINDS_OF_KEY = {
    "string": ("notice", "answer", "question", "result_id", "sql", "preview_hash", "trust", "trust_reason"),
    "boolean": ("truncated",),
    "integer": ("total_rows", "next_offset", "next_cursor"),
    "array": ("columns", "rows", "assumptions", "candidates", "names", "sources", "capabilities"),
    "object": ("receipt", "approval", "error"),
}
OUTPUT_SCHEMA = {
    "type": "object",
    "description": "An askproof outcome. An empty key may be left out.",
    "properties": {
        "status": {"type": "string", "enum": list(get_args(Status))},
        **{key: {"type": [kind, "null"]} for kind, keys in _KINDS_OF_KEY.items() for key in keys},
    },
    "required": ["status"],
}

_EMPTY: tuple[object, ...] = (None, "", [], {})
_NEVER_CUT = ("columns", "rows", "value")
_BULKY_IN_RECEIPT = ("request", "definitions", "question")


def size(document: object) -> int:
    """The size in bytes of the largest JSON that a host might write: with spaces, and escaped to ASCII."""
    return len(json.dumps(document))


def without_empty(document: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in document.items() if value not in _EMPTY}


def clipped(value: Any, letters: int) -> Any:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return value if len(text) <= letters else shorten(text, letters, f"… [cut from {len(text):,} characters]")


def error_view(error: AskproofError) -> View:
    return plain_view(Outcome.of_error(error))


def plain_view(outcome: Outcome) -> View:
    """The view of an outcome that has no rows."""
    view = without_empty(outcome.to_dict())
    del view["truncated"]
    return next((one for one in _shorter_views(view) if size(one) <= MAX_BYTES), None) or _too_wide()


def rows_view(analyst: Analyst, outcome: Outcome, offset: int = 0) -> View:
    """As many of an outcome's rows as fit. Any that do not can be paged to by `result_id`."""
    if outcome.status != "ok" or outcome.total_rows is None:
        return plain_view(outcome)
    whole = outcome.to_dict()
    # The receipt holds the request, and the notice says how many rows are shown.
    preview = preview_sentence(len(outcome.rows), outcome.total_rows)
    whole |= {"request": None, "answer": (outcome.answer or "").replace(f"{preview} ", "", 1)}
    if len(outcome.rows) == outcome.total_rows <= MAX_ROWS:
        complete = _page(whole, outcome.rows, offset)
        if size(complete) <= MAX_BYTES:
            return complete
    whole["result_id"] = analyst.keep(outcome)
    if outcome.receipt is None:
        whole["answer"] = None
    fitting = (one for one in _pages(whole, outcome.rows[:MAX_ROWS], offset) if size(one) <= MAX_BYTES)
    return next(fitting, None) or _too_wide()


def _pages(whole: View, rows: list[list[Any]], offset: int) -> Iterator[View]:
    """Ever smaller views: with fewer rows, then with long text cut as well."""
    for shorter in _shorter_views(whole):
        for count in range(_most_rows(rows), 0, -1) if rows else [0]:
            yield _page(shorter, rows[:count], offset)
    for letters in (2_000, 200, 40):
        first = [[clipped(cell, letters) for cell in row] for row in rows[:1]]
        page = _page(shorter | {"value": None}, first, offset)
        yield _noted(page | {"truncated": True}, f"Cells of more than {letters:,} characters are cut short.")


def _most_rows(rows: list[list[Any]]) -> int:
    room = MAX_BYTES
    return sum((room := room - size(row)) >= 0 for row in rows)


def _page(whole: View, rows: list[list[Any]], offset: int) -> View:
    total, end = whole["total_rows"], offset + len(rows)
    page = whole | {"truncated": len(rows) < total, "rows": rows}
    page = {key: value for key, value in page.items() if key == "rows" or value not in _EMPTY}
    if len(rows) == total:
        return page
    # The rows hold all that a computation's value does, and they can be paged.
    page.pop("value", None)
    if not rows:
        return _noted(page, f"The result has {total:,} rows, so there are none from this offset.")
    notice = f"Partial result: rows {offset + 1:,} to {end:,} of {total:,}. Do not total or count these rows."
    if end < total and whole["result_id"]:
        notice += f" For more, call queryData with this result_id and offset {end}."
        page = {"next_offset": end} | page
    return _noted(page, notice)


def _noted(view: View, notice: str) -> View:
    rest = {key: value for key, value in view.items() if key != "notice"}
    return {"notice": f"{notice} {view.get('notice', '')}".strip()} | rest


def _shorter_views(view: View) -> Iterator[View]:
    """The view itself; then without what repeats the caller's input; then with its long texts cut."""
    yield view
    view = {key: value for key, value in view.items() if key != "request"}
    if receipt := view.get("receipt"):
        view["receipt"] = {key: value for key, value in receipt.items() if key not in _BULKY_IN_RECEIPT}
    yield _noted(view, "To fit, the request is not repeated here; a receipt replays by its id.")
    for letters in (2_000, 100):
        texts = {key: _cut(value, letters) for key, value in view.items() if key not in _NEVER_CUT}
        yield _noted(view | texts, "To fit, long texts and lists beside the rows are cut short.")


def _cut(value: Any, letters: int) -> Any:
    if isinstance(value, dict):
        return {key: _cut(item, letters) for key, item in value.items()}
    if isinstance(value, list):
        return [_cut(item, letters) for item in value[:_MAX_LINES]]
    return clipped(value, letters) if isinstance(value, str) else value


def _too_wide() -> View:
    message = f"Not even one row fits in {MAX_BYTES:,} bytes. Ask for fewer columns."
    return error_view(Rejected(message, code="result_too_wide"))
