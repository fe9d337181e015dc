"""Reads JSON and JSON Lines. Numbers keep their digits: none passes through a float."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from askproof.ingest.cells import STORED_NUMBER, shown, tidy
from askproof.ingest.encoding import find_encoding
from askproof.ingest.formats import open_text, plain_path
from askproof.ingest.loaded import quoted
from askproof.ingest.part import Part
from askproof.spec.definitions import ReadOptions
from askproof.spec.errors import SourceError
from askproof.spec.schema import Remark

MOST_KEYS = 5000
_GAP = re.compile(r"[\s\x1e]*")


def read_records(path: Path, options: ReadOptions) -> Part:
    encoding, notes = find_encoding(path, options.encoding)
    positions: dict[tuple[str, ...], int] = {}
    rows = []
    with open_text(path, encoding) as file:
        text = file.read()
    try:
        for number, record in enumerate(_records(path, text, notes), 1):
            if not isinstance(record, dict):
                raise SourceError(
                    f"{path.name}: record {number} is not an object. A table is a list of objects, "
                    'such as [{"region": "north", "units": 3}], or one object on each line.'
                )
            cells = [""] * len(positions)
            _flatten(record, (), positions, cells)
            rows.append(cells)
            if len(positions) > MOST_KEYS:
                raise SourceError(
                    f"{path.name} has over {MOST_KEYS:,} different keys. Give it one object a row."
                )
    except RecursionError:
        raise SourceError(f"{path.name} is nested too deeply to be a table.") from None
    if not positions:
        raise SourceError(f"{path.name} is empty: it holds no records. Save or export it again.")
    # A key that is null in one record and an object in the next has no column of its own.
    parents = {keys[:length] for keys in positions for length in range(1, len(keys))}
    hollow = {
        at
        for keys, at in positions.items()
        if keys in parents and not any(row[at : at + 1] > [""] for row in rows)
    }
    if parents:
        notes.append(nesting_note(path))
    return Part(
        path.name,
        [None if at in hollow else "_".join(map(tidy, keys)) or None for keys, at in positions.items()],
        lambda: enumerate(rows, 1),
        lambda record, _: f"{path.name}, record {record}",
        notes,
        may_have_footer=False,
        stores_numbers=True,
    )


def nesting_note(path: Path) -> Remark:
    return Remark(f"Nested keys in {path.name} are columns named like outer_inner.")


def _flatten(
    record: dict[str, Any], outer: tuple[str, ...], positions: dict[tuple[str, ...], int], cells: list[str]
) -> None:
    for key, value in record.items():
        keys = (*outer, key)
        if isinstance(value, dict):
            _flatten(value, keys, positions, cells)
            continue
        text = value if isinstance(value, str) else "" if value is None else _as_json(value)
        position = positions.setdefault(keys, len(positions))
        if position < len(cells):
            cells[position] = text
        else:
            cells.append(text)


def _as_json(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_as_json, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_as_json(key)}: {_as_json(item)}" for key, item in value.items()) + "}"
    if isinstance(value, str) and value.startswith(STORED_NUMBER):
        return shown(value)
    return json.dumps(value, ensure_ascii=False)


def _records(path: Path, text: str, notes: list[Remark]) -> Iterator[Any]:
    for value, alone in _values(path, text):
        if isinstance(value, list):
            yield from value
        elif alone and isinstance(value, dict) and plain_path(path).suffix.lower() == ".json":
            yield from _unwrap(path, value, notes)
        else:
            yield value


def _values(path: Path, text: str) -> Iterator[tuple[Any, bool]]:
    """Each value at the top of the text, and whether it is the only one."""

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        record = dict(pairs)
        if len(record) < len(pairs):
            keys = [key for key, _ in pairs]
            twice = next(key for key in record if keys.count(key) > 1)
            raise SourceError(
                f"{path.name}: an object has the key {quoted(twice)} twice. Remove one of them."
            )
        return record

    def after_gap(at: int) -> int:
        gap = _GAP.match(text, at)
        return gap.end() if gap else at

    mark = STORED_NUMBER.__add__
    decoder = json.JSONDecoder(
        parse_float=mark, parse_int=mark, parse_constant=mark, object_pairs_hook=unique
    )
    first = at = after_gap(0)
    while at < len(text):
        try:
            value, end = decoder.raw_decode(text, at)
        except json.JSONDecodeError as error:
            raise SourceError(
                f"{path.name}, line {error.lineno}, column {error.colno}: this is not valid JSON "
                f"({error.msg}). "
                "Look there for a comma after the last item, a comment, a code fence or a file cut short."
            ) from None
        end = after_gap(end)
        yield value, at == first and end == len(text)
        at = end


def _unwrap(path: Path, document: dict[str, Any], notes: list[Remark]) -> list[Any]:
    """The records of a file that is one object: a list in an envelope, columns, or a single record."""
    values = list(document.values())
    lists = [
        key
        for key, value in document.items()
        if isinstance(value, list) and value and isinstance(value[0], dict)
    ]
    if len(lists) > 1:
        raise SourceError(
            f"{path.name} holds several tables ({', '.join(lists)}). Save each as a file of its own."
        )
    if lists:
        if len(document) > 1:
            notes.append(
                Remark(f"The rows of {path.name} are its list '{lists[0]}'; its other keys are not read.")
            )
        return list(document[lists[0]])
    if isinstance(document.get("columns"), list) and isinstance(document.get("data"), list):
        names, rows = document["columns"], document["data"]
        if all(isinstance(row, list) and len(row) == len(set(map(str, names))) == len(names) for row in rows):
            return [dict(zip((shown(str(name)) for name in names), row, strict=True)) for row in rows]
    if values and all(isinstance(value, dict) for value in values):
        # pandas writes each column as an object keyed by row number.
        if not all(
            key.isdecimal() and value.keys() == values[0].keys()
            for value in values
            for key in list(value)[:1]
        ):
            notes.append(
                Remark(f"Each key at the top of {path.name} is read as a row, named in the column 'key'.")
            )
            return [{"key_" if "key" in value else "key": key, **value} for key, value in document.items()]
        values = [[value.get(key) for key in values[0]] for value in values]
    if values and all(isinstance(value, list) and len(value) == len(values[0]) for value in values):
        return [dict(zip(document, row, strict=True)) for row in zip(*values, strict=True)]
    return [document]
