"""Lists sources or functions, a page at a time, within a byte budget."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from askproof.analyst.analyst import Analyst
from askproof.interfaces.tools.operations import operations
from askproof.interfaces.tools.views import View, clipped, plain_view, size, without_empty
from askproof.spec.errors import Rejected

PAGE_BYTES = 12_000
FUNCTIONS_PER_SEARCH = 10
_NAMES_BYTES = 3_000
_MAX_LETTERS = 500
_LISTS = ("fields", "metrics", "relationships", "facts", "notes")
_EVERY_FUNCTION = 100_000


def list_sources(analyst: Analyst, names: Sequence[str] | None, search: str | None, cursor: int) -> View:
    outcome = analyst.sources(names, search=search)
    if outcome.sources is None:
        return plain_view(outcome)
    parts = [part for source in outcome.sources for part in _parts(_tidy(source.model_dump(mode="json")))]
    page = _page(parts, cursor)
    # A search counts every match, and lists only the best.
    total, end = outcome.total_rows or len(outcome.sources), cursor + len(page)
    truncated = len(page) < len(parts) or outcome.truncated
    view: View = {"status": "ok", "truncated": truncated, "total_sources": total}
    if truncated:
        shown = len({part["name"] for part in page})
        notice = f"Partial listing: {shown:,} of {total:,} sources. Narrow it with `search` or `sources`."
        view = {"notice": notice} | view
    if end < len(parts):
        view["notice"] += " For more, pass next_cursor as `cursor`."
        later = dict.fromkeys(part["name"] for part in parts[end:])
        view |= {"next_cursor": end, "next_sources": list(_within(later, _NAMES_BYTES))}
    if search and not parts:
        view["answer"] = "No source matches. Try other words, or leave `search` out."
    types = sorted({field["type"] for part in page for field in part.get("fields", ())})
    return view | {"sources": page, "operations": {kind: operations(kind) for kind in types}}


def list_functions(analyst: Analyst, search: str | None, module: str | None, cursor: int) -> View:
    outcome = analyst.capabilities(search or "", limit=_EVERY_FUNCTION)
    if outcome.capabilities is None:
        return plain_view(outcome)
    modules = sorted({one.module for one in outcome.capabilities})
    found = [one for one in outcome.capabilities if module in (None, one.module)]
    if not found and not search:
        raise Rejected(f"No module named '{module}' is offered.", nearest_matches=modules)
    keys = {"module", "function", "signature", "summary", "seed_required"}
    listed = [_tidy(one.model_dump(include=keys)) for one in found]
    page = _page(listed, cursor)[: FUNCTIONS_PER_SEARCH if search else None]
    view: View = {"status": "ok", "truncated": len(page) < len(found), "total_functions": len(found)}
    if view["truncated"]:
        view = {"notice": f"Partial listing: {len(page):,} of {len(found):,} functions, best first."} | view
    if cursor + len(page) < len(found):
        view["notice"] += " For more, pass next_cursor as `cursor`."
        view["next_cursor"] = cursor + len(page)
    if not found:
        view["answer"] = "No function matches. Try other words."
    return view | {"capabilities": page}


def _page(entries: Sequence[View], cursor: int) -> list[View]:
    if cursor and cursor >= len(entries):
        raise Rejected("That cursor is past the end of this listing. Start again without one.")
    return list(_within(islice(entries, cursor, None), PAGE_BYTES)) or list(entries[cursor : cursor + 1])


def _within(entries: Iterable[Any], room: int) -> Iterator[Any]:
    for entry in entries:
        room -= size(entry) + len(", ")
        if room < 0:
            return
        yield entry


def _parts(source: View) -> Iterator[View]:
    """Splits a source that is too large for one page into labelled parts."""
    longest = max(_LISTS, key=lambda key: size(source.get(key, [])))
    items = source.get(longest, [])
    if size(source) <= PAGE_BYTES // 2 or size(items) <= PAGE_BYTES // 4 or len(items) < 2:
        yield source
        return
    half = len(items) // 2
    yield from _parts(source | {"partial": True, longest: items[:half]})
    yield from _parts(
        {"name": source["name"], "kind": source["kind"], "partial": True, longest: items[half:]}
    )


def _tidy(value: Any, key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _tidy(item, name) for name, item in without_empty(value).items()}
    if isinstance(value, list):
        return [_tidy(item, key) for item in (value[:20] if key == "synonyms" else value)]
    return clipped(value, _MAX_LETTERS) if key in ("description", "notes", "problem", "definition") else value
